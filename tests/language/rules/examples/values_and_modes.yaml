# Model-labelled. Each rule, and its reading in a home of tests/cases; "?" is a question, with its kind.
style: values, modes and timers
home: rules_real
rules:
  ? When the side door opens, tell me who's home.
  : When the side door opens, tell me who is home.
  ? When a door opens while we're away, tell me which door and when.
  : When any door opens, if everyone is away from home, tell me which one and the time.
  ? Every morning at 7 tell me the temperature outside and in the nursery.
  : At 07:00, tell me the state of the outside temperature and the state of the temperature in the nursery.
  ? At 9 pm tell me how many windows are open.
  : At 21:00, if any windows are open, tell me which one.
  ? Ask me at 10 pm whether to lock up. If I say yes lock the doors; if I say no, ask again in half an hour.
  : At 22:00, ask me, with a button “Lock” to lock the doors, with a button “No” to ask again after 30 minutes.
  ? When the garage has been open 15 minutes, ask Theo if he wants it closed.
  : When the garage has been open for 15 minutes, ask Theo, with a button “Close” to close the garage, with a button “Leave it” to do nothing.
  ? Start the pantry timer when the pantry door opens and cancel it when it closes.
  : When the pantry door opens, start the pantry timer. When the pantry door closes, stop the pantry timer.
  ? When the pantry door closes, cancel the pantry timer.
  : When the pantry door closes, stop the pantry timer.
  ? When the mode leaves Away, turn on the sofa lamp.
  : When the “mode” is not “Away”, turn on the sofa lamp.
  ? If the house mode is anything but Away, turn on the sofa lamp at sunset.
  : At sunset, if the “house mode” is not “Away”, turn on the sofa lamp.
  ? When Comfort Temperature changes, set the thermostat to it.
  : When the Comfort Temperature is changed, set the thermostat to the value of the Comfort Temperature.
  ? Start the coffee maker at 6:30 am on workdays, and at 8 am on days off.
  : At 06:30, if it is a workday, start the coffee maker. At 08:00, if it is not a workday, start the coffee maker.
  ? If there's nothing on the Family calendar today, turn on the sofa lamp at 9 am.
  : At 09:00, if there is not an event in the Family calendar today, turn on the sofa lamp.
  ? When motion is detected in a room, turn on that room's lights.
  : In each room, when there is motion in that room, turn on the lights in that room.
  ? If the space heater gets turned on by anything other than an automation, tell me.
  : When the space heater turns on by a person, tell me.
  ? When Theo leaves, check if it's dark, and if so text me.
  : When Theo leaves home, if it is dark, tell me.
  ? When Theo leaves, don't do anything if I'm away, otherwise let me know.
  : When Theo leaves home, if I am at home, tell me.
  ? Turn on the lawn sprinklers at 6 am for however long Comfort Temperature says.
  : '? unread'
