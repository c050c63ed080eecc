# Model-labelled. Each rule, and its reading in a home; "?" is a question, with its kind.
style: slips, corrections and texting
home: ../language/rules/manual
rules:
  ? dont let the vacuum run b4 9am on wknds im asleep
  : While it is between 00:00 and 09:00 on the weekend, never let the vacuum be on.
  ? if its raining n the office window is open tell sam
  : When it is raining and the office window is open, tell sam.
  ? porch light on w/ motion in the hall, off after 4 min no motion thx
  : When there is motion in the hall, turn on the porch light. When there has been no motion in the hall for 4 minutes, turn off the porch light.
  ? iron off 10:30pm sun-thurs
  : At 22:30, if it is Monday, Tuesday, Wednesday, Thursday or Sunday, turn off the iron.
  ? Porch light on at sunset, sorry, I mean half an hour after sunset.
  : At 30 minutes after sunset, turn on the Porch light.
  ? when the washer's done tell me actually no tell Sam
  : When the washer has finished, tell Sam.
  ? Um, okay, so when, like, the washer finishes, could you, uh, announce it in the kitchen?
  : When the washer has finished, announce it in the kitchen.
  ? When the gate opens, send to Sam a message.
  : When the gate opens, tell Sam.
  ? Every day on 22:00 please to close the blinds.
  : At 22:00, close the blinds.
  ? Lock the back door whenevr the gate closes.
  : When the gate closes, lock the back door.
  ? If, at 10 pm, the gate is open, I am to be advised.
  : At 22:00, if the gate is open, tell me.
  ? I'd sleep a lot better if the back door locked itself at 11 every night.
  : At 23:00, lock the back door.
  ? Check at 10pm that the garage door is shut, and if it isn't, shut it and tell me.
  : At 22:00, if the garage door is not closed, close the garage door, then tell me.
  ? Garage light on with motion and for ten minutes after.
  : When there is motion, turn on the Garage light. When there has been no motion for 10 minutes, turn off the Garage light.
  ? Open the blinds at 7:15 am on weekdays, but leave them till nine at the weekend.
  : At 07:15, if it is a weekday, open the blinds. At 09:00, if it is the weekend, open the blinds.
  ? Blinds down at sunset+15, up at sunrise.
  : At 15 minutes after sunset, lower the Blinds. At sunrise, raise the Blinds.
  ? Desk lamp on at 7 and off at 11 pm.
  : At 19:00, turn on the Desk lamp. At 23:00, turn off the Desk lamp.
  ? The basement gets musty. Dehumidifier on over 60, off under 50.
  : When the humidity is above 60, turn on the Dehumidifier in the basement. When the humidity is below 50, turn off the Dehumidifier in the basement.
