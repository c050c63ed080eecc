# What people say as they come, go, rise and retire, and what they call the script or scene for it.
words:
  cue: night, goodnight, bed, bedtime, sleep, morning, leaving, out, off, bye, goodbye, home, back, later
  glue: everyone, all, house, now, for the night, for the day, again
  we: i am, we are, everyone is
  title:
    night: good night, goodnight, night night, bedtime, bed time, going to bed, time for bed, i am going to bed
    morning: good morning, morning, wake up, wakeup
    leaving: i am leaving, we are leaving, leaving, leaving home, leave home, leave, leaving the house, leave house, going out, goodbye, bye, away
    home: i am home, we are home, i am back, arrive home, arriving home, arriving, arrival, coming home, come home, welcome home, back home
  # A name may have these besides.
  padding: routine, script, scene, mode, the

rules:
  request:
    night:
      say:
        - "(good night|goodnight|night night|nighty night|bedtime|bed time|[it is] time for bed)"
        - "[<we>] (going|off|heading|heading up|going up) to (bed|sleep)"
      build: Routine
      with: {occasion: night}
      examples: [goodnight, "i'm off to bed"]
    morning: {say: good morning, build: Routine, with: {occasion: morning}, examples: [good morning]}
    leaving:
      say: "<we> (leaving [home|the house|for work]|heading out|heading off|going out|off out|off to work|off) [bye|goodbye|see you later]"
      build: Routine
      with: {occasion: leaving}
      examples: ["i'm leaving", "we're heading out, bye"]
    home:
      say: "(<we> (home|back|back home)|(i|we) [just] got (home|back))"
      build: Routine
      with: {occasion: home}
      examples: ["i'm home", "we're back"]
