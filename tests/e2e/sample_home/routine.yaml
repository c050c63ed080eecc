# The household's days, from which past.py makes up a week of history.
# A scene starts within a quarter of an hour of `at`, on the given days (0 is Monday) or else daily.
# Each step is [minutes into the scene, entity, state]. A fourth item is the minutes until it changes back.
- at: "06:50"
  steps:
    - [0, light.bedside_lamp, "on", 25]
    - [4, binary_sensor.landing_motion, "on", 1]
    - [5, light.bathroom, "on", 20]
    - [8, sensor.bathroom_humidity, "78"]
    - [14, sensor.bathroom_humidity, "86"]
    - [30, sensor.bathroom_humidity, "66"]
    - [55, sensor.bathroom_humidity, "52"]
    - [26, cover.bedroom_curtains, open]
    - [28, binary_sensor.landing_motion, "on", 1]
    - [29, binary_sensor.hall_motion, "on", 1]
    - [30, binary_sensor.kitchen_motion, "on", 22]
    - [30, light.kitchen, "on", 35]
    - [31, switch.coffee_machine, "on", 40]
    - [40, cover.living_room_blinds, open]
- at: "08:15"
  days: [0, 1, 2, 3, 4]
  steps:
    - [0, binary_sensor.hall_motion, "on", 3]
    - [2, lock.front_door, unlocked, 2]
    - [2.5, binary_sensor.front_door, "on", 0.5]
    - [6, person.maya, not_home]
- at: "09:05"
  days: [0, 2, 4]
  steps:
    - [0, binary_sensor.landing_motion, "on", 1]
    - [1, binary_sensor.office_occupancy, "on", 200]
    - [1, light.desk_lamp, "on", 470]
    - [5, switch.office_heater, "on", 150]
    - [120, binary_sensor.office_window, "on", 20]
    - [205, binary_sensor.kitchen_motion, "on", 25]
    - [240, binary_sensor.office_occupancy, "on", 230]
- at: "09:00"
  days: [1, 3]
  steps:
    - [0, binary_sensor.garage_motion, "on", 3]
    - [0, light.garage, "on", 4]
    - [1, cover.garage_door, open, 3]
    - [6, person.thom, not_home, 450]
    - [458, cover.garage_door, open, 35]
    - [459, binary_sensor.garage_motion, "on", 2]
- at: "10:30"
  days: [2, 5]
  steps:
    - [0, sensor.washing_machine_power, "160"]
    - [6, sensor.washing_machine_power, "1950"]
    - [24, sensor.washing_machine_power, "140"]
    - [70, sensor.washing_machine_power, "520"]
    - [82, sensor.washing_machine_power, "0"]
    - [95, lock.back_door, unlocked, 25]
    - [96, binary_sensor.back_door, "on", 14]
- at: "13:30"
  days: [5, 6]
  steps:
    - [0, binary_sensor.hall_motion, "on", 4]
    - [3, lock.front_door, unlocked, 2]
    - [3.5, binary_sensor.front_door, "on", 1]
    - [8, person.thom, not_home, 160]
    - [8.2, person.maya, not_home, 160]
    - [170, lock.front_door, unlocked, 90]
    - [170.5, binary_sensor.front_door, "on", 1]
    - [171, binary_sensor.hall_motion, "on", 3]
- at: "17:50"
  days: [0, 1, 2, 3, 4]
  steps:
    - [0, person.maya, home]
    - [2, lock.front_door, unlocked, 45]
    - [2.5, binary_sensor.front_door, "on", 0.5]
    - [3, binary_sensor.hall_motion, "on", 2]
    - [3, light.hall, "on", 30]
- at: "18:40"
  steps:
    - [0, binary_sensor.kitchen_motion, "on", 50]
    - [0, light.kitchen, "on", 75]
    - [70, binary_sensor.living_room_motion, "on", 10]
    - [70, light.living_room, "on", 160]
    - [72, cover.living_room_blinds, closed]
    - [80, media_player.living_room_tv, playing, 120]
    - [85, switch.reading_lamp, "on", 144]
    - [150, binary_sensor.living_room_motion, "on", 4]
    - [231, binary_sensor.hall_motion, "on", 1]
    - [232, binary_sensor.landing_motion, "on", 2]
    - [234, light.bathroom, "on", 10]
    - [236, cover.bedroom_curtains, closed]
    - [236, light.bedside_lamp, "on", 35]
- at: "02:40"
  days: [1, 5]
  steps:
    - [0, binary_sensor.landing_motion, "on", 1]
    - [1, light.bathroom, "on", 3]
