# What a model might fill in for a rule, and what must come of it in the house of tests/cases/rules: words of the
# description ("means"), of a question for the user ("asks"), or of the check that fails ("fault"). Model-labelled.
- rule: Back door open 3 minutes, thermostat goes off.
  when: [{what: binary_sensor.back_door, is: open, minutes: 3}]
  do: [{action: turn_off, what: climate.thermostat}]
  means: [Back Door is open for 3 minutes, turn off Thermostat]
- rule: Half an hour before sunset on weekdays, living room lamp to 30%.
  when: [{what: time, is: sunset-30}]
  while: [{what: days, is: mon to fri}]
  do: [{action: turn_on, what: light.living_room_lamp, value: 30%}]
  means: [30 minutes before sunset, weekday, Living Room Lamp to 30%]
- rule: Any leak, and Marcus and I hear at once.
  when: [{what: every.binary_sensor.moisture, is: "on"}]
  do: [{action: alert, what: "me, person.marcus", value: A leak}]
  means: [Kitchen Sink Leak Sensor, Water Heater Leak Sensor, urgently, Dana, Marcus]
- rule: An empty house needs no space heater.
  while: [{what: everyone, is: away}]
  do: [{action: turn_off, what: switch.space_heater}]
  means: [away, whenever Office Space Heater is on]
- rule: Nights are for the porch light.
  while: [{what: time, is: "22:00 to 06:00"}]
  do: [{action: turn_on, what: light.front_porch}]
  means: ["between 22:00 and 06:00", turn off Front Porch Light, 'the model chose "22:00 to 06:00"']
- rule: Back door lock shut from 10 pm to 6 am.
  while: [{what: time, is: "22:00 to 06:00"}]
  do: [{action: lock, what: lock.back_door}]
  means: [to pass through first, once Back Door]
- rule: 74 is the most for the thermostat.
  when: [{what: climate.thermostat, is: setpoint above 74}]
  do: [{action: set, what: climate.thermostat, value: "74"}]
  means: [set temperature of Thermostat is above 74]
- rule: Thermostat 62 from November to February.
  while: [{what: months, is: nov to feb}]
  do: [{action: set, what: climate.thermostat, value: "62"}]
  means: [1 November to 29 February, set Thermostat to 62]
- rule: Doorbell, then wait 2 minutes, then say so in the kitchen.
  when: [{what: binary_sensor.doorbell, is: "on"}]
  do: [{action: wait, what: "", minutes: 2}, {action: announce, what: Kitchen, value: The bell rang}]
  means: [wait 2 minutes, in Kitchen]
- rule: Friday nights from 11 pm to 2 am, back door opening lights the backyard string lights for ten minutes.
  when: [{what: binary_sensor.back_door, is: open}]
  while: [{what: days, is: fri}, {what: time, is: "23:00 to 02:00"}]
  do: [{action: turn_on, what: light.backyard_string_lights, minutes: 10}]
  means: [starting on a Friday, for 10 minutes]
- rule: Basement humidity over 60, dehumidifier.
  while: [{what: sensor.basement_humidity, is: above 60}]
  do: [{action: turn_on, what: switch.dehumidifier}]
  means: [turn on Basement Dehumidifier, it stops again below]
- rule: Never the space heater with the office window open.
  when: [{what: binary_sensor.office_window, is: open}]
  while: [{what: binary_sensor.space_heater, is: "on"}]
  do: [{action: turn_off, what: switch.space_heater}]
  means: [While Office Window is open, whenever Office Space Heater is on]

- rule: Garage door open for 2 hours, tell me.
  when: [{what: cover.garage_door, is: open, minutes: 120}]
  while: [{what: time, is: sunset to sunrise}]
  do: [{action: notify, what: me, value: Still open}]
  asks: tied this to "sunset to sunrise"
- {rule: Pool heater on at 7., question: "Which device heats the pool?", asks: heats the pool}
- rule: The lamp comes on at 7 pm.
  when: [{what: time, is: "19:00"}]
  do: [{action: turn_on, what: light.living_room_lamp}]
  asks: the words fit others too
- rule: Tell me about the mailbox opening.
  when: [{what: binary_sensor.freezer_door, is: open}]
  do: [{action: notify, what: me, value: Mail}]
  asks: the words don't name it

- rule: Pool heater on at 7.
  when: [{what: time, is: "07:00"}]
  do: [{action: turn_on, what: switch.pool_heater}]
  fault: no "switch.pool_heater"
- rule: Coffee maker on at 7.
  when: [{what: time, is: seven}]
  do: [{action: turn_on, what: switch.coffee_maker}]
  fault: not a time
- rule: Coffee maker on at 7.
  when: [{what: time, is: "07:00"}]
  do: [{action: lock, what: switch.coffee_maker}]
  fault: can't do "lock"
- rule: Coffee maker on at 7, Saturdays.
  when: [{what: time, is: "07:00"}]
  do: [{action: turn_on, what: switch.coffee_maker}]
  fault: says "Saturdays"
- rule: Coffee maker on at 7, for twenty minutes.
  when: [{what: time, is: "07:00"}]
  do: [{action: turn_on, what: switch.coffee_maker}]
  fault: says 20
- rule: Coffee maker on at 7, guest mode permitting.
  when: [{what: time, is: "07:00"}]
  do: [{action: turn_on, what: switch.coffee_maker}]
  fault: names input_boolean.guest_mode
- rule: Coffee maker on at 7, and remind me.
  when: [{what: time, is: "07:00"}]
  do: [{action: turn_on, what: switch.coffee_maker}]
  fault: says "remind"
- rule: Doorbell, then the entryway light.
  when: [{what: binary_sensor.doorbell, is: loud}]
  do: [{action: turn_on, what: light.entryway}]
  fault: can't be "loud"
- rule: Thermostat 200 at 7.
  when: [{what: time, is: "07:00"}]
  do: [{action: set, what: climate.thermostat, value: "200"}]
  fault: from 45 to 95
- rule: Front door lock open with anyone home.
  while: [{what: anyone, is: home}]
  do: [{action: unlock, what: lock.front_door}]
  fault: opens or unlocks needs a "when"
- {rule: Be nice., when: [{what: time, is: "07:00"}], do: [], fault: must end with an action}
