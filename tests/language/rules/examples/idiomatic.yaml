# Model-labelled. Each rule, and how it is read in a home of tests/cases; "?" is a question, with its kind.
style: idiomatic
home: rules_semi
rules:
  ? I'd rather the porch light wasn't on after midnight.
  : While it is between 00:00 and 06:00, whenever Porch Light is on, turn it off.
  ? There's no need for the hall light to be on in the daytime.
  : While it is between sunrise and sunset, whenever Hall Light is on, turn it off.
  ? It's not OK for the iron to be on when there's nobody in.
  : While Helen, Raj and Alfie are away, whenever Iron Plug is on, turn it off.
  ? The iron being on with nobody home is not acceptable.
  : While Helen, Raj and Alfie are away, whenever Iron Plug is on, turn it off.
  ? The back door being open for five minutes should turn the heating off.
  : When Back Door is open for 5 minutes, turn off Heating.
  ? Patio doors open = heating off.
  : While Patio Doors is open, whenever Heating is on, turn it off.
  ? Heating and open windows don't mix, so if the Velux is open the heating goes off.
  : When Velux Window is open, turn off Heating.
  ? Nothing should be left on in the lounge after 1am.
  : While it is between 01:00 and 06:00, whenever Lounge Big Light or Standard Lamp is on, turn it off. While it is between 01:00 and 06:00, whenever Lounge Telly is on, turn it off.
  ? The Xbox is off limits on school nights after 8pm.
  : While it is between 20:00 and 06:00, starting on a Monday, Tuesday, Wednesday, Thursday or Sunday, whenever Xbox Plug (Tapo) is on, turn it off.
  ? The Xbox goes off at 9 sharp on school nights and 10:30 on Fridays and Saturdays.
  : At 21:00, if it is a Monday, Tuesday, Wednesday, Thursday or Sunday, turn off Xbox Plug (Tapo). At 22:30, if it is a Friday or Saturday, turn off Xbox Plug (Tapo).
  ? Towel rail gets an hour in the morning, starting at 6.
  : At 06:00, turn on Towel Rail for 1 hour.
  ? The towel rail only needs to be on for 45 minutes, then it can go off.
  : Whenever Towel Rail is on for 45 minutes, turn it off.
  ? Whenever the immersion heater is switched on, switch it off an hour later.
  : When Immersion Heater is on for 1 hour, turn off Immersion Heater.
  ? The immersion heater is to come on at 4am and go off two hours later.
  : At 04:00, turn on Immersion Heater, then wait 2 hours, then turn off Immersion Heater.
  ? Charge the car between 11:30pm and 5:30am.
  : As soon as it is between 23:30 and 05:30, turn on Car Charger. Afterwards, turn off Car Charger.
  ? Start charging the car at half past eleven at night.
  : At 23:30, turn on Car Charger.
  ? I want the heating at 20 by the time we get up at 6:30am.
  : At 06:30, set Heating to 20°.
  ? We like the house at 19 in the evenings.
  : As soon as it is between 18:00 and 23:00, set Heating to 19°.
  ? Overnight the heating should sit at 16.
  : As soon as it is between 22:00 and 06:00, set Heating to 16°.
  ? The heating is capped at 22.
  : Whenever the set temperature of Heating is above 22, set it to 22°.
  ? Maximum 22 on the thermostat, please.
  : Whenever the set temperature of Heating is above 22, set it to 22°.
  ? Don't let anyone put the heating above 22.
  : Whenever the set temperature of Heating is above 22, set it to 22°.
  ? The heating must never be turned down below 12, or the pipes will freeze.
  : Whenever the set temperature of Heating is below 12, set it to 12°.
  ? If the garage gets near freezing, say below 3 degrees, put the tube heater on.
  : When Garage Temperature is below 3°, turn on Tube Heater.
  ? The garage mustn't fall below 4 degrees; use the tube heater.
  : When Garage Temperature is below 4° or when Home Assistant starts, if Garage Temperature is below 4°, turn on Tube Heater. When Garage Temperature is above 5°, turn off Tube Heater.
  ? The tube heater is there to keep the garage above 5.
  : When Garage Temperature is below 5° or when Home Assistant starts, if Garage Temperature is below 5°, turn on Tube Heater. When Garage Temperature is above 6°, turn off Tube Heater.
  ? 'Frost protection: tube heater on under 3°C, off over 6°C.'
  : When Garage Temperature is below 3°, turn on Tube Heater. When Garage Temperature is above 6°, turn off Tube Heater.
  ? When the conservatory hits 28, drop the blinds and start the fan.
  : When Conservatory Temperature is at least 28°, close Conservatory Blinds and turn on Conservatory Fan.
  ? Once the conservatory has cooled to 23 the fan can stop.
  : When Conservatory Temperature is at most 23°, turn off Conservatory Fan.
  ? Run the extractor whenever humidity goes over 75% and leave it running until it's under 60%.
  : When Bathroom Humidity is above 75%, turn on Bathroom Extractor. When Bathroom Humidity is below 60%, turn off Bathroom Extractor.
  ? The extractor should stay on for 10 minutes after the bathroom light goes off.
  : When Bathroom Light is off for 10 minutes, turn off Bathroom Extractor.
  ? Hall light for five minutes whenever the front door opens after dark.
  : When Front Door is open, if it is between sunset and sunrise, turn on Hall Light for 5 minutes.
  ? If the hall's been quiet for ten minutes, the light can go off.
  : When Hall Motion detects nothing for 10 minutes, turn off Hall Light.
  ? The landing light should be no brighter than 10% between 11pm and 6am.
  : While it is between 23:00 and 06:00, whenever the brightness of Landing Light is above 10%, set its brightness to 10%.
  ? Anyone on the landing at night gets a dim light.
  : When Landing Motion detects motion or at 22:00, if Landing Motion detects motion and it is between 22:00 and 06:00, set the brightness of Landing Light to 20%.
  ? 'Movement on the landing between midnight and six: light on low, and off two minutes later.'
  : When Landing Motion detects motion, if it is between 00:00 and 06:00, set the brightness of Landing Light to 20%. When Landing Motion detects nothing for 2 minutes, if it is between 00:00 and 07:00, turn off Landing Light.
  ? The loo light keeps getting left on. Give it ten minutes, then switch it off.
  : Whenever Loo Light is on for 10 minutes, turn it off.
  ? If the loo light's still on after 15 minutes, turn it off.
  : When Loo Light is on for 15 minutes, turn off Loo Light.
  ? Lights out at midnight.
  : At 00:00, turn off Alfie's Night Light, Bathroom Light, Helen's Bedside Lamp, Raj's Bedside Lamp, Garage Strip Light and 10 others.
  ? Everything off downstairs at 11:30pm, apart from the hall light.
  : At 23:30, turn off Conservatory Fan, Kitchen Spots, Loo Light, Lounge Big Light, Standard Lamp and 3 others.
  ? Last one out turns off the lights.
  : When Helen, Raj and Alfie are away, turn off Alfie's Night Light, Bathroom Light, Helen's Bedside Lamp, Raj's Bedside Lamp, Garage Strip Light and 10 others.
  ? When the house empties, the hoover can start.
  : When Helen, Raj and Alfie are away, start Robot Hoover.
  ? The hoover should only ever run when the house is empty, and go back to its dock if anyone comes home.
  : While Helen, Raj or Alfie is home, whenever Robot Hoover is cleaning, dock it. When Helen, Raj or Alfie is home, dock Robot Hoover.
  ? Don't hoover while Raj is home.
  : While Raj is home, whenever Robot Hoover is cleaning, dock it.
  ? The moment I'm out the door, the iron goes off.
  : When Helen is away, turn off Iron Plug.
  ? If I've gone out and left the iron on, switch it off and tell me.
  : When Helen is away, if Iron Plug is on, turn off Iron Plug and send “Helen is away, and Iron Plug is on” to Helen Phone.
  ? When Raj pulls into the drive, open the garage door.
  : When Raj is home, open Garage Door.
  ? Let me know as soon as Alfie's home.
  : When Alfie is home, send “Alfie is home” to Helen Phone.
  ? I'd like to hear when Alfie leaves the house after 9pm.
  : When Alfie is away, if it is between 21:00 and 06:00, send “Alfie has left home” to Helen Phone.
  ? If Alfie's not back by ten at night, both Raj and I should be told.
  : At 22:00, if Alfie is away, send “Alfie is away” to Raj Phone and Helen Phone.
  ? Alfie should be home by 6pm on weekdays. Tell me if he isn't.
  : At 18:00, if Alfie is away and it is a weekday, send “Alfie is away” to Helen Phone.
  ? Text Raj when I set off from home.
  : When Helen is away, send “Helen has left home” to Raj Phone.
  ? Drop me a line when the washing's done.
  : When Washing Machine Power is below 5 for 3 minutes, send “The washing has finished” to Helen Phone.
  ? The washing machine is in the garage where we can't hear it, so send a message when it finishes.
  : When Washing Machine Power is below 5 for 3 minutes, send “The washing machine has finished” to Helen Phone.
  ? When the dishwasher's finished, whoever is home should get a message.
  : When Dishwasher Running is off, send “The dishwasher has finished” to Helen Phone, Raj Phone and Alfie Phone.
  ? I don't want to miss the doorbell, so ping my phone when it goes.
  : When Doorbell is on, send “Doorbell has rung” to Helen Phone.
  ? If someone's at the door, pause the telly.
  : When Doorbell is on, pause Lounge Telly.
  ? 'Doorbell: announce it everywhere and text me.'
  : When Doorbell is on, announce “Doorbell has rung” and send “Doorbell has rung” to Helen Phone.
  ? Any sign of water under the sink and I want the stopcock closed.
  : When Under Sink Leak Sensor detects water, close Stopcock.
  ? Should the smoke alarm sound, unlock both doors.
  : When Smoke Alarm detects smoke, unlock Back Door Lock and Front Door Lock.
  ? Were the CO alarm to go off, the heating must be turned off.
  : When Boiler CO Alarm detects carbon monoxide, turn off Heating.
  ? If there's smoke or carbon monoxide, everyone needs to know right away.
  : When Smoke Alarm or Boiler CO Alarm detects something, send “[its name] has gone off” to Helen Phone, Raj Phone and Alfie Phone.
  ? Smoke? Every light in the house on, full brightness.
  : When Smoke Alarm detects smoke, turn on Alfie's Night Light, Bathroom Light, Helen's Bedside Lamp, Raj's Bedside Lamp, Garage Strip Light and 10 others and set the brightness of Alfie's Night Light, Bathroom Light, Helen's Bedside Lamp, Raj's Bedside Lamp, Garage Strip Light and 9 others to 100%.
  ? The freezer must never get warmer than -15. If it does, tell me straight away.
  : When Chest Freezer Temperature is above -15°, send “Chest Freezer Temperature is above -15°” to Helen Phone.
  ? The side gate shouldn't be open after dark; let me know if it is.
  : When Side Gate is open or at sunset, if Side Gate is open and it is between sunset and sunrise, send “Side Gate is open” to Helen Phone.
  ? The fridge door must not be left open for more than 2 minutes without someone being told.
  : When Fridge Door is open for 2 minutes, send “Fridge Door has been open for 2 minutes” to Helen Phone, Raj Phone and Alfie Phone.
  ? I never want to go to bed with the back door unlocked, so lock it at 10:30pm.
  : At 22:30, wait until Back Door is closed, then lock Back Door Lock.
  ? An unlocked front door at night is not on. Lock it after five minutes between 10pm and 6am.
  : While it is between 22:00 and 06:00, whenever Front Door Lock is unlocked for 5 minutes, lock it once Front Door is closed.
  ? The front door locks itself behind us after two minutes.
  : Whenever Front Door Lock is unlocked for 2 minutes, lock it once Front Door is closed.
  ? Both locks should be engaged from 11pm till 6am.
  : While it is between 23:00 and 06:00, whenever Back Door Lock is unlocked for 2 minutes, lock it once Back Door is closed. While it is between 23:00 and 06:00, whenever Front Door Lock is unlocked for 2 minutes, lock it once Front Door is closed.
  ? The doors are to be kept locked while we're out.
  : While Helen, Raj and Alfie are away, whenever Back Door Lock is unlocked for 2 minutes, lock it once Back Door is closed. While Helen, Raj and Alfie are away, whenever Front Door Lock is unlocked for 2 minutes, lock it once Front Door is closed.
  ? No door should be unlocked when the alarm is set.
  : While Burglar Alarm is armed, whenever Back Door Lock is unlocked for 2 minutes, lock it once Back Door is closed. While Burglar Alarm is armed, whenever Front Door Lock is unlocked for 2 minutes, lock it once Front Door is closed.
  ? Set the alarm when we've all left, and unset it when one of us gets back.
  : When Helen, Raj and Alfie are away, arm Burglar Alarm. When Helen, Raj or Alfie is home, disarm Burglar Alarm.
  ? We go away a lot, so in holiday mode the standard lamp should come on at dusk and go off at 11.
  : At sunset, if Holiday Mode is on, turn on Standard Lamp. At 23:00, if Holiday Mode is on, turn off Standard Lamp.
  ? During holiday mode, keep the heating at 10.
  : As soon as Holiday Mode is on, set Heating to 10°.
  ? When holiday mode is switched on, turn the heating down to 12 and shut the stopcock.
  : When Holiday Mode is on, set Heating to 12° and close Stopcock.
  ? With guest mode on, the hoover stays put.
  : While Guest Mode is on, whenever Robot Hoover is cleaning, dock it.
  ? Unless we have guests, lock the front door at 10pm.
  : At 22:00, if Guest Mode is off, wait until Front Door is closed, then lock Front Door Lock.
  ? 'Batteries: tell me when one drops under 20%.'
  : When Doorbell Battery, Front Door Lock Battery or Smoke Alarm Battery is below 20%, send “[its name] is below 20%” to Helen Phone.
  ? If a battery is getting low I want to know about it.
  : When Doorbell Battery, Front Door Lock Battery or Smoke Alarm Battery is below 20%, send “[its name] is low” to Helen Phone.
  ? Flag any battery under 10 percent.
  : When Doorbell Battery, Front Door Lock Battery or Smoke Alarm Battery is below 10%, send “[its name] is below 10%” to Helen Phone.
  ? Should any sensor's battery fall to 15% or less, notify Raj.
  : When Doorbell Battery, Front Door Lock Battery or Smoke Alarm Battery is at most 15%, send “[its name] is at most 15%” to Raj Phone.
  ? If something goes offline and its battery had been low, it's probably flat, so tell me.
  : When Doorbell Battery, Front Door Lock Battery or Smoke Alarm Battery is offline for 1 minute, having been below 20, send “[its name] has gone offline after running low” to Helen Phone.
  ? When a device disappears after reporting a battery below 20%, message me.
  : When Doorbell Battery, Front Door Lock Battery or Smoke Alarm Battery is offline for 1 minute, having been below 20, send “[its name] has gone offline after running low” to Helen Phone.
  ? The curtains should be drawn at dusk and opened again at dawn.
  : At sunset, close Lounge Curtains. At sunrise, open Lounge Curtains.
  ? Bedroom blind stays down until 8 at the weekend.
  : While it is between 00:00 and 08:00, starting on a Saturday or Sunday, whenever Bedroom Blind is open, close it.
  ? Never open the bedroom blind before 7am.
  : While it is between 00:00 and 07:00, whenever Bedroom Blind is open, close it.
  ? The blinds in the conservatory come down whenever it's over 25 in there, and go up again below 22.
  : When Conservatory Temperature is above 25°, close Conservatory Blinds. When Conservatory Temperature is below 22°, open Conservatory Blinds.
  ? Don't water the garden if it's raining.
  : While Met Office is reporting rain, whenever Garden Hose is open, close it.
  ? The hose gets 15 minutes at 7pm every day from May to September.
  : At 19:00, if it is from 1 May to 30 September, open Garden Hose for 15 minutes.
  ? The security light should come on for 3 minutes when the side gate opens at night.
  : When Side Gate is open, if it is between 22:00 and 06:00, turn on Garden Security Light for 3 minutes.
  ? It's wasteful to have the oil radiator on with the box room empty.
  : While Box Room Presence detects nothing, whenever Oil Radiator is on, turn it off.
  ? The electric blanket should be switched off by 11:30pm at the latest.
  : At 23:30, turn off Electric Blanket.
  ? 'Warm the bed: electric blanket on at 9:45pm for half an hour.'
  : At 21:45, turn on Electric Blanket for 30 minutes.
  ? 'Weekdays, 7:45am: announce that it''s time to leave for school.'
  : At 07:45, if it is a weekday, announce “It's time to leave for school”.
  ? Every night at 10, remind Raj to put the dishwasher on.
  : At 22:00, send “Put the dishwasher on” to Raj Phone.
  ? On Tuesday evenings at 7 tell everyone it's bin night.
  : At 19:00, if it is a Tuesday, send “It's bin night” to Helen Phone, Raj Phone and Alfie Phone.
  ? The TV going on should dim the big light to 20%.
  : When Lounge Telly is on, set the brightness of Lounge Big Light to 20%.
  ? While the TV's playing after dark, the standard lamp should be at 30%.
  : As soon as Lounge Telly is playing and it is between sunset and sunrise, set the brightness of Standard Lamp to 30%.
  ? When the telly goes off after 10pm, put the landing light on for five minutes.
  : When Lounge Telly is off or standby, if it is between 22:00 and 06:00, turn on Landing Light for 5 minutes.
  ? Keep the TV below 40% volume after 9pm so it doesn't wake Alfie.
  : While it is between 21:00 and 06:00, whenever the volume of Lounge Telly is above 40%, set its volume to 40%.
