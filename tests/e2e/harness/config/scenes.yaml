- id: movie_night
  name: Movie Night
  entities:
    light.living_room: {state: "on", brightness: 30}
    switch.reading_lamp: "off"
    cover.living_room_blinds: closed
- id: good_night
  name: Good Night
  entities:
    light.living_room: "off"
    light.kitchen: "off"
    light.hall: "off"
    light.bedside_lamp: {state: "on", brightness: 60}
    cover.bedroom_curtains: closed
    lock.front_door: locked
    lock.back_door: locked
