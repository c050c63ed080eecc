# Sentences written by a model; expectations model-labelled.
category: music
tests:
- sentences: [Pause the music]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_changes:
    media_player.kitchen: {state: paused}
- sentences: [Stop the music]
  context_device: v_office
  context_now: 2026-10-17 15:40
  expect_changes:
    media_player.kitchen: {state: paused}
  also_accept:
  - expect_changes:
      media_player.kitchen: {state: idle}
- sentences: [Turn it up a bit]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_changes:
    media_player.kitchen:
      attributes:
        volume_level: {min: 0.31, max: 0.5}
- sentences: [Volume 20 percent]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_changes:
    media_player.kitchen:
      attributes: {volume_level: 0.2}
- sentences: [The kitchen music is too loud]
  context_device: v_living
  context_now: 2026-10-17 15:40
  expect_changes:
    media_player.kitchen:
      attributes:
        volume_level: {min: 0.05, max: 0.29}
- sentences: [Skip this one]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_changes:
    media_player.kitchen:
      attributes: {media_track: 5}
- sentences: [Go back to the previous song]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_changes:
    media_player.kitchen:
      attributes: {media_track: 3}
- sentences: ['Who sings this?']
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_response: [tragically hip]
- sentences: ['What''s playing in the kitchen?']
  context_device: v_office
  context_now: 2026-10-17 15:40
  expect_response: [bobcaygeon]
- sentences: [Shuffle the music]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_changes:
    media_player.kitchen:
      attributes: {shuffle: true}
- sentences: [Put this song on repeat]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_changes:
    media_player.kitchen:
      attributes: {repeat: one}
- sentences: [Put on CBC Radio One]
  context_device: v_bed
  context_now: 2026-10-17 15:40
  ignore_changes:
    media_player.bedroom: [source]
  expect_changes:
    media_player.bedroom:
      state: playing
      attributes:
        media_title: {has: cbc radio one}
- sentences: [Play some Joni Mitchell]
  context_device: v_living
  context_now: 2026-10-17 15:40
  expect_changes:
    media_player.living_room:
      state: playing
      attributes:
        media_title: {has: joni mitchell}
- sentences: [Play my Cottage Weekend playlist out on the deck]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  ignore_changes:
    media_player.sonos_move: [source]
  expect_changes:
    media_player.sonos_move:
      state: playing
      attributes:
        media_title: {has: cottage weekend}
- sentences: [Play this in the living room too]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_changes:
    media_player.kitchen:
      attributes:
        group_members: [media_player.kitchen, media_player.living_room]
    media_player.living_room:
      state: playing
      attributes:
        group_members: [media_player.kitchen, media_player.living_room]
        media_title: Bobcaygeon
        media_artist: The Tragically Hip
        media_track: 4
- sentences: [Group all the Sonos speakers with the kitchen]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_changes:
    media_player.kitchen:
      attributes:
        group_members: [media_player.bedroom, media_player.kitchen, media_player.living_room, media_player.sonos_move]
    media_player.living_room:
      state: playing
      attributes:
        group_members: [media_player.bedroom, media_player.kitchen, media_player.living_room, media_player.sonos_move]
        media_title: Bobcaygeon
        media_artist: The Tragically Hip
        media_track: 4
    media_player.bedroom:
      state: playing
      attributes:
        group_members: [media_player.bedroom, media_player.kitchen, media_player.living_room, media_player.sonos_move]
        media_title: Bobcaygeon
        media_artist: The Tragically Hip
        media_track: 4
    media_player.sonos_move:
      state: playing
      attributes:
        group_members: [media_player.bedroom, media_player.kitchen, media_player.living_room, media_player.sonos_move]
        media_title: Bobcaygeon
        media_artist: The Tragically Hip
        media_track: 4
- sentences: [Take the living room out of the group]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  setup:
    media_player.kitchen:
      attributes:
        group_members: [media_player.kitchen, media_player.living_room]
    media_player.living_room:
      state: playing
      attributes:
        group_members: [media_player.kitchen, media_player.living_room]
        media_title: Bobcaygeon
        media_artist: The Tragically Hip
        media_track: 4
  ignore_changes:
    media_player.living_room: [media_title, media_artist]
  expect_changes:
    media_player.living_room:
      state: idle
      attributes:
        group_members: [media_player.living_room]
    media_player.kitchen:
      attributes:
        group_members: [media_player.kitchen]
- sentences: [Start the music again]
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  setup:
    media_player.kitchen: {state: paused}
  expect_changes:
    media_player.kitchen: {state: playing}
- sentences: ['Mute the music, I''m on the phone']
  context_device: v_kitchen
  context_now: 2026-10-17 15:40
  expect_changes:
    media_player.kitchen:
      attributes: {is_volume_muted: true}
  also_accept:
  - expect_changes:
      media_player.kitchen: {state: paused}
- sentences: [Turn the TV down]
  context_device: v_living
  context_now: 2026-10-17 15:40
  setup:
    media_player.lg_webos_tv_oled55c2pua:
      state: playing
      attributes: {source: Crave}
    media_player.kitchen: {state: idle}
  expect_changes:
    media_player.lg_webos_tv_oled55c2pua:
      attributes:
        volume_level: {min: 0.03, max: 0.175}
- sentences: [Switch the TV to CBC Gem]
  context_device: v_living
  context_now: 2026-10-17 15:40
  setup:
    media_player.lg_webos_tv_oled55c2pua:
      state: playing
      attributes: {source: Crave}
    media_player.kitchen: {state: idle}
  expect_changes:
    media_player.lg_webos_tv_oled55c2pua:
      attributes: {source: CBC Gem}
- sentences: [Set the bass to 4]
  context_device: v_living
  context_now: 2026-10-17 15:40
  expect_changes:
    number.living_room_bass: {state: '4.0'}
