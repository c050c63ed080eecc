# Model-labelled. Each rule, and its reading in a home of tests/cases; "?" is a question, with its kind.
style: endings, exceptions and who writes
home: rules
rules:
  ? Turn the heat off when the office window has been open for 2 minutes. Put it back on when the window shuts, but only if this rule turned it off.
  : When the office window has been open for 2 minutes, turn off the heat, until the window closes, then put it back as it was.
  ? When the TV starts playing, dim the living room lamp to 10%, and put it back as it was when the TV stops.
  : When the TV starts playing, set the brightness of the living room lamp to 10%, until the TV stops, then put it back as it was.
  ? When guest mode goes on, turn on the porch light and the entryway light. Undo both when it goes off.
  : When the “guest mode” turns on, turn on the porch light and the entryway light, until the “guest mode” turns off.
  ? Lock the back door until the garage door closes, then put it back as it was.
  : '? unread'
  ? When the back door opens, turn off the sprinklers until it closes, then put them back as they were.
  : '? unable'
  ? Tell me when the washing machine is done, meaning it has been running and then stays under 5 watts for three minutes.
  : When the washing machine has been below 5 W for 3 minutes, tell me “The washing machine has finished”.
  ? The washer is done when it has been above 100 W and then draws less than 4 W for 5 minutes. Text Marcus when that happens.
  : When the washer has been below 4 W for 5 minutes, tell Marcus “The washer has finished”.
  ? If Dana or I get home after dark, turn on the entryway light. -Marcus
  : When Dana arrives home, or when Marcus arrives home, if it is between sunset and sunrise, turn on the entryway light.
  ? Text me when the garage door opens. (Ellie)
  : When the garage door opens, tell Ellie.
  ? If Dana or I get home after dark, turn on the entryway light.
  : '? writer'
  ? Marcus home after sunset - porch light on
  : When Marcus arrives home, if it is between sunset and sunrise, turn on the porch light.
  ? doorbell - pause the TV if it's playing
  : When the doorbell rings, if the TV is playing, pause the TV.
  ? Announce the doorbell, except in guest mode, when it should only go to my phone.
  : When the doorbell rings, if the “guest mode” is not on, announce it. When the doorbell rings, if the “guest mode” is on, tell me.
  ? On weekdays at 7 am, if it is below 40 outside, turn on the space heater, otherwise turn it off.
  : At 07:00, if the outside temperature is below 40 and it is a weekday, turn on the space heater. At 07:00, if the outside temperature is 40 or more and it is a weekday, turn off the space heater.
  ? Lock the front door 5 minutes after it is unlocked. Don't lock it while it's standing open.
  : When the front door is unlocked, wait 5 minutes, then lock the front door.
  ? Front door unlocked 15 min -> text me. Don't auto-lock it.
  : When the Front door has been unlocked for 15 minutes, tell me.
  ? The back door should be locked by 11 pm. If it isn't, just tell me.
  : At 23:00, if the back door is unlocked, tell me.
  ? When Marcus and I have both left, arm the alarm. Ellie babysits a lot, so never with her still in the house.
  : When Marcus leaves home and I leave home, if Ellie is away from home, arm the alarm.
  ? Start the Roomba at 10:30 on Mondays. It is to stay put when guest mode is on.
  : At 10:30 am, if the “guest mode” is not on and it is Monday, start the Roomba. While the “guest mode” is on, keep the Roomba docked.
  ? Marcus never turns the garage light off, so do it for him at midnight.
  : At 00:00, turn off the garage light.
  ? Everybody stares into the freezer. If the door's open for 2 minutes, announce that it needs shutting.
  : When the freezer door has been open for 2 minutes, announce “the freezer door needs shutting”.
  ? coffee maker off after 2h + text Marcus
  : When the coffee maker has been on for 2 hours, turn off the coffee maker, then tell Marcus.
  ? curling iron off if we all go out, and at 11pm regardless
  : When everyone has left home, or at 23:00, turn off the curling iron.
  ? desk lamp on when someone goes in the office, weekdays 8-6 only
  : When presence in the office starts, if it is between 08:00 and 18:00 on a weekday, turn on the desk lamp.
  ? desk lamp on/off with the TV
  : While the TV is on, keep the desk lamp on, unless somebody changes it.
  ? bathroom humidity over 75 exhaust fan on, under 60 off
  : When the bathroom humidity is above 75, turn on the exhaust fan. When the bathroom humidity is below 60, turn off the exhaust fan.
  ? If it is below 40 outside, run the space heater from 10 am to 4 pm.
  : While the outside temperature is below 40 and it is between 10:00 am and 16:00, keep the space heater on, unless somebody changes it.
  ? Back door opens, nobody home -> both phones
  : When the Back door opens, if everyone is away from home, tell everyone.
  ? Turn on the bathroom fan when the humidity in there is more than 15 points above the basement, and off once it's within 5.
  : When the humidity in that room is more than 15% above the basement, turn on the bathroom fan. When the humidity in that room stops being more than 5% above the basement, turn off the bathroom fan.
  ? The coat closet light should work like a fridge light, on when the closet door opens and off when it shuts.
  : When the closet door opens, turn on the coat closet light. When the closet door closes, turn off the coat closet light.
  ? At 11 pm turn off the lights. The porch light stays on.
  : At 23:00, turn off the lights except the porch light.
  ? Porch light on at sunset minus 15, whatever the weather.
  : At 15 minutes before sunset, turn on the Porch light.
  ? When the smoke alarm goes off, turn on all the lights, whatever the hour.
  : When there is smoke, turn on all the lights.
  ? Water the lawn for ten minutes at 7 each morning, but skip it when there's rain due today or tomorrow.
  : At 07:00, if rain is not forecast for today and rain is not forecast for tomorrow, turn on the sprinkler for 10 minutes.
  ? Warm the coffee maker up at 6:30 on weekdays.
  : At 06:30, if it is a weekday, turn on the coffee maker.
