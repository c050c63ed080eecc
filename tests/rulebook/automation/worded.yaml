# Model-labelled. Rules in the home of tests/cases/rules_real, each with a scenario in that set's format.
? When the side door opens, turn the nursery speaker down to 10% for a minute, then put it back where it was.
: |
  at Mon 08:00; set binary_sensor.side_door=on; expect media_player.sonos_one_2.volume_level=0.1
  set binary_sensor.side_door=off; set binary_sensor.side_door=on; wait 2m; expect media_player.sonos_one_2.volume_level=0.45
? When the side door opens, put the sofa lamp and the desk lamp at 100% for two minutes and then put them back as they were.
: |
  at Mon 08:00; given light.office_desk=on light.office_desk.brightness=51; set binary_sensor.side_door=on
  expect light.hue_color_lamp_3=on light.office_desk.brightness=255
  wait 3m; expect light.hue_color_lamp_3=off light.office_desk=on light.office_desk.brightness=50..52
? When the mailbox opens, tell whoever is home.
: at Mon 08:00; given person.nora=not_home; set binary_sensor.mailbox_contact=on; expect notified theo
? When Theo or I get to work, message the other one.
: at Mon 08:00; set person.theo=Work; expect notified nora saying theo; set person.nora=Work; expect notified theo saying nora
? When two or more windows are open at once, turn off the thermostat.
: |
  at Mon 08:00; set binary_sensor.mbr_window=on; expect nothing
  set binary_sensor.office_window_contact=on; expect climate.ecobee=off
? If somebody changes the thermostat by hand, text me what they set it to.
: |
  at Mon 08:00; set climate.ecobee.temperature=70 by automation; expect nothing
  set climate.ecobee.temperature=75; expect notified nora saying 75
? Whenever the house mode changes, tell me the new mode.
: at Mon 08:00; set input_select.house_mode=Party; expect notified nora saying party
? When the pantry door opens, start the pantry timer. If the timer is cancelled, tell Theo.
: |
  at Mon 08:00; set binary_sensor.0x00158d0007e1a2b3_contact=on; expect timer.pantry=active; forbid told
  set timer.pantry=idle; expect notified theo saying cancelled
? Tell me if the nursery gets more than 4 degrees colder than the office.
: |
  at Mon 08:00; set sensor.atc_4f21_temperature=66; expect nothing
  set sensor.atc_4f21_temperature=65; expect notified nora saying 65 70
? At 10 pm, if Juniper isn't plugged in, remind me and say how much charge Juniper has.
: at Mon 21:59; wait 2m; expect notified nora saying 71
? At 8 pm, if tomorrow's low is going to be under 36, warn me and include the low.
: at Mon 19:59; given weather.forecast_home.tomorrow="sunny 31..50"; wait 2m; expect notified nora saying 31
? Scanning the pill box tag marks the meds as taken. If it was already on, warn me.
: |
  at Mon 08:00; scan tag.pill_box; expect input_boolean.meds_taken=on; forbid told
  wait 1m; scan tag.pill_box; expect notified nora
? If the garage door has been open for 10 minutes, ask me whether to close it, with Close and Leave Open buttons.
: at Mon 08:00; set cover.ratgdo_door=open; wait 11m; tap leave; wait 1m; expect cover.ratgdo_door=open
? When we have all left, ask me "Vacuum now?" Yes starts Dusty. If I don't answer within 10 minutes, forget it.
: at Mon 08:00; set person.*=not_home; wait 6m; expect notified nora saying vacuum; tap yes; expect vacuum.roborock_s7=cleaning
? When an automation turns on the sofa lamp, turn it off 10 minutes later. If a person turned it on, leave it alone.
: |
  at Mon 08:00; set light.hue_color_lamp_3=on; wait 15m; expect light.hue_color_lamp_3=on; set light.hue_color_lamp_3=off
  set light.hue_color_lamp_3=on by automation; wait 11m; expect light.hue_color_lamp_3=off
? At 6 am, change the house mode from Night to Home.
: at Mon 05:59; given input_select.house_mode=Party; wait 2m; expect nothing
? Fade the bedside lamp up to full over the 20 minutes before Toddler Wake Time.
: at Mon 06:20; until 06:35; expect light.hue_ambiance_lamp_1.brightness=90..170; until 06:46; expect light.hue_ambiance_lamp_1.brightness=255
? When the house mode changes from Night to Home, turn on the coffee maker.
: |
  at Mon 06:00; given input_select.house_mode=Away; set input_select.house_mode=Home; expect nothing
  set input_select.house_mode=Night; set input_select.house_mode=Home; expect switch.kasa_plug_1=on
? Tell me if the fridge temp hasn't changed for two hours.
: |
  at Mon 06:00; set sensor.h5075_2a1c_temperature=38; wait 90m; set sensor.h5075_2a1c_temperature=39; wait 90m; expect nothing
  wait 31m; expect notified nora saying 39
? When I change the Comfort Temperature, set the thermostat to the new value.
: at Mon 06:00; set input_number.comfort_temp=73; expect climate.ecobee.temperature=73
? When the 3D printer has been on for 2 hours, ask me if I'm still printing. If I say no or don't answer in 5 minutes, turn it off.
: at Mon 06:00; set switch.tasmota_2=on; wait 121m; expect notified nora saying printing; tap no; expect switch.tasmota_2=off
? Turn the thermostat off while the office window is open, and put it back as it was when the window shuts.
: |
  at Mon 08:00; given climate.ecobee=cool; set binary_sensor.office_window_contact=on; expect climate.ecobee=off
  set binary_sensor.office_window_contact=off; expect climate.ecobee=cool
? When the office window opens, turn the thermostat off. Turn it back on when it shuts, but only if this rule turned it off.
: |
  at Mon 08:00; set binary_sensor.office_window_contact=on; expect climate.ecobee=off
  set binary_sensor.office_window_contact=off; expect climate.ecobee=heat; set climate.ecobee=off
  set binary_sensor.office_window_contact=on; set binary_sensor.office_window_contact=off; expect climate.ecobee=off
? When the side door opens, turn on the sofa lamp and the desk lamp until it closes, then put them back as they were.
: |
  at Mon 08:00; given light.office_desk=on; set binary_sensor.side_door=on; expect light.hue_color_lamp_3=on
  set binary_sensor.side_door=off; expect light.hue_color_lamp_3=off light.office_desk=on
? Ten minutes after the mailbox opens, tell me if the side door is open.
: |
  at Mon 08:00; given binary_sensor.side_door=on; set binary_sensor.mailbox_contact=on; wait 5m
  set binary_sensor.side_door=off; wait 10m; expect nothing
  set binary_sensor.mailbox_contact=off; set binary_sensor.mailbox_contact=on; set binary_sensor.mailbox_contact=off
  wait 5m; set binary_sensor.side_door=on; wait 6m; expect notified nora
? When the mailbox opens, if the side door is open, wait 10 minutes, then tell me.
: |
  at Mon 08:00; given binary_sensor.side_door=on; set binary_sensor.mailbox_contact=on; wait 5m
  set binary_sensor.side_door=off; wait 10m; expect nothing
? When the mailbox opens, turn the sofa lamp off if it's on, and turn it on if it's off.
: |
  at Mon 08:00; set binary_sensor.mailbox_contact=on; expect light.hue_color_lamp_3=on
  set binary_sensor.mailbox_contact=off; set binary_sensor.mailbox_contact=on; expect light.hue_color_lamp_3=off
? When the side door opens, tell me who's home.
: at Mon 08:00; set binary_sensor.side_door=on; expect notified nora saying theo home
? Two minutes after the side door opens, turn on the coffee maker.
: at Mon 08:00; set binary_sensor.side_door=on; set binary_sensor.side_door=off; wait 3m; expect switch.kasa_plug_1=on
? Turn on the sofa lamp at sunset or 11 pm, whichever is later.
: at Mon 14:00; until 22:58; expect nothing; until 23:02; expect light.hue_color_lamp_3=on
