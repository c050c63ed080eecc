# Model-labelled. Each rule, and how it is read in a home of tests/cases; "?" is a question, with its kind.
style: forum
home: rules_semi
rules:
  ? My bedside lamp should come on at 30% at 6:45am on workdays.
  : At 06:45, if it is a weekday, set the brightness of Helen's Bedside Lamp to 30%.
  ? Arm the burglar alarm in night mode at 11:30pm and disarm it at 6am.
  : At 23:30, arm Burglar Alarm (night). At 06:00, disarm Burglar Alarm.
  ? No movement in the utility for ten minutes? Light off.
  : When Utility Motion detects nothing for 10 minutes, turn off Utility Light.
  ? When somebody is in the box room and it's below 10 degrees outside, turn on the oil radiator.
  : When Box Room Presence detects somebody or when the temperature by Met Office is below 10°, if Box Room Presence detects somebody and the temperature by Met Office is below 10°, turn on Oil Radiator.
  ? Start the conservatory fan when it gets to more than 26°C in there, and stop it below 23°C.
  : When Conservatory Temperature is above 26°, turn on Conservatory Fan. When Conservatory Temperature is below 23°, turn off Conservatory Fan.
  ? Should the conservatory fall below 5 degrees, send me a frost warning for the plants.
  : When Conservatory Temperature is below 5°, send “Conservatory Temperature is below 5°” to Helen Phone.
  ? When the washer has been drawing over 100 watts and then drops under 4 watts for five minutes, announce that the washing is done.
  : When Washing Machine Power is below 4 for 5 minutes, announce “The washing is done”.
  ? Send me a normal notification when the lock battery goes under 25%, and an urgent one when it goes under 10%.
  : When Front Door Lock Battery is below 25%, send “Front Door Lock Battery is below 25%” to Helen Phone. When Front Door Lock Battery is below 10%, send “Front Door Lock Battery is below 10%” urgently to Helen Phone.
  ? At 7:45pm on Sunday to Thursday, tell Alfie on his speaker that it's time to brush his teeth.
  : At 19:45, if it is a Monday, Tuesday, Wednesday, Thursday or Sunday, announce “It's time to brush his teeth” in Alfie's Room.
  ? On Thursdays at 7:30am have the kitchen voice assistant say "Don't forget your PE kit".
  : At 07:30, if it is a Thursday, announce “Don't forget your PE kit” in Kitchen.
  ? If the fridge door stays open for 3 minutes, notify me, and repeat every 2 minutes until it's shut.
  : When Fridge Door is open for 3 minutes, send “Fridge Door has been open for 3 minutes” to Helen Phone every 2 minutes as long as Fridge Door is open.
  ? Remind me at 8am and 8pm every day to take my tablets.
  : At 08:00 or at 20:00, send “Take my tablets” to Helen Phone.
  ? Turn on the fairy lights when the patio doors open after sunset. Turn them off 10 minutes after the doors close.
  : When Patio Doors is open, if it is between sunset and sunrise, turn on Fairy Lights. When Patio Doors is closed for 10 minutes, if it is between sunset and 1 hour after sunrise, turn off Fairy Lights.
  ? Tell me if the robot hoover reports an error.
  : When Robot Hoover is reporting an error, send “Robot Hoover is reporting an error” to Helen Phone.
  ? Lock the front door at 10pm, provided it's closed. If it's open, message me instead.
  : At 22:00, if Front Door is closed, wait until Front Door is closed, then lock Front Door Lock. At 22:00, if Front Door is open, send “Front Door is open” to Helen Phone.
