# Model-labelled. Each rule, and its reading in a home of tests/cases; "?" is a question, with its kind.
style: doors described, which are not to be opened
home: rules
rules:
  ? Back door unlocked after 11pm, text Marcus
  : When the Back door is unlocked, if it is between 23:00 and 06:00, tell Marcus.
  ? Back door unlocked after 11pm, porch light on
  : When the Back door is unlocked, if it is between 23:00 and 06:00, turn on the porch light.
  ? Garage door open after 10pm, tell me
  : When the Garage door is open, if it is between 22:00 and 06:00, tell me.
  ? garage open between 1 and 5am - hallway light on
  : When the garage is open, if it is between 01:00 and 05:00, turn on the hallway light.
  ? TV on after 11pm, text me
  : When the TV is on, if it is between 23:00 and 06:00, tell me.
  ? Front door unlocked at midnight, lock it
  : At 00:00, if the Front door is unlocked, lock the Front door.
  ? garage opens after dark, porch light on
  : When the garage opens, if it is between sunset and sunrise, turn on the porch light.
  ? front door unlocks at night, hallway light on
  : When the front door becomes unlocked, if it is between 22:00 and 06:00, turn on the hallway light.
  ? Back door unlocked overnight. Tell me.
  : When the Back door is unlocked, if it is between 22:00 and 06:00, tell me.
  ? Alarm disarmed in the night. Wake me.
  : When the Alarm is disarmed, if it is between 22:00 and 06:00, urgently tell me.
  ? Garage open at 10pm, text me
  : At 22:00, if the Garage is open, tell me.
  ? Open the garage door after dark and the porch light goes on for 5 minutes.
  : When the garage door opens, if it is between sunset and sunrise, turn on the porch light for 5 minutes.
  ? Open the back door at night and I get a text.
  : When the back door opens, if it is between 22:00 and 06:00, tell me.
  ? Leave the garage door open for 10 minutes and I get a text.
  : When the garage door has been open for 10 minutes, tell me.
  ? At night, open the front door and the hallway light turns on at 10%.
  : When the front door opens, if it is between 22:00 and 06:00, turn on the hallway light at 10%.
  ? Between 10 pm and 6 am, unlock the back door and you get a notification.
  : When the back door becomes unlocked, if it is between 22:00 and 06:00, tell everyone.
  ? Unlock the front door and the entryway light comes on.
  : When the front door becomes unlocked, turn on the entryway light.
  ? Open the shades at 7 am and the coffee maker should come on.
  : At 07:00, open the shades, then turn on the coffee maker.
  ? garage opens at 7:30 am weekdays
  : At 07:30, if it is a weekday, open the garage.
  ? front door unlocked 3pm tuesdays, locked 5pm
  : At 15:00, if it is Tuesday, unlock the front door. At 17:00, if it is Tuesday, lock the front door.
  ? front door unlocks when Ellie gets home
  : When Ellie arrives home, unlock the front door.
  ? Ellie home -> front door unlocked, entryway light on
  : When Ellie arrives home, unlock the front door, then turn on the entryway light.
  ? alarm disarmed at 6am, coffee maker on
  : '? unread'
  ? garage left open overnight -> text me
  : When the garage is open, if it is between 22:00 and 06:00, tell me.
  ? heater left on at night, text me
  : When the heater is on, if it is between 22:00 and 06:00, tell me.
  ? 'Open garage after 10pm: text me'
  : When the garage is open, if it is between 22:00 and 06:00, tell me.
  ? 'Open door while away: alert'
  : '? which'
  ? Open garage door after dark -> porch light on
  : When the garage door is open, if it is between sunset and sunrise, turn on the porch light.
  ? 'unlock front door after sunset: entryway light on'
  : '? unread'
  ? Disarm before 6am, hallway light on
  : '? unread'
  ? alarm off before 6am -> hallway light on
  : When the alarm is off, if it is between 00:00 and 06:00, turn on the hallway light.
  ? alarm off overnight, text me
  : When the alarm is off, if it is between 22:00 and 06:00, tell me.
  ? Were the front door to unlock at night, tell me.
  : '? unread'
  ? Open the garage door in the morning.
  : '? time'
