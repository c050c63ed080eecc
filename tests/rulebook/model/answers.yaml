# What a model might answer for a rule, and what must come of it in the house of tests/cases/rules: words of the
# description ("means"), of a warning ("warns"), of a question for the user ("asks"), or of what the model is told
# ("fault"). A "form" is what the first release stored. Model-labelled.
- rule: Nights are for the porch light.
  sentences: While it is between 22:00 and 06:00, keep the Front Porch Light on.
  means: the model chose "22:00"
- rule: Should there be flooding, Marcus and I hear at once.
  sentences: When there is a leak anywhere, urgently tell me and Marcus.
  means: Water Heater Leak Sensor
- rule: Whoever beats the others home gets the entryway light.
  sentences: When the first person arrives home, turn on the Entryway Light.
  means: turn on Entryway Light
- rule: Java at a quarter to seven, for the sake of our 2 kids.
  sentences: At 06:45, turn on the Coffee Maker.
  remarks: [for the sake of our 2 kids]
  means: the model took this to be about Coffee Maker
- rule: Coffee maker on at 7, and off when we are done.
  sentences: At 07:00, turn on the Coffee Maker.
  means: turn on Coffee Maker
  warns: says "off"
- rule: Coffee maker on at 7, and switch it off later.
  sentences: At 07:00, turn on the Coffee Maker.
  remarks: [switch it off later]
  means: turn on Coffee Maker
  warns: left out "switch it off later"
- rule: Coffee maker at 7 if Dana isn't in.
  sentences: At 07:00, if Dana is at home, turn on the Coffee Maker.
  means: turn on Coffee Maker
  warns: isn
- {rule: "Coffee maker on at 7, Saturdays.", sentences: "At 07:00, turn on the Coffee Maker.", means: "07:00", warns: Saturdays}
- {rule: "Coffee maker on at 7, and remind me.", sentences: "At 07:00, turn on the Coffee Maker.", means: "07:00", warns: remind}

- {rule: "Coffee maker on at 7, for twenty minutes.", sentences: "At 07:00, turn on the Coffee Maker.", asks: says 20}
- {rule: "Coffee maker on at 7, guest mode permitting.", sentences: "At 07:00, turn on the Coffee Maker.", asks: names Guest Mode}
- {rule: The lamp comes on at 7 pm., sentences: "At 19:00, turn on the Living Room Lamp.", asks: as well as Living Room Lamp}
- {rule: The lamp comes on at 7 pm., sentences: "At 19:00, turn on the lamp.", asks: Which do you mean}
- rule: Garage door open for 2 hours, tell me.
  sentences: When the Garage Door has been open for 2 hours, if it is between sunset and sunrise, tell me.
  asks: no sign of "sunset"
- {rule: Pool pump on at 7., sentences: "", question: "Which device is the pump?", asks: Which device is the pump}
- {rule: Pool pump on at 7., sentences: "At 07:00, turn on the Pool Pump.", fault: Pool Pump}
- {rule: Coffee maker on at 7., sentences: "At 07:00, frobnicate the Coffee Maker.", asks: A model read this as}

- rule: Back door open 3 minutes, thermostat goes off.
  form: {when: [{what: binary_sensor.back_door, is: open, minutes: 3}], while: [], do: [{action: turn_off, what: climate.thermostat}]}
  means: Back Door is open for 3 minutes
- rule: Half an hour before sunset on weekdays, living room lamp to 30%.
  form: {when: [{what: time, is: sunset-30}], while: [{what: days, is: mon to fri}], do: [{action: turn_on, what: light.living_room_lamp, value: 30%}]}
  means: 30 minutes before sunset
- rule: Any leak, and Marcus and I hear at once.
  form: {when: [{what: every.binary_sensor.moisture, is: 'on'}], while: [], do: [{action: alert, what: 'me, person.marcus', value: A leak}]}
  means: Kitchen Sink Leak Sensor
- rule: An empty house needs no space heater.
  form: {when: [], while: [{what: everyone, is: away}], do: [{action: turn_off, what: switch.space_heater}]}
  means: away
- rule: Nights are for the porch light.
  form: {when: [], while: [{what: time, is: '22:00 to 06:00'}], do: [{action: turn_on, what: light.front_porch}]}
  means: between 22:00 and 06:00
- rule: Back door lock shut from 10 pm to 6 am.
  form: {when: [], while: [{what: time, is: '22:00 to 06:00'}], do: [{action: lock, what: lock.back_door}]}
  means: to pass through first
- rule: 74 is the most for the thermostat.
  form: {when: [{what: climate.thermostat, is: setpoint above 74}], while: [], do: [{action: set, what: climate.thermostat, value: '74'}]}
  means: set temperature of Thermostat is above 74
- rule: Thermostat 62 from November to February.
  form: {when: [], while: [{what: months, is: nov to feb}], do: [{action: set, what: climate.thermostat, value: '62'}]}
  means: 1 November to 29 February
- rule: Doorbell, then wait 2 minutes, then say so in the kitchen.
  form: {when: [{what: binary_sensor.doorbell, is: 'on'}], while: [], do: [{action: wait, what: '', minutes: 2}, {action: announce, what: Kitchen, value: The bell rang}]}
  means: wait 2 minutes
- rule: Friday nights from 11 pm to 2 am, back door opening lights the backyard string lights for ten minutes.
  form: {when: [{what: binary_sensor.back_door, is: open}], while: [{what: days, is: fri}, {what: time, is: '23:00 to 02:00'}], do: [{action: turn_on, what: light.backyard_string_lights, minutes: 10}]}
  means: starting on a Friday
- rule: Basement humidity over 60, dehumidifier.
  form: {when: [], while: [{what: sensor.basement_humidity, is: above 60}], do: [{action: turn_on, what: switch.dehumidifier}]}
  means: turn on Basement Dehumidifier
