# Model-labelled. Each rule, and its reading in a home of tests/cases; "?" is a question, with its kind.
style: idiomatic
home: rules_semi
rules:
  ? I'd rather the porch light wasn't on after midnight.
  : While it is between 00:00 and 06:00, never let the porch light be on.
  ? There's no need for the hall light to be on in the daytime.
  : While it is between sunrise and sunset, never let the hall light be on.
  ? It's not OK for the iron to be on when there's nobody in.
  : While everyone is away from home, never let the iron be on.
  ? The iron being on with nobody home is not acceptable.
  : '? missing'
  ? The back door being open for five minutes should turn the heating off.
  : When the back door has been open for 5 minutes, turn off the heating.
  ? Patio doors open = heating off.
  : When the Patio doors open, turn off the heating.
  ? Heating and open windows don't mix, so if the Velux is open the heating goes off.
  : When the Velux is open, turn off the Heating.
  ? Nothing should be left on in the lounge after 1am.
  : While it is between 01:00 and 06:00, never let everything in the lounge be on.
  ? The Xbox is off limits on school nights after 8pm.
  : While it is between 20:00 and 06:00 on Monday, Tuesday, Wednesday, Thursday or Sunday, never let the Xbox be on.
  ? The Xbox goes off at 9 sharp on school nights and 10:30 on Fridays and Saturdays.
  : At 21:00, if it is Monday, Tuesday, Wednesday, Thursday or Sunday, turn off the Xbox. At 22:30, if it is Friday or Saturday, turn off the Xbox.
  ? Towel rail gets an hour in the morning, starting at 6.
  : At 06:00, turn on the Towel rail for 1 hour.
  ? The towel rail only needs to be on for 45 minutes, then it can go off.
  : Never let the towel rail be on for more than 45 minutes.
  ? Whenever the immersion heater is switched on, switch it off an hour later.
  : When the immersion heater turns on, wait 1 hour, then turn off the immersion heater.
  ? The immersion heater is to come on at 4am and go off two hours later.
  : At 04:00, turn on the immersion heater, then wait 2 hours, then turn off the immersion heater.
  ? Charge the car between 11:30pm and 5:30am.
  : While it is between 23:30 and 05:30, keep the car on, unless somebody changes it.
  ? Start charging the car at half past eleven at night.
  : At 23:30, turn on the car.
  ? I want the heating at 20 by the time we get up at 6:30am.
  : At 06:30, set the heating to 20.
  ? We like the house at 19 in the evenings.
  : While it is between 18:00 and 23:00, keep the “house” at 19, unless somebody changes it.
  ? Overnight the heating should sit at 16.
  : While it is between 22:00 and 06:00, keep the heating at 16.
  ? The heating is capped at 22.
  : Keep the heating below 22.
  ? Maximum 22 on the thermostat, please.
  : Keep the thermostat below 22.
  ? Don't let anyone put the heating above 22.
  : Keep the heating below 22.
  ? The heating must never be turned down below 12, or the pipes will freeze.
  : Keep the heating setpoint above 12.
  ? If the garage gets near freezing, say below 3 degrees, put the tube heater on.
  : '? unread'
  ? The garage mustn't fall below 4 degrees; use the tube heater.
  : Use the tube heater to keep the garage above 4°.
  ? The tube heater is there to keep the garage above 5.
  : Use the tube heater to keep the garage above 5.
  ? 'Frost protection: tube heater on under 3°C, off over 6°C.'
  : When the temperature is below 3°C, turn on the tube heater. When the temperature is above 6°C, turn off the tube heater.
  ? When the conservatory hits 28, drop the blinds and start the fan.
  : When the conservatory goes to 28 or more, lower the blinds, then start the fan.
  ? Once the conservatory has cooled to 23 the fan can stop.
  : When the conservatory goes to 23 or less, stop the fan.
  ? Run the extractor whenever humidity goes over 75% and leave it running until it's under 60%.
  : When the humidity goes above 75%, run the extractor, until the humidity is below 60%.
  ? The extractor should stay on for 10 minutes after the bathroom light goes off.
  : When the bathroom light turns off, wait 10 minutes, then turn off the extractor.
  ? Hall light for five minutes whenever the front door opens after dark.
  : When the front door opens, if it is between sunset and sunrise, turn on the Hall light for 5 minutes.
  ? If the hall's been quiet for ten minutes, the light can go off.
  : When there has been no motion in the hall for 10 minutes, turn off the light.
  ? The landing light should be no brighter than 10% between 11pm and 6am.
  : While it is between 23:00 and 06:00, keep the landing light below 10%.
  ? Anyone on the landing at night gets a dim light.
  : When there is presence in the landing, if it is between 22:00 and 06:00, set the brightness of the light to 20%.
  ? 'Movement on the landing between midnight and six: light on low, and off two minutes later.'
  : When there is motion at the landing, if it is between 00:00 and 06:00, turn on the light at 33%, then wait 2 minutes, then turn off the light.
  ? The loo light keeps getting left on. Give it ten minutes, then switch it off.
  : When the loo light is on, wait 10 minutes, then turn off the loo light.
  ? If the loo light's still on after 15 minutes, turn it off.
  : When the loo light has been on for 15 minutes, turn off the loo light.
  ? Lights out at midnight.
  : At 00:00, turn off the Lights.
  ? Everything off downstairs at 11:30pm, apart from the hall light.
  : At 23:30, turn off everything in the downstairs except the hall light.
  ? Last one out turns off the lights.
  : When everyone has left home, turn off the lights.
  ? When the house empties, the hoover can start.
  : When everyone has left home, start the hoover.
  ? The hoover should only ever run when the house is empty, and go back to its dock if anyone comes home.
  : While someone is at home, never let the hoover be on. When someone arrives home, dock the hoover.
  ? Don't hoover while Raj is home.
  : While Raj is at home, never let the vacuum be cleaning.
  ? The moment I'm out the door, the iron goes off.
  : When I am away from home, turn off the iron.
  ? If I've gone out and left the iron on, switch it off and tell me.
  : When I leave home, if the iron is on, turn off the iron, then tell me.
  ? When Raj pulls into the drive, open the garage door.
  : When Raj arrives home, open the garage door.
  ? Let me know as soon as Alfie's home.
  : When Alfie is at home, tell me.
  ? I'd like to hear when Alfie leaves the house after 9pm.
  : When Alfie leaves home, if it is between 21:00 and 06:00, tell me.
  ? If Alfie's not back by ten at night, both Raj and I should be told.
  : At 22:00, if Alfie is away from home, tell Raj and me.
  ? Alfie should be home by 6pm on weekdays. Tell me if he isn't.
  : At 18:00, if Alfie is away from home and it is a weekday, tell me.
  ? Text Raj when I set off from home.
  : When I leave home, tell Raj.
  ? Drop me a line when the washing's done.
  : When the washing has finished, tell me.
  ? The washing machine is in the garage where we can't hear it, so send a message when it finishes.
  : When the washing machine has finished, tell me.
  ? When the dishwasher's finished, whoever is home should get a message.
  : When the dishwasher has finished, tell everyone.
  ? I don't want to miss the doorbell, so ping my phone when it goes.
  : When the doorbell rings, tell me.
  ? If someone's at the door, pause the telly.
  : When the doorbell rings, pause the telly.
  ? 'Doorbell: announce it everywhere and text me.'
  : When the Doorbell rings, announce it, then tell me.
  ? Any sign of water under the sink and I want the stopcock closed.
  : When there is a leak at the sink, close the stopcock.
  ? Should the smoke alarm sound, unlock both doors.
  : When there is smoke, unlock all the doors.
  ? Were the CO alarm to go off, the heating must be turned off.
  : '? missing'
  ? If there's smoke or carbon monoxide, everyone needs to know right away.
  : When there is smoke, or when there is carbon monoxide, tell everyone.
  ? Smoke? Every light in the house on, full brightness.
  : When there is smoke, turn on every light at 100% brightness.
  ? The freezer must never get warmer than -15. If it does, tell me straight away.
  : When the freezer temperature goes above -15, tell me.
  ? The side gate shouldn't be open after dark; let me know if it is.
  : When the side gate is open, if it is between sunset and sunrise, tell me.
  ? The fridge door must not be left open for more than 2 minutes without someone being told.
  : When the fridge door has been open for 2 minutes, tell everyone.
  ? I never want to go to bed with the back door unlocked, so lock it at 10:30pm.
  : At 22:30, lock the back door.
  ? An unlocked front door at night is not on. Lock it after five minutes between 10pm and 6am.
  : While it is between 22:00 and 06:00, never let the front door be unlocked for more than 5 minutes.
  ? The front door locks itself behind us after two minutes.
  : Never let the front door be unlocked for more than 2 minutes.
  ? Both locks should be engaged from 11pm till 6am.
  : While it is between 23:00 and 06:00, keep all the locks locked.
  ? The doors are to be kept locked while we're out.
  : While everyone is away from home, keep the doors locked.
  ? No door should be unlocked when the alarm is set.
  : While the alarm is armed, never let every door be unlocked.
  ? Set the alarm when we've all left, and unset it when one of us gets back.
  : When everyone has left home, arm the alarm. When someone arrives home, disarm the alarm.
  ? We go away a lot, so in holiday mode the standard lamp should come on at dusk and go off at 11.
  : At sunset, if the “holiday mode” is on, turn on the standard lamp. At 23:00, if the “holiday mode” is on, turn off the standard lamp.
  ? During holiday mode, keep the heating at 10.
  : While the “Holiday Mode” is on, keep the heating at 10.
  ? When holiday mode is switched on, turn the heating down to 12 and shut the stopcock.
  : When the “holiday mode” turns on, set the heating to 12, then close the stopcock.
  ? With guest mode on, the hoover stays put.
  : While the “guest mode” is on, keep the hoover docked.
  ? Unless we have guests, lock the front door at 10pm.
  : At 22:00, if we have no guests, lock the front door.
  ? 'Batteries: tell me when one drops under 20%.'
  : When the Batteries go below 20%, tell me.
  ? If a battery is getting low I want to know about it.
  : When any battery becomes low, tell me.
  ? Flag any battery under 10 percent.
  : When any battery is below 10%, tell me.
  ? Should any sensor's battery fall to 15% or less, notify Raj.
  : When any sensor's battery goes to 15% or less, tell Raj.
  ? If something goes offline and its battery had been low, it's probably flat, so tell me.
  : When any device is offline, if any device battery is low, tell me.
  ? When a device disappears after reporting a battery below 20%, message me.
  : '? unread'
  ? The curtains should be drawn at dusk and opened again at dawn.
  : At sunset, close the curtains. At sunrise, open the curtains.
  ? Bedroom blind stays down until 8 at the weekend.
  : While it is between 00:00 and 08:00 on the weekend, keep the Bedroom blind down.
  ? Never open the bedroom blind before 7am.
  : While it is between 00:00 and 07:00, never let the bedroom blind be open.
  ? The blinds in the conservatory come down whenever it's over 25 in there, and go up again below 22.
  : When the temperature in that room is above 25, lower the blinds in the conservatory. When the temperature in that room is below 22, raise the blinds in the conservatory.
  ? Don't water the garden if it's raining.
  : While it is raining, never let the garden sprinkler be on.
  ? The hose gets 15 minutes at 7pm every day from May to September.
  : At 19:00, if it is from 1 May to 30 September, turn on the hose for 15 minutes.
  ? The security light should come on for 3 minutes when the side gate opens at night.
  : When the side gate opens, if it is between 22:00 and 06:00, turn on the security light for 3 minutes.
  ? It's wasteful to have the oil radiator on with the box room empty.
  : While there is no presence in the box room, never let the oil radiator be on.
  ? The electric blanket should be switched off by 11:30pm at the latest.
  : At 23:30, turn off the electric blanket.
  ? 'Warm the bed: electric blanket on at 9:45pm for half an hour.'
  : '? missing'
  ? 'Weekdays, 7:45am: announce that it''s time to leave for school.'
  : At 07:45, if it is a weekday, announce “it's time to leave for school”.
  ? Every night at 10, remind Raj to put the dishwasher on.
  : At 22:00, tell Raj “put the dishwasher on”.
  ? On Tuesday evenings at 7 tell everyone it's bin night.
  : At 19:00, if it is Tuesday, tell everyone “it's bin night”.
  ? The TV going on should dim the big light to 20%.
  : When the TV turns on, set the brightness of the big light to 20%.
  ? While the TV's playing after dark, the standard lamp should be at 30%.
  : While the TV is playing and it is between sunset and sunrise, keep the standard lamp at 30%, unless somebody changes it.
  ? When the telly goes off after 10pm, put the landing light on for five minutes.
  : When the telly turns off, if it is between 22:00 and 06:00, turn on the landing light for 5 minutes.
  ? Keep the TV below 40% volume after 9pm so it doesn't wake Alfie.
  : While it is between 21:00 and 06:00, keep the TV volume below 40%.
