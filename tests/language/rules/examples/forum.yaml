# Model-labelled. Each rule, and its reading in a home of tests/cases; "?" is a question, with its kind.
style: forum
home: rules_semi
rules:
  ? My bedside lamp should come on at 30% at 6:45am on workdays.
  : At 06:45, if it is a workday, turn on my bedside lamp at 30%.
  ? Arm the burglar alarm in night mode at 11:30pm and disarm it at 6am.
  : At 23:30, arm the burglar alarm in night mode. At 06:00, disarm the burglar alarm.
  ? No movement in the utility for ten minutes? Light off.
  : When there has been no motion in the utility for 10 minutes, turn off the Light.
  ? When somebody is in the box room and it's below 10 degrees outside, turn on the oil radiator.
  : When there is presence in the box room and the outside temperature is below 10°, turn on the oil radiator.
  ? Start the conservatory fan when it gets to more than 26°C in there, and stop it below 23°C.
  : When the conservatory goes above 26°C, start the conservatory fan. When the conservatory is below 23°C, stop the conservatory fan.
  ? Should the conservatory fall below 5 degrees, send me a frost warning for the plants.
  : '? unread'
  ? When the washer has been drawing over 100 watts and then drops under 4 watts for five minutes, announce that the washing is done.
  : When the washer has been below 4 W for 5 minutes, announce “the washing is done”.
  ? Send me a normal notification when the lock battery goes under 25%, and an urgent one when it goes under 10%.
  : When the lock battery goes below 25%, tell me. When the lock battery goes below 10%, urgently tell me.
  ? At 7:45pm on Sunday to Thursday, tell Alfie on his speaker that it's time to brush his teeth.
  : At 19:45, if it is Monday, Tuesday, Wednesday, Thursday or Sunday, announce “it's time to brush his teeth” on the Alfie's speaker.
  ? On Thursdays at 7:30am have the kitchen voice assistant say "Don't forget your PE kit".
  : At 07:30, if it is Thursday, announce “Don't forget your PE kit” in the kitchen voice assistant.
  ? If the fridge door stays open for 3 minutes, notify me, and repeat every 2 minutes until it's shut.
  : When the fridge door has been open for 3 minutes, tell me, again every 2 minutes, until the fridge door is closed.
  ? Remind me at 8am and 8pm every day to take my tablets.
  : At 08:00, or at 20:00, tell me “take my tablets”.
  ? Turn on the fairy lights when the patio doors open after sunset. Turn them off 10 minutes after the doors close.
  : When the patio doors open, if it is between sunset and sunrise, turn on the fairy lights. When the doors close, if it is between sunset and 1 hour after sunrise, wait 10 minutes, then turn off the fairy lights.
  ? Tell me if the robot hoover reports an error.
  : When the robot hoover is stuck, tell me.
  ? Lock the front door at 10pm, provided it's closed. If it's open, message me instead.
  : At 22:00, if the front door is closed, lock the front door. At 22:00, if the front door is open, tell me.
