from rl import *
import datetime
H='''
Foyer/First Floor: light.stoop|Stoop Light|off; light.foyer|Foyer Pendant|off|d; lock.front_lock|Front Door Lock|locked; bs.front_door|Front Door|off|door; bs.doorbell|Doorbell|off; bs.foyer_motion|Foyer Motion|off|motion; sensor.lock_battery|Front Door Lock Battery|80|battery; alarm_control_panel.alarm|Security System|disarmed
Garage/First Floor: cover.garage_door|Garage Door|closed|garage; light.garage_light|Garage Light|off; bs.garage_motion|Garage Motion|off|motion; switch.ev_charger|EV Charger|off; sensor.garage_temp|Garage Temperature|55|temperature
Utility Room/First Floor: bs.heater_leak|Water Heater Leak Sensor|off|moisture; valve.water_main|Main Water Valve|open; sensor.washer_power|Washer Power|1|power; bs.dryer|Dryer Running|off|running; switch.dehumidifier|Dehumidifier|off; sensor.utility_humidity|Utility Room Humidity|48|humidity; sensor.sump_power|Sump Pump Power|0|power; switch.sump|Sump Pump|on
Kitchen/Second Floor: light.island|Island Pendants|off|d; light.under_cabinet|Under-Cabinet Lights|off|d; switch.espresso|Espresso Machine|off; bs.dishwasher|Dishwasher Running|off|running; bs.fridge_door|Refrigerator Door|off|door; sensor.wine_temp|Wine Cooler Temperature|54|temperature; bs.sink_leak|Kitchen Sink Leak Sensor|off|moisture; bs.smoke|Smoke Detector|off|smoke; media_player.kitchen_speaker|Kitchen Speaker|idle|0.3
Living Room/Second Floor: light.arc|Arc Lamp|off|d; media_player.tv|Living Room TV|off|tv_placeholder; cover.living_shades|Living Room Shades|open|shade; switch.fireplace|Gas Fireplace|off; climate.thermostat|Thermostat|heat|69 68; vacuum.roomba|Roomba|docked; bs.balcony_door|Balcony Door|off|door; light.stairs|Stairway Light|off|d; bs.stairs_motion|Stairway Motion|off|motion
Study/Third Floor: light.desk|Desk Lamp|off|d; switch.space_heater|Space Heater|off; bs.study_occ|Study Occupancy|off|occupancy; sensor.co2|Study CO2|600|carbon_dioxide; bs.study_window|Study Window|off|window; light.study_reading|Reading Lamp|off
Primary Bedroom/Third Floor: light.bed_reading|Reading Lamp|off; cover.bed_shades|Bedroom Shades|closed|shade; fan.purifier|Air Purifier|off; sensor.pm|Bedroom PM2.5|6|pm25; switch.humidifier|Bedroom Humidifier|off; sensor.bed_humidity|Bedroom Humidity|42|humidity; media_player.bed_speaker|Bedroom Speaker|idle|0.2
Primary Bathroom/Third Floor: fan.exhaust|Bathroom Exhaust Fan|off; light.vanity|Vanity Light|off|d; switch.towel|Towel Warmer|off; sensor.bath_humidity|Bathroom Humidity|45|humidity
Roof Deck/Roof: light.string|Roof Deck String Lights|off; lock.roof_lock|Roof Door Lock|locked; bs.roof_door|Roof Door|off|door; switch.heat_cable|Gutter Heat Cable|off; sensor.outdoor|Outdoor Temperature|52|temperature; cover.awning|Roof Deck Awning|closed|awning; bs.rain|Rain Sensor|off|moisture
-: input_boolean.guest_mode|Guest Mode|off; input_boolean.vacation|Vacation Mode|off
'''.replace('tv_placeholder','{device_class: tv}')
R='''
sun: The stoop light should be on from sunset until sunrise and off during the day.
sunset -> stoop=on && sunrise -> stoop=off
Mon 15:00; u sunset-40m; N; u sunset+10m; e stoop=on; u sunrise-40m; e stoop=on; u sunrise+15m; e stoop=off

lock: The front door must never remain unlocked for more than ten minutes.
front_lock=unlocked@10 -> front_lock=locked
Tue 14:00; s front_lock=unlocked; w 8m; N; w 4m; e front_lock=locked

duration: Because it is a fire hazard, the space heater may run for at most 90 minutes at a time.
space_heater=on@90 -> space_heater=off
Wed 09:00; g study_occ=on; s space_heater=on; w 85m; N; w 8m; e space_heater=off
Wed 09:00; s space_heater=on; w 60m; s space_heater=off; w 5m; s space_heater=on; w 50m; N

presence: The gas fireplace is never to be left burning in an empty house.
empty fireplace=on ? empty -> fireplace=off
Sat 18:00; g fireplace=on; s miriam=not_home; w 20m; N; s theo=not_home; w 12m; e fireplace=off

schedule: On weekdays, the espresso machine should be on between 6:15 and 8:30 a.m.
06:15 ? #wd -> espresso=on && 08:30 ? #wd -> espresso=off
Tue 06:00; u 06:12; N; u 06:18; e espresso=on; u 08:25; e espresso=on; u 08:34; e espresso=off
Sat 06:00; u 09:00; N

question: The skylight should be closed whenever it is raining.
There is no skylight.

motion: Motion on the stairway should bring the stairway light on. It should go off again once there has been no motion for three minutes.
stairs_motion=on -> stairs=on && stairs_motion=off@3 -> stairs=off
Mon 21:00; w 5m; N; s stairs_motion=on; e stairs=on; s stairs_motion=off; w 2m; s stairs_motion=on; w 20s; s stairs_motion=off; w 2m; e stairs=on; w 2m; e stairs=off

safety: A leak at the water heater must shut the main water valve immediately, and both of us must be notified.
heater_leak=on -> water_main=closed !miriam !theo
Thu 03:00; w 5m; N; s heater_leak=on; w 10s; e water_main=closed; P miriam theo

appliance: I would like a notification on my phone once the dryer has finished.
dryer=off -> !miriam
Sun 11:00; s dryer=on; w 45m; N; s dryer=off; w 6m; P miriam

threshold: Keep the dehumidifier running while the utility room humidity is above 60 percent, and let it stop once the humidity is below 50 percent.
utility_humidity>60 -> dehumidifier=on && utility_humidity<50 -> dehumidifier=off
Mon 10:00; s utility_humidity=57; w 10m; N; s utility_humidity=64; w 6m; e dehumidifier=on; s utility_humidity=55; w 10m; e dehumidifier=on; s utility_humidity=47; w 6m; e dehumidifier=off

night: Between 10 p.m. and 6 a.m., the garage door should not stand open for longer than five minutes.
garage_door=open@5 ? 22:00-06:00 -> garage_door=closed && 22:00 ? garage_door=open -> garage_door=closed
Tue 23:00; s garage_door=open; w 7m; e garage_door=closed
Wed 02:00; s garage_door=open; w 3m; N; w 4m; e garage_door=closed
Wed 14:00; s garage_door=open; w 30m; N

battery: Theo is responsible for batteries, so he should be notified if the front door lock battery falls below 25 percent.
lock_battery<25 -> !theo
Mon 12:00; s lock_battery=30; w 1h; N; s lock_battery=22; w 10m; P theo

presence: The security system should be armed in away mode whenever neither of us is home, unless guest mode is on.
empty ? guest_mode=off -> alarm=armed_away
Mon 08:00; s theo=not_home; w 20m; N; s miriam=not_home; w 12m; e alarm=armed_away
Mon 08:00; g guest_mode=on; s theo=not_home miriam=not_home; w 30m; N

limit: The thermostat is never to be set higher than 73 degrees. If someone exceeds that, return it to 73.
thermostat.temperature>73 -> thermostat.temperature=73
Mon 19:00; s thermostat.temperature=72; w 5m; N; s thermostat.temperature=78; w 2m; e thermostat.temperature=73..73

question: The reading lamp should be switched off at 11:30 every night.
Two lamps are named Reading Lamp, in the study and the bedroom.

interlock: The space heater may only run while the study window is closed.
study_window=on space_heater=on ? study_window=on space_heater=on -> space_heater=off
Tue 10:00; s space_heater=on; w 10m; N; s study_window=on; w 4m; e space_heater=off
Tue 10:00; g study_window=on; s space_heater=on; w 4m; e space_heater=off

schedule: The bedroom shades open at 6:45 a.m. on weekdays and at 8:30 a.m. on weekends.
06:45 ? #wd -> bed_shades=open && 08:30 ? #we -> bed_shades=open
Thu 06:30; u 06:42; N; u 06:48; e bed_shades=open
Sun 06:30; u 08:25; N; u 08:33; e bed_shades=open

sun: For privacy, the living room shades should be lowered twenty minutes after sunset.
sunset+20 -> living_shades=closed
Wed 17:00; u sunset+15m; N; u sunset+25m; e living_shades=closed

left_open: We should both be notified if the refrigerator door is ever left open for more than two minutes.
fridge_door=on@2 -> !miriam !theo
Fri 18:00; s fridge_door=on; w 1m; s fridge_door=off; w 5m; N; s fridge_door=on; w 3m; P miriam theo

announce: The doorbell should be announced on the speakers, except between 9 p.m. and 8 a.m.
doorbell=on ? 08:00-21:00 -> say
Sat 13:00; s doorbell=on; A
Sat 22:30; s doorbell=on; w 1m; N
Sun 06:30; s doorbell=on; w 1m; N

safety: In the event of smoke, the stairway light and the foyer pendant must come on and the gas fireplace must be shut off.
smoke=on -> stairs=on foyer=on fireplace=off
Mon 22:00; g fireplace=on; w 5m; N; s smoke=on; w 10s; e stairs=on foyer=on fireplace=off

presence: Whoever gets home first after dark should find the foyer pendant on.
first ? dark -> foyer=on
Tue 21:30; g miriam=not_home theo=not_home; s theo=home; w 1m; e foyer=on
Tue 13:00; g miriam=not_home theo=not_home; s miriam=home; w 5m; N

threshold: The gutter heat cable should be on when the outdoor temperature is below 34 degrees and off otherwise.
outdoor<34 -> heat_cable=on && outdoor>34 -> heat_cable=off
Mon 01:00; s outdoor=38; w 15m; N; s outdoor=29; w 12m; e heat_cable=on; s outdoor=42; w 12m; e heat_cable=off

question: The house should feel calm and uncluttered when we return from work.
Nothing testable is named.

schedule: Electricity is cheapest overnight, so the EV charger should be switched on at 11 p.m. and off at 5 a.m.
23:00 -> ev_charger=on && 05:00 -> ev_charger=off
Wed 22:00; u 22:55; N; u 23:05; e ev_charger=on; u 04:55; e ev_charger=on; u 05:05; e ev_charger=off

appliance: The washer is finished when its power has stayed under 5 watts for three minutes after a cycle. Please notify Theo at that point.
washer_power<5@3 -> !theo
Sat 09:00; w 10m; s washer_power=450; w 25m; s washer_power=2; w 1m; s washer_power=380; w 20m; N; s washer_power=1; w 5m; P theo

vacuum: The Roomba should clean at 10 a.m. on Mondays and Thursdays, provided that nobody is home.
10:00 ? #mon,thu empty -> roomba=cleaning
Thu 09:50; g miriam=not_home theo=not_home; u 10:03; e roomba=cleaning
Mon 09:50; g miriam=not_home; u 10:20; N
Tue 09:50; g miriam=not_home theo=not_home; u 10:20; N

vacuum: I dislike the noise, so the Roomba should return to its dock as soon as I arrive home.
miriam=home ? roomba=cleaning -> roomba=returning
Mon 17:00; g miriam=not_home theo=not_home roomba=cleaning; s theo=home; w 5m; N; s miriam=home; w 2m; e roomba=returning|docked

limit: The kitchen speaker's volume must not exceed 60 percent.
kitchen_speaker.volume_level>0.6 -> kitchen_speaker.volume_level=0.6
Fri 19:00; g kitchen_speaker=playing; s kitchen_speaker.volume_level=0.5; w 2m; N; s kitchen_speaker.volume_level=0.85; w 1m; e kitchen_speaker.volume_level=0.5..0.6

duration: The towel warmer does not need to stay on for longer than 45 minutes.
towel=on@45 -> towel=off
Tue 06:30; s towel=on; w 42m; N; w 6m; e towel=off

threshold: The bathroom exhaust fan should run for as long as the bathroom humidity exceeds 70 percent.
bath_humidity>70 -> exhaust=on && bath_humidity<70 -> exhaust=off
Tue 07:00; s bath_humidity=62; w 5m; N; s bath_humidity=83; w 3m; e exhaust=on; w 20m; e exhaust=on; s bath_humidity=50; w 16m; e exhaust=off

away: I want to be notified if the front door opens while both of us are away.
front_door=on ? empty -> !miriam
Wed 11:00; g miriam=not_home theo=not_home; s front_door=on; w 30s; P miriam
Wed 11:00; g miriam=not_home; s front_door=on; w 2m; N

question: Please notify me as soon as the mail has been delivered.
There is no mailbox sensor.

lock: Both the front door and the roof door are to be locked at 10:30 every night.
22:30 -> front_lock=locked roof_lock=locked
Fri 22:00; g front_lock=unlocked roof_lock=unlocked; u 22:27; N; u 22:33; e front_lock=locked roof_lock=locked

interlock: The awning must never be left open in the rain.
rain=on awning=open ? rain=on -> awning=closed
Sat 14:00; s awning=open; w 10m; N; s rain=on; w 3m; e awning=closed

motion: The garage light should come on with motion in the garage and stay on until the garage has been still for ten minutes.
garage_motion=on -> garage_light=on && garage_motion=off@10 -> garage_light=off
Thu 18:00; w 2m; N; s garage_motion=on; e garage_light=on; w 15m; e garage_light=on; s garage_motion=off; w 8m; e garage_light=on; w 4m; e garage_light=off

motion: The desk lamp should not be left on once the study has been unoccupied for fifteen minutes.
study_occ=off@15 -> desk=off
Mon 15:00; g study_occ=on desk=on; w 30m; s study_occ=off; w 13m; N; w 4m; e desk=off

threshold: If the wine cooler stays above 62 degrees for half an hour, Theo needs to know.
wine_temp>62@30 -> !theo
Sun 12:00; s wine_temp=65; w 20m; s wine_temp=56; w 30m; N; s wine_temp=66; w 33m; T theo

night: Out of consideration for the neighbors, the roof deck string lights must stay off between 11 p.m. and 6 a.m.
23:00 string=on ? 23:00-06:00 -> string=off
Fri 21:00; s string=on; u 22:55; N; u 23:04; e string=off
Sat 01:00; s string=on; w 2m; e string=off

climate: The thermostat should be set to 62 when the last person leaves and to 69 when the first person returns.
empty -> thermostat.temperature=62 && first -> thermostat.temperature=69
Mon 08:00; s miriam=not_home; w 20m; N; s theo=not_home; w 12m; e thermostat.temperature=62..62; w 2h; s miriam=home; w 3m; e thermostat.temperature=69..69

climate: We do not wish to heat the street. The thermostat should be turned off if the balcony door has been open for five minutes.
balcony_door=on@5 -> thermostat=off
Sat 11:00; s balcony_door=on; w 3m; s balcony_door=off; w 10m; N; s balcony_door=on; w 7m; e thermostat=off

media: While the television is playing after sunset, the island pendants should be off.
tv=playing sunset ? tv=playing dark -> island=off
Thu 21:00; g island=on; s tv=playing; w 1m; e island=off
Sat 13:00; g island=on; s tv=playing; w 5m; N

question: The air purifier should be adjusted as appropriate.
No condition or setting is given.

reminder: Every Tuesday at 8 p.m., Theo should receive a reminder to take the bins out to the alley, unless vacation mode is on.
20:00 ? #tue vacation=off -> !theo
Tue 19:50; u 20:03; T theo
Tue 19:50; g vacation=on; u 20:10; N
Wed 19:50; u 20:10; N

safety: The sump pump must always be switched on. If it is ever turned off, turn it back on and notify me.
sump=off -> sump=on !miriam
Wed 16:00; w 10m; N; s sump=off; w 2m; e sump=on; P miriam

appliance: The end of a dishwasher cycle should be announced, but only if someone is home to hear it.
dishwasher=off ? occupied -> say
Sun 14:00; g theo=not_home; s dishwasher=on; w 90m; N; s dishwasher=off; w 6m; A
Sun 14:00; g theo=not_home miriam=not_home; s dishwasher=on; w 90m; s dishwasher=off; w 10m; N

motion: From midnight to 5 a.m., motion in the foyer should turn the foyer pendant on at only 15 percent.
foyer_motion=on ? 00:00-05:00 -> foyer.brightness=38
Tue 02:00; w 3m; N; s foyer_motion=on; e foyer=on foyer.brightness=35..41
Tue 13:00; s foyer_motion=on; w 1m; e foyer=off

threshold: Carbon dioxide in the study above 1,200 ppm warrants a notification to me, but only while the study is occupied.
co2>1200 study_occ=on ? co2>1200 study_occ=on -> !miriam
Wed 10:00; g study_occ=on; s co2=1050; w 15m; N; s co2=1350; w 6m; P miriam
Wed 10:00; s co2=1350; w 15m; N

away: While vacation mode is on, the arc lamp should be on from sunset until 10:45 p.m. so that the house looks occupied.
sunset ? vacation=on -> arc=on && 22:45 ? vacation=on -> arc=off
Thu 17:00; g vacation=on miriam=not_home theo=not_home; u sunset+10m; e arc=on; u 22:40; e arc=on; u 22:50; e arc=off
Thu 17:00; u 23:00; N

question: The shades should be halfway down at the usual time.
Two sets of shades, and no time is given.

presence: Theo would like to be notified when I get home, unless he is already here.
miriam=home ? theo!home -> !theo
Mon 18:00; g miriam=not_home theo=not_home; s miriam=home; w 3m; P theo
Mon 18:00; g miriam=not_home; s miriam=home; w 5m; N

safety: Neither leak sensor should ever report water without an announcement being made.
heater_leak=on sink_leak=on -> say
Mon 12:00; w 5m; N; s sink_leak=on; w 10s; A
Mon 03:00; s heater_leak=on; w 10s; A

interlock: The under-cabinet lights should follow the island pendants, going on and off with them.
island=on -> under_cabinet=on && island=off -> under_cabinet=off
Mon 18:00; w 2m; N; s island=on; w 5s; e under_cabinet=on; w 10m; s island=off; w 5s; e under_cabinet=off

question: The driveway gate must be closed by nine each evening.
There is no gate.

lock: The roof door should lock itself two minutes after it has been closed.
roof_door=off@2 -> roof_lock=locked
Sat 16:00; g roof_lock=unlocked roof_door=on; w 10m; N; s roof_door=off; w 1m; N; w 2m; e roof_lock=locked
'''
build('/tmp/team/fresh/rules4',H,True,dict(latitude=41.92,longitude=-87.65,time_zone='America/Chicago',monday=datetime.date(2027,4,12),people=['Miriam','Theo']),R)
