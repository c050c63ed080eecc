# Model-labelled. Each rule, and how it is read in a home of tests/cases; "?" is a question, with its kind.
style: notes
home: rules_farm
rules:
  ? 'Landing light: 20% on movement, 11pm-6am only, off after 2 min'
  : When Landing Motion detects motion, if it is between 23:00 and 06:00, set the brightness of Landing Light to 20%. When Landing Motion detects nothing for 2 minutes, if it is between 23:00 and 07:00, turn off Landing Light.
  ? Towel rail on 6.30 for an hour and a half
  : At 06:30, turn on Towel Rail for 1 hour 30 minutes.
  ? Xbox off at 9 on school nights (10 on Fri/Sat)
  : At 21:00, if it is a Monday, Tuesday, Wednesday, Thursday or Sunday, turn off Xbox Plug. At 22:00, if it is a Friday or Saturday, turn off Xbox Plug.
  ? Heating 19 from 6am, 15 from 10pm
  : As soon as it is between 06:00 and 00:00, set Heating to 19°. As soon as it is between 22:00 and 06:00, set Heating to 15°.
  ? Heating never above 21, never below 10
  : Whenever the set temperature of Heating is above 21, set it to 21°. Whenever the set temperature of Heating is below 10, set it to 10°.
  ? Heating off if the back door's open more than 5 mins, back on when it shuts
  : When Back Door is open for 5 minutes, turn off Heating. When Back Door is closed, turn on Heating.
  ? Back door open 5 min -> heating off
  : When Back Door is open for 5 minutes, turn off Heating.
  ? Telly off at midnight if it's still going
  : At 00:00, if Telly is playing, turn off Telly.
  ? If the telly's on past 1am, kill it
  : When Telly is on or at 01:00, if Telly is on and it is between 01:00 and 06:00, turn off Telly.
  ? Iron off 15 mins after it goes on. Every time.
  : When Iron Plug is on for 15 minutes, turn off Iron Plug.
  ? Nobody in? Iron off, straighteners off, telly off.
  : While Sian, Gethin, Osian and Mali are away, whenever Iron Plug is on, turn it off. While Sian, Gethin, Osian and Mali are away, whenever Straighteners is on, turn it off. While Sian, Gethin, Osian and Mali are away, whenever Telly is on, turn it off.
  ? Everyone out -> lock up + heating to 15
  : While Sian, Gethin, Osian and Mali are away, whenever Back Door Lock is unlocked for 2 minutes, lock it once Back Door is closed. While Sian, Gethin, Osian and Mali are away, whenever Front Door Nuki is unlocked for 2 minutes, lock it once Front Door is closed. As soon as Sian, Gethin, Osian and Mali are away, set Heating to 15°.
  ? Gethin home after dark, yard light on 10 mins
  : When Gethin is home, if it is between sunset and sunrise, turn on Yard Light for 10 minutes.
  ? Mali not home by 10pm on a school night, text me
  : At 22:00, if Mali is away and it is a Monday, Tuesday, Wednesday, Thursday or Sunday, send “Mali is away” to Sian Phone.
  ? Tell me when Osian leaves and when he gets back
  : When Osian is away or when Osian is home, send “Osian is away, or Osian is home” to Sian Phone.
  ? When Osian or Mali get in on a weekday, tell me
  : When Osian or Mali is home, if it is a weekday, send “[its name] is home” to Sian Phone.
  ? Text me if Osian goes out after 11
  : When Osian is away, if it is between 23:00 and 06:00, send “Osian has left home” to Sian Phone.
  ? Freezer above -12? Everyone needs to know, loudly
  : When Chest Freezer Temperature is above -12°, send “Chest Freezer Temperature is above -12°” to Sian Phone, Gethin Phone, Osian Phone and Mali Phone.
  ? Oil under 20% text Gethin, under 10% text everyone
  : When Oil Tank Level is below 20, send “Oil Tank Level is below 20” to Gethin Phone. When Oil Tank Level is below 10, send “Oil Tank Level is below 10” to Sian Phone, Gethin Phone, Osian Phone and Mali Phone.
  ? Shed door opening at night should wake Gethin up
  : When Shed Door is open, if it is between 22:00 and 06:00, send “Shed Door is open” to Gethin Phone.
  ? 'Smoke: lights on everywhere, doors unlocked'
  : When Smoke Alarm detects smoke, turn on Bathroom Light, Big Light, Boot Room Light, Fairy Lights, Kitchen Spots and 8 others and unlock Back Door Lock and Front Door Nuki.
  ? Any leak shuts the stopcock
  : When Washing Machine Leak Sensor detects water, close Stopcock.
  ? stopcock closed while we're on holiday
  : While Holiday Mode is on, whenever Stopcock is open, close it.
  ? 'Holiday mode: corner lamp on at dusk, off at half ten'
  : At sunset, if Holiday Mode is on, turn on Corner Lamp. At 22:30, if Holiday Mode is on, turn off Corner Lamp.
  ? In holiday mode the heating stays at 10
  : As soon as Holiday Mode is on, set Heating to 10°.
  ? Hen house door must be shut by dark
  : At sunset, close Hen House Door.
  ? Hen house door shouldn't be open after sunset
  : While it is between sunset and sunrise, whenever Hen House Door is open, close it.
  ? Don't open the hen house before 7am even if it's light
  : While it is between 00:00 and 07:00, whenever Hen House Door is open, close it.
  ? Greenhouse vent open above 25, shut below 20
  : When Greenhouse Temperature is above 25°, open Greenhouse Vent. When Greenhouse Temperature is below 20°, close Greenhouse Vent.
  ? Greenhouse heater keeps it above 5
  : When Greenhouse Temperature is below 5° or when Home Assistant starts, if Greenhouse Temperature is below 5°, turn on Greenhouse Heater. When Greenhouse Temperature is above 6°, turn off Greenhouse Heater.
  ? Extractor on with the bathroom light, off 10 mins after
  : When Bathroom Light is on, turn on Extractor Fan. When Bathroom Light is off for 10 minutes, turn off Extractor Fan.
  ? Dehumidifier only runs when the back door is shut
  : While Back Door is open, whenever Dehumidifier is on, turn it off.
  ? 'Velux open and it starts raining: announce it'
  : When Rain Sensor detects water, if Velux Window is open, announce “Rain Sensor says that it is raining”.
  ? Electric blanket on at 9.30pm, off by midnight at the latest
  : At 21:30, turn on Electric Blanket. At 00:00, turn off Electric Blanket.
  ? Big light and telly never on together - big light loses
  : '? gives way'
  ? Night light off at 7am unless it's the weekend
  : At 07:00, if it is a weekday, turn off Night Light.
  ? Porch light stays on till everyone's home
  : While Sian, Gethin, Osian or Mali is away, whenever Porch Light is off, turn it on. Afterwards, turn off Porch Light.
  ? Curtains shut at dusk, open at 8 (9 at weekends)
  : At sunset, close Front Room Curtains. At 08:00, if it is a weekday, open Front Room Curtains. At 09:00, if it is a Saturday or Sunday, open Front Room Curtains.
  ? Hoover weekdays at 11 if the house is empty
  : At 11:00, if Sian, Gethin, Osian and Mali are away and it is a weekday, start Hoover.
  ? No hoovering while Gethin's in
  : While Gethin is home, whenever Hoover is cleaning, dock it.
  ? If the hoover's going and someone comes home, send it back
  : When Sian, Gethin, Osian or Mali is home, if Hoover is cleaning, dock Hoover.
  ? Speaker volume down to 20 at 9pm
  : '? which'
  ? Tumble dryer done, tell Sian. Not at night though.
  : When Tumble Dryer Running is off, if it is between 06:00 and 22:00, send “Tumble dryer has finished” to Sian Phone.
  ? Washing done -> announce (only if someone's in)
  : When Washing Machine Power is below 5 for 3 minutes, if Sian, Gethin, Osian or Mali is home, announce “Washing has finished”.
  ? Nuki locks itself 5 mins after the front door closes
  : When Front Door is closed for 5 minutes, wait until Front Door is closed, then lock Front Door Nuki.
  ? Front door never unlocked longer than 10 mins after dark
  : While it is between sunset and sunrise, whenever Front Door Nuki is unlocked for 10 minutes, lock it once Front Door is closed.
  ? Remind Osian about the dishwasher at 6pm every day
  : At 18:00, send “The dishwasher” to Osian Phone.
  ? 'Sunday 7pm: tell everyone "bins tonight"'
  : At 19:00, if it is a Sunday, send “Bins tonight” to Sian Phone, Gethin Phone, Osian Phone and Mali Phone.
  ? Could the porch light come on when I get back? Only after dark obviously
  : When Sian is home, if it is between sunset and sunrise, turn on Porch Light.
  ? We're in bed by 11 so everything downstairs off at 11.30
  : At 23:30, turn off Big Light, Boot Room Light, Fairy Lights, Kitchen Spots, Porch Light and 2 others.
  ? It gets dark by 4 in winter, so corner lamp on at sunset
  : At sunset, turn on Corner Lamp.
  ? The yard light annoys next door. Off by 11pm.
  : At 23:00, turn off Yard Light.
