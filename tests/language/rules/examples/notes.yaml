# Model-labelled. Each rule, and its reading in a home of tests/cases; "?" is a question, with its kind.
style: notes
home: rules_farm
rules:
  ? 'Landing light: 20% on movement, 11pm-6am only, off after 2 min'
  : When there is motion, if it is between 23:00 and 06:00, set the Landing light to 20%, then wait 2 minutes, then turn off the Landing light.
  ? Towel rail on 6.30 for an hour and a half
  : At 06:30, turn on the Towel rail for 1 hour 30 minutes.
  ? Xbox off at 9 on school nights (10 on Fri/Sat)
  : At 21:00, if it is Monday, Tuesday, Wednesday, Thursday or Sunday, turn off the Xbox. At 22:00, if it is Friday or Saturday, turn off the Xbox.
  ? Heating 19 from 6am, 15 from 10pm
  : At 06:00, set the Heating to 19. At 22:00, set the Heating to 15.
  ? Heating never above 21, never below 10
  : Keep the Heating below 21. Keep the Heating above 10.
  ? Heating off if the back door's open more than 5 mins, back on when it shuts
  : When the back door has been open for 5 minutes, turn off the Heating. When the back door closes, turn on the Heating.
  ? Back door open 5 min -> heating off
  : When the Back door has been open for 5 minutes, turn off the heating.
  ? Telly off at midnight if it's still going
  : At 00:00, if the Telly is running, turn off the Telly.
  ? If the telly's on past 1am, kill it
  : When the telly is on, if it is between 01:00 and 06:00, turn off the telly.
  ? Iron off 15 mins after it goes on. Every time.
  : When the Iron turns on, wait 15 minutes, then turn off the Iron.
  ? Nobody in? Iron off, straighteners off, telly off.
  : While everyone is away from home, keep the Iron off. While everyone is away from home, keep the straighteners off. While everyone is away from home, keep the telly off.
  ? Everyone out -> lock up + heating to 15
  : When everyone is away from home, lock the doors, then set the heating to 15.
  ? Gethin home after dark, yard light on 10 mins
  : When Gethin arrives home, if it is between sunset and sunrise, turn on the yard light for 10 minutes.
  ? Mali not home by 10pm on a school night, text me
  : At 22:00, if Mali is away from home and it is Monday, Tuesday, Wednesday, Thursday or Sunday, tell me.
  ? Tell me when Osian leaves and when he gets back
  : When Osian leaves home, or when Osian arrives home, tell me.
  ? When Osian or Mali get in on a weekday, tell me
  : When Osian arrives home, or when Mali arrives home, if it is a weekday, tell me.
  ? Text me if Osian goes out after 11
  : When Osian leaves home, if it is between 23:00 and 06:00, tell me.
  ? Freezer above -12? Everyone needs to know, loudly
  : When the Freezer is above -12, urgently tell everyone.
  ? Oil under 20% text Gethin, under 10% text everyone
  : When the Oil is below 20%, tell Gethin. When the Oil is below 10%, tell everyone.
  ? Shed door opening at night should wake Gethin up
  : When the Shed door opens, if it is between 22:00 and 06:00, urgently tell Gethin.
  ? 'Smoke: lights on everywhere, doors unlocked'
  : When there is smoke, turn on all the lights, then unlock the doors.
  ? Any leak shuts the stopcock
  : When there is a leak, close the stopcock.
  ? stopcock closed while we're on holiday
  : While we are on holiday, keep the stopcock closed.
  ? 'Holiday mode: corner lamp on at dusk, off at half ten'
  : At sunset, if the “Holiday Mode” is on, turn on the corner lamp. At 22:30, if the “Holiday Mode” is on, turn off the corner lamp.
  ? In holiday mode the heating stays at 10
  : While the “holiday mode” is on, keep the heating at 10.
  ? Hen house door must be shut by dark
  : At sunset, close the “Hen house door”.
  ? Hen house door shouldn't be open after sunset
  : While it is between sunset and sunrise, never let the “Hen house door” be open.
  ? Don't open the hen house before 7am even if it's light
  : While it is between 00:00 and 07:00, never let the “hen house” be open.
  ? Greenhouse vent open above 25, shut below 20
  : When the Greenhouse is above 25, open the Greenhouse vent. When the Greenhouse is below 20, close the Greenhouse vent.
  ? Greenhouse heater keeps it above 5
  : Use the Greenhouse heater to keep the temperature above 5.
  ? Extractor on with the bathroom light, off 10 mins after
  : When the bathroom light turns on, turn on the Extractor, then wait 10 minutes, then turn off the Extractor.
  ? Dehumidifier only runs when the back door is shut
  : While the back door is not closed, never let the Dehumidifier be on.
  ? 'Velux open and it starts raining: announce it'
  : When it starts raining, if the Velux is open, announce it.
  ? Electric blanket on at 9.30pm, off by midnight at the latest
  : At 21:30, turn on the Electric blanket. At 00:00, turn off the Electric blanket.
  ? Big light and telly never on together - big light loses
  : '? gives way'
  ? Night light off at 7am unless it's the weekend
  : At 07:00, if it is not the weekend, turn off the “Night light”.
  ? Porch light stays on till everyone's home
  : While someone is away from home, keep the Porch light on.
  ? Curtains shut at dusk, open at 8 (9 at weekends)
  : At sunset, close the Curtains. At 08:00, if it is a weekday, open the Curtains. At 09:00, if it is the weekend, open the Curtains.
  ? Hoover weekdays at 11 if the house is empty
  : At 11:00 am, if everyone is away from home and it is a weekday, start the vacuum cleaning.
  ? No hoovering while Gethin's in
  : While Gethin is at home, never let the vacuum be cleaning.
  ? If the hoover's going and someone comes home, send it back
  : When someone arrives home, if the hoover is running, dock the hoover.
  ? Speaker volume down to 20 at 9pm
  : '? which'
  ? Tumble dryer done, tell Sian. Not at night though.
  : When the Tumble dryer has finished, if it is not between 22:00 and 06:00, tell Sian.
  ? Washing done -> announce (only if someone's in)
  : When the Washing has finished, if someone is at home, announce it.
  ? Nuki locks itself 5 mins after the front door closes
  : When the front door closes, wait 5 minutes, then lock the Nuki.
  ? Front door never unlocked longer than 10 mins after dark
  : While it is between sunset and sunrise, never let the Front door be unlocked for more than 10 minutes.
  ? Remind Osian about the dishwasher at 6pm every day
  : At 18:00, tell Osian “the dishwasher”.
  ? 'Sunday 7pm: tell everyone "bins tonight"'
  : At 19:00, if it is Sunday, tell everyone “bins tonight”.
  ? Could the porch light come on when I get back? Only after dark obviously
  : When I arrive home, if it is between sunset and sunrise, turn on the porch light.
  ? We're in bed by 11 so everything downstairs off at 11.30
  : At 23:30, turn off everything in the downstairs.
  ? It gets dark by 4 in winter, so corner lamp on at sunset
  : At sunset, turn on the corner lamp.
  ? The yard light annoys next door. Off by 11pm.
  : At 23:00, turn off the yard light.
