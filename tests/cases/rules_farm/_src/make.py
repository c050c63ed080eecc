from rl import *
import datetime
H='''
Porch/Downstairs: light.porch|Porch Light|off; lock.front_lock|Front Door Nuki|locked; bs.front_door|Front Door|off|door; bs.bell|Doorbell|off; sensor.nuki_battery|Nuki Battery|70|battery
Kitchen/Downstairs/Cegin: light.kitchen|Kitchen Spots|off|d; bs.kitchen_motion|Kitchen Motion|off|motion; switch.slow_cooker|Slow Cooker|off; bs.dishwasher|Dishwasher Running|off|running; media_player.radio|Kitchen Radio|idle|0.3; bs.smoke|Smoke Alarm|off|smoke; sensor.smoke_battery|Smoke Alarm Battery|85|battery
Boot Room/Downstairs/Utility: lock.back_lock|Back Door Lock|locked; bs.back_door|Back Door|off|door; light.boot|Boot Room Light|off; bs.boot_motion|Boot Room Motion|off|motion; sensor.washer|Washing Machine Power|0|power; bs.tumble|Tumble Dryer Running|off|running; bs.leak|Washing Machine Leak Sensor|off|moisture; valve.stopcock|Stopcock|open; switch.dehum|Dehumidifier|off; sensor.boot_humidity|Boot Room Humidity|58|humidity; switch.iron|Iron Plug|off
Front Room/Downstairs/Lounge: light.big|Big Light|off|d; switch.corner_lamp|Corner Lamp|off; light.fairy|Fairy Lights|off; media_player.telly|Telly|off|{device_class: tv}; cover.curtains|Front Room Curtains|open|curtain; climate.heating|Heating|heat|19 18; bs.co|Carbon Monoxide Alarm|off|carbon_monoxide; vacuum.hoover|Hoover|docked
Landing/Upstairs: light.landing|Landing Light|off|d; bs.landing_motion|Landing Motion|off|motion; switch.immersion|Immersion Heater|off
Bathroom/Upstairs: light.bathroom|Bathroom Light|off; fan.extractor|Extractor Fan|off; sensor.bath_humidity|Bathroom Humidity|55|humidity; switch.towel|Towel Rail|off
Main Bedroom/Upstairs: switch.blanket|Electric Blanket|off; light.main_bedside|Bedside Lamp|off; bs.velux|Velux Window|off|window
Osian's Room/Upstairs: switch.xbox|Xbox Plug|off; media_player.osian_speaker|Osian's Speaker|idle|0.3; light.osian_bedside|Bedside Lamp|off
Mali's Room/Upstairs: light.night|Night Light|off; switch.straighteners|Straighteners|off; sensor.mali_temp|Mali's Room Temperature|18|temperature; switch.mali_heater|Mali's Heater|off
Garden/Outside: light.yard|Yard Light|off; bs.yard_motion|Yard Motion|off|motion; cover.coop|Hen House Door|closed; bs.gate|Field Gate|off|opening; sensor.outside|Outside Temperature|9|temperature; bs.rain|Rain Sensor|off|moisture; sensor.oil|Oil Tank Level|55|{unit_of_measurement: "%"}; valve.hose|Garden Hose Tap|closed
Shed/Outside: switch.freezer|Chest Freezer Plug|on; sensor.freezer_temp|Chest Freezer Temperature|-19|temperature; bs.shed_door|Shed Door|off|door; light.shed|Shed Light|off
Greenhouse/Outside: switch.gh_heater|Greenhouse Heater|off; sensor.gh_temp|Greenhouse Temperature|12|temperature; cover.vent|Greenhouse Vent|closed|window
-: input_boolean.holiday|Holiday Mode|off; input_boolean.washing_out|Washing On The Line|off
'''
R='''
sun: Hens shut in half an hour after sunset, every night. We're not feeding that fox again.
sunset+30 -> coop=closed
Mon 15:00; g coop=open; u sunset+24m; N; u sunset+36m; e coop=closed

sun: hen house door open at sunrise
sunrise -> coop=open
Tue 04:00; u sunrise-15m; N; u sunrise+10m; e coop=open

duration: Immersion NEVER on for more than an hour, it costs a fortune
immersion=on@60 -> immersion=off
Wed 17:00; s immersion=on; w 56m; N; w 7m; e immersion=off

duration: Straighteners get 20 mins max. Mali this means you
straighteners=on@20 -> straighteners=off
Thu 07:20; s straighteners=on; w 18m; N; w 4m; e straighteners=off
Thu 07:20; s straighteners=on; w 12m; s straighteners=off; w 2m; s straighteners=on; w 12m; N

night: No Xbox between 10pm and 7am.
22:00 xbox=on ? 22:00-07:00 -> xbox=off
Mon 20:00; s xbox=on; u 21:55; e xbox=on; u 22:04; e xbox=off
Tue 01:00; s xbox=on; w 2m; e xbox=off
Tue 16:00; s xbox=on; w 20m; N

question: Keep it nice and cwtchy in the evenings
No testable meaning.

lock: Back door locked by 10 every night please, someone always forgets
22:00 -> back_lock=locked
Wed 20:00; g back_lock=unlocked; u 21:30; N; u 22:03; e back_lock=locked

presence: Last one out, both doors get locked.
empty -> front_lock=locked back_lock=locked
Sat 10:00; g front_lock=unlocked back_lock=unlocked; s sian=not_home gethin=not_home osian=not_home; w 20m; N; s mali=not_home; w 12m; e front_lock=locked back_lock=locked

presence: iron can't be on if there's nobody in
empty iron=on ? empty -> iron=off
Mon 08:00; g iron=on osian=not_home mali=not_home; s gethin=not_home; w 15m; N; s sian=not_home; w 12m; e iron=off

motion: Boot room light on when someone walks in, off again after 5 mins of no movement
boot_motion=on -> boot=on && boot_motion=off@5 -> boot=off
Tue 21:00; w 2m; N; s boot_motion=on; e boot=on; s boot_motion=off; w 4m; s boot_motion=on; w 10s; s boot_motion=off; w 4m; e boot=on; w 2m; e boot=off

motion: Yard light only comes on for movement when it's dark. Off after 2 minutes of nothing moving.
yard_motion=on ? dark -> yard=on && yard_motion=off@2 -> yard=off
Wed 22:00; s yard_motion=on; e yard=on; s yard_motion=off; w 1m; e yard=on; w 2m; e yard=off
Wed 12:00; s yard_motion=on; w 1m; s yard_motion=off; w 5m; N

motion: For loo trips (11pm to 6am) movement on the landing should put the landing light on at 20%, not full blast
landing_motion=on ? 23:00-06:00 -> landing.brightness=51
Thu 03:00; w 2m; N; s landing_motion=on; e landing=on landing.brightness=48..54
Thu 23:30; s landing_motion=on; e landing=on landing.brightness=48..54
Thu 12:00; s landing_motion=on; w 20s; e landing=off

threshold: Don't let the greenhouse freeze - heater on under 3 degrees, off again once it's over 6
gh_temp<3 -> gh_heater=on && gh_temp>6 -> gh_heater=off
Mon 01:00; s gh_temp=4; w 10m; N; s gh_temp=2; w 6m; e gh_heater=on; s gh_temp=5; w 10m; e gh_heater=on; s gh_temp=7.5; w 6m; e gh_heater=off

threshold: greenhouse vent should be open while it's above 25 in there and shut the rest of the time
gh_temp>25 -> vent=open && gh_temp<25 -> vent=closed
Sat 11:00; s gh_temp=22; w 10m; N; s gh_temp=28; w 11m; e vent=open; s gh_temp=19; w 11m; e vent=closed

threshold: Gethin wants a text when the oil's down below 20%
oil<20 -> !gethin
Tue 12:00; s oil=24; w 1h; N; s oil=18; w 15m; P gethin

question: bedside lamp off by half nine on school nights
Two lamps are named Bedside Lamp.

safety: Any water under the washing machine = stopcock off and tell everyone!!
leak=on -> stopcock=closed !
Fri 14:00; w 5m; N; s leak=on; w 10s; e stopcock=closed; T sian gethin osian mali

safety: If the smoke alarm goes I want the landing light and the kitchen spots on so we can see to get out
smoke=on -> landing=on kitchen=on
Sun 03:00; w 5m; N; s smoke=on; w 10s; e landing=on kitchen=on

safety: Carbon monoxide alarm must always be shouted out on the speakers, doesn't matter what time it is
co=on -> say
Mon 02:30; w 5m; N; s co=on; w 10s; A
Mon 15:00; s co=on; w 10s; A

appliance: Ping me when the washing's done (machine drops under 4W for 5 mins) or it sits there going musty
washer<4@5 -> !sian
Sat 09:00; w 10m; s washer=1800; w 20m; s washer=2; w 2m; s washer=300; w 30m; N; s washer=1; w 7m; P sian

appliance: Emptying the dishwasher is Osian's job so message him when it finishes
dishwasher=off -> !osian
Sun 15:00; s dishwasher=on; w 80m; N; s dishwasher=off; w 6m; P osian

appliance: announce when the tumble dryer's finished but not after 9pm or before 7am
tumble=off ? 07:00-21:00 -> say
Sat 14:00; s tumble=on; w 50m; N; s tumble=off; w 6m; A
Sat 21:30; s tumble=on; w 50m; s tumble=off; w 10m; N
Sun 04:00; s tumble=on; w 50m; s tumble=off; w 10m; N

battery: smoke alarm battery under 15% - tell me BEFORE it starts chirping
smoke_battery<15 -> !sian
Wed 11:00; s smoke_battery=19; w 1h; N; s smoke_battery=12; w 10m; T sian

battery: Nuki battery shouldn't get below 30 without Gethin getting a message
nuki_battery<30 -> !gethin
Thu 12:00; s nuki_battery=35; w 1h; N; s nuki_battery=27; w 10m; P gethin

question: Rayburn to be turned down overnight
There is no Rayburn in the home.

limit: Heating does not go above 21. Put a jumper on.
heating.temperature>21 -> heating.temperature=21
Mon 18:00; s heating.temperature=20.5; w 5m; N; s heating.temperature=25; w 2m; e heating.temperature=19..21

limit: Osian's speaker 50% tops, the walls are not that thick
osian_speaker.volume_level>0.5 -> osian_speaker.volume_level=0.5
Fri 17:00; g osian_speaker=playing; s osian_speaker.volume_level=0.45; w 2m; N; s osian_speaker.volume_level=0.9; w 1m; e osian_speaker.volume_level=0.4..0.5

schedule: Heating down to 15 at half ten at night, back up to 19 at 6am
22:30 -> heating.temperature=15 && 06:00 -> heating.temperature=19
Tue 22:00; u 22:26; N; u 22:34; e heating.temperature=15..15; u 05:55; e heating.temperature=15..15; u 06:04; e heating.temperature=19..19

schedule: towel rail 6.30-8am, weekdays only
06:30 ? #wd -> towel=on && 08:00 ? #wd -> towel=off
Fri 06:15; u 06:27; N; u 06:33; e towel=on; u 07:56; e towel=on; u 08:04; e towel=off
Sun 06:15; u 08:30; N

schedule: Mali's night light stays on from 8pm right through to 7 in the morning
20:00 -> night=on && 07:00 -> night=off
Wed 19:30; u 19:56; N; u 20:04; e night=on; u 06:55; e night=on; u 07:05; e night=off

sun: Corner lamp on from sunset till 11, it's gloomy in there otherwise
sunset -> corner_lamp=on && 23:00 -> corner_lamp=off
Thu 15:00; u sunset-40m; N; u sunset+10m; e corner_lamp=on; u 22:55; e corner_lamp=on; u 23:05; e corner_lamp=off

sun: front room curtains shut at sunset unless we're on holiday mode
sunset ? holiday=off -> curtains=closed
Fri 15:00; u sunset-30m; N; u sunset+10m; e curtains=closed
Fri 15:00; g holiday=on; u sunset+45m; N

question: Tell me if the dog gets out
Nothing tracks a dog.

left_open: Field gate open more than 5 mins, me and Gethin both need to know (SHEEP)
gate=on@5 -> !sian !gethin
Sat 11:00; s gate=on; w 3m; s gate=off; w 10m; N; s gate=on; w 7m; T sian gethin

night: Nobody should be in the shed between 11pm and 5am so if that door opens then, buzz Gethin's phone
shed_door=on ? 23:00-05:00 -> !gethin
Tue 23:40; s shed_door=on; w 30s; P gethin
Wed 03:00; s shed_door=on; w 30s; P gethin
Wed 18:00; s shed_door=on; w 5m; N

keep_on: Chest freezer plug stays ON. Always. There's half a lamb in there.
freezer=off -> freezer=on
Mon 13:00; w 10m; N; s freezer=off; w 2m; e freezer=on

threshold: let me know if the chest freezer's been warmer than -12 for 20 minutes
freezer_temp>-12@20 -> !sian
Tue 13:00; s freezer_temp=-9; w 12m; s freezer_temp=-17; w 20m; N; s freezer_temp=-8; w 23m; T sian

weather: If it starts raining and the washing's on the line, announce it so somebody runs
rain=on ? washing_out=on -> say
Sat 13:00; g washing_out=on; s rain=on; w 1m; A
Sat 13:00; s rain=on; w 5m; N

weather: Velux open + raining = message me
rain=on velux=on ? rain=on velux=on -> !sian
Sun 12:00; s velux=on; w 10m; N; s rain=on; w 3m; P sian
Sun 12:00; s rain=on; w 10m; N; s velux=on; w 3m; P sian

question: heater off when it's warm enough
Several heaters, and no temperature is given.

threshold: Extractor needs to be going whenever the bathroom's over 75% humidity, and it can stop under 65. Black mould is back.
bath_humidity>75 -> extractor=on && bath_humidity<65 -> extractor=off
Mon 07:00; s bath_humidity=70; w 5m; N; s bath_humidity=88; w 3m; e extractor=on; s bath_humidity=70; w 10m; e extractor=on; s bath_humidity=58; w 6m; e extractor=off

interlock: No point the dehumidifier running with the back door open. Switch it off if the door's been open 3 mins.
back_door=on@3 -> dehum=off
Sat 10:00; g dehum=on; s back_door=on; w 1m; s back_door=off; w 5m; N; s back_door=on; w 5m; e dehum=off

interlock: Immersion off whenever the tumble dryer starts, the two together trip the fuse box
tumble=on -> immersion=off
Sun 10:00; g immersion=on; w 5m; N; s tumble=on; w 30s; e immersion=off

presence: I like to know when Mali's got home, just on weekdays
mali=home ? #wd -> !sian
Tue 15:50; g mali=not_home sian=not_home; s mali=home; w 3m; P sian
Sat 15:50; g mali=not_home sian=not_home; s mali=home; w 5m; N
Tue 15:50; g osian=not_home mali=not_home sian=not_home; s osian=home; w 5m; N

presence: Porch light on for anyone coming home in the dark
sian=home gethin=home osian=home mali=home ? dark -> porch=on
Fri 22:00; g osian=not_home; s osian=home; w 30s; e porch=on
Fri 21:00; g gethin=not_home sian=not_home; s gethin=home; w 30s; e porch=on
Fri 13:00; g osian=not_home; s osian=home; w 5m; N

presence: first one back to an empty house, heating goes to 20
first -> heating.temperature=20
Wed 16:00; g sian=not_home gethin=not_home osian=not_home mali=not_home; s osian=home; w 3m; e heating.temperature=20..20
Wed 16:00; g sian=not_home; s sian=home; w 5m; N

presence: Telly and radio don't need to entertain an empty house, turn them off once we've all gone
empty -> telly=off radio=off
Sun 10:00; g telly=playing radio=playing; s sian=not_home osian=not_home mali=not_home; w 15m; N; s gethin=not_home; w 12m; e telly=off radio=off

question: Garage door shut at night please
There is no garage door.

reminder: Bins!! Remind Gethin Wednesdays at 7pm
19:00 ? #wed -> !gethin
Wed 18:50; u 18:57; N; u 19:03; T gethin
Thu 18:50; u 19:10; N

vacuum: Hoover goes round at 11am Tues and Fri, unless Gethin's home (he's on nights and needs his sleep)
11:00 ? #tue,fri gethin!home -> hoover=cleaning
Fri 10:50; g gethin=not_home; u 11:03; e hoover=cleaning
Tue 10:50; u 11:15; N
Wed 10:50; g gethin=not_home; u 11:15; N

duration: hose tap shouldn't be left running longer than half an hour, we're on a meter now
hose=open@30 -> hose=closed
Sat 17:00; s hose=open; w 27m; N; w 5m; e hose=closed

night: Electric blanket's not to be on past midnight
00:00 -> blanket=off
Thu 22:00; s blanket=on; u 23:50; N; u 00:04; e blanket=off

media: big light off when the telly starts playing, nobody likes the big light
telly=playing -> big=off
Sat 20:00; g big=on; w 5m; N; s telly=playing; w 1m; e big=off

question: Lights to do the same as they did at Nain's
No testable meaning.

interlock: Mali's heater is only allowed on while her room's under 20 degrees
mali_temp>20 mali_heater=on ? mali_temp>20 -> mali_heater=off
Mon 19:00; s mali_heater=on; w 10m; N; s mali_temp=21.5; w 6m; e mali_heater=off
Mon 19:00; g mali_temp=22 ; s mali_heater=on; w 6m; e mali_heater=off
'''.replace('22 ;','22;')
build('/tmp/team/fresh/rules5',H,False,dict(latitude=52.59,longitude=-3.85,time_zone='Europe/London',monday=datetime.date(2027,10,11),people=['Sian','Gethin','Osian','Mali']),R)
