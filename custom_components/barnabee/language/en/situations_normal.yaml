# How people say that a situation is normal. Each phrase has its subject first, so that no question fits.
normal: >-
  that is normal, this is normal, it is normal, that was normal, it was normal, those are normal, that is usual,
  that is expected, that was expected, this is expected, it is expected, that is to be expected, that is not unusual,
  that is nothing unusual, it is not unusual, that is perfectly normal, that is completely normal, that is totally normal,
  that is quite normal, that is just normal, that is pretty normal, it is perfectly normal, it is completely normal,
  it is totally normal, it is quite normal, it always does that, it often does that, it does that all the time,
  that always happens, that happens all the time, it is always like that, it is supposed to do that,
  it is meant to do that, it is supposed to be like that, it is meant to be like that, mark that as normal,
  mark it as normal, mark this as normal, treat that as normal, take that as normal
"yes": "yes, yeah, yep, yup, sure, correct, right, exactly, that one, that is right, that is it, it is, i do"
"no": "no, nope, not that, not that one, never mind, cancel"
padding: >-
  oh, ah, um, uh, okay, well, actually, please, thanks, thank you, barnabee, hey, do not worry, no worries, it is fine,
  that is fine, it is okay, that is okay, for us, for me, here, for this house, in this house, though, really, i think
