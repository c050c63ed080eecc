# Model-labelled. Each rule, and its reading in a home of tests/cases; "?" is a question, with its kind.
style: helpers, calendars and buttons
home: rules_real
rules:
  ? Announce "Cleats" 30 minutes before anything on the Family calendar with soccer in the title.
  : At 30 minutes before the start of an event called “soccer” in the Family calendar, announce “Cleats”.
  ? At 7 pm the night before a pickup on the Trash Pickup calendar, tell me which bin has to go out.
  : At 19:00, if there is an event in the Trash Pickup calendar tomorrow, tell me which one.
  ? If the meds haven't been taken by 9 am, text me with a Done button that ticks it off.
  : At 09:00, if the meds taken is not on, ask me, with a button “Done” to turn on the meds taken.
  ? When I leave work, send me a notification with a "Warm it up" button. Tapping it sets the thermostat to 70.
  : When I leave work, ask me, with a button “Warm it up” to set the thermostat to 70.
  ? Once the space heater has been on for two hours, ask me with Keep and Stop buttons. Turn it off if I choose Stop or haven't answered within ten minutes.
  : When the space heater has been on for 2 hours, ask me, with a button “Keep” to do nothing, with a button “Stop” to turn off the space heater, and with no answer after 10 minutes turn off the space heater.
  ? When the dishwasher finishes, add one to Dishwasher Cycles and send me the new total.
  : When the dishwasher has finished, raise the Dishwasher Cycles by 1, then tell me the state of the Dishwasher Cycles.
  ? Tell me when somebody changes the temperature on the thermostat itself, as opposed to through the app.
  : When the temperature is changed by hand, tell me.
  ? Check the forecast at 9 each night, and when tomorrow's low is below 20, tell me.
  : At 21:00, if the “tomorrow's low” is below 20, tell me.
  ? Meds Taken 8pm, turn on the sofa lamp.
  : At 20:00, if the Meds Taken is on, turn on the sofa lamp.
  ? At the wake time, turn on the bedside lamp.
  : At the time in the “Toddler Wake Time”, turn on the bedside lamp.
  ? Open the garage door if the smoke alarm goes off. Any time that goes off, turn on the hallway light too.
  : When there is smoke, open the garage door. When there is smoke, turn on the hallway light.
