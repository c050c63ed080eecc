# An invented home. The cases are model-written and model-labelled.
category: music
tests:
- sentences: [Play some Fleetwood Mac]
  context_device: voice_kitchen
  expect_changes:
    media_player.kitchen:
      state: playing
      attributes:
        media_title: {has: fleetwood mac}
- sentences: [Put on Kind of Blue in the living room]
  context_device: voice_kitchen
  expect_changes:
    media_player.living_room:
      state: playing
      attributes:
        media_title: {has: kind blue}
- sentences: [Play my Dinner Jazz playlist]
  context_device: voice_living_room
  expect_changes:
    media_player.living_room:
      state: playing
      attributes:
        media_title: {has: dinner jazz}
  ignore_changes:
    media_player.living_room: [source]
- sentences: [Put on KEXP]
  context_device: voice_primary
  expect_changes:
    media_player.primary_bedroom:
      state: playing
      attributes:
        media_title: {has: kexp}
  ignore_changes:
    media_player.primary_bedroom: [source]
- sentences: [Play Bob Marley out on the patio]
  context_device: voice_kitchen
  expect_changes:
    media_player.sonos_move:
      state: playing
      attributes:
        media_title: {has: bob marley}
- sentences: [Pause]
  context_device: voice_kitchen
  setup:
    media_player.kitchen:
      state: playing
      attributes: {media_title: Harvest Moon, media_artist: Neil Young, media_track: 3}
  expect_changes:
    media_player.kitchen: {state: paused}
- sentences: [Pause the music]
  context_device: voice_office
  setup:
    media_player.living_room:
      state: playing
      attributes: {media_title: Harvest Moon, media_artist: Neil Young, media_track: 3}
  expect_changes:
    media_player.living_room: {state: paused}
- sentences: [Keep playing]
  context_device: voice_living_room
  setup:
    media_player.living_room:
      state: paused
      attributes: {media_title: Harvest Moon, media_artist: Neil Young, media_track: 3}
  expect_changes:
    media_player.living_room: {state: playing}
- sentences: [Skip this song]
  context_device: voice_kitchen
  setup:
    media_player.kitchen:
      state: playing
      attributes: {media_title: Harvest Moon, media_artist: Neil Young, media_track: 3}
    media_player.sonos_move:
      state: playing
      attributes: {media_title: Jolene}
  expect_changes:
    media_player.kitchen:
      attributes: {media_track: 4}
- sentences: [Go back to the previous track]
  context_device: voice_primary
  setup:
    media_player.primary_bedroom:
      state: playing
      attributes: {media_title: Harvest Moon, media_artist: Neil Young, media_track: 3}
  expect_changes:
    media_player.primary_bedroom:
      attributes: {media_track: 2}
- sentences: [Turn it up]
  context_device: voice_kitchen
  setup:
    media_player.kitchen:
      state: playing
      attributes: {media_title: Harvest Moon, media_artist: Neil Young, media_track: 3}
  expect_changes:
    media_player.kitchen:
      attributes:
        volume_level: {min: 0.32, max: 0.55}
- sentences: [The music's a little too loud]
  context_device: voice_living_room
  setup:
    media_player.living_room:
      state: playing
      attributes: {media_title: Jolene, volume_level: 0.5}
  expect_changes:
    media_player.living_room:
      attributes:
        volume_level: {min: 0.25, max: 0.48}
- sentences: [Set the patio volume to 25 percent]
  context_device: voice_kitchen
  setup:
    media_player.sonos_move:
      state: playing
      attributes: {media_title: Harvest Moon, media_artist: Neil Young, media_track: 3}
  expect_changes:
    media_player.sonos_move:
      attributes: {volume_level: 0.25}
- sentences: [Shuffle this]
  context_device: voice_kitchen
  setup:
    media_player.kitchen:
      state: playing
      attributes: {media_title: Harvest Moon, media_artist: Neil Young, media_track: 3}
  expect_changes:
    media_player.kitchen:
      attributes: {shuffle: true}
- sentences: [Put this song on repeat]
  context_device: voice_primary
  setup:
    media_player.primary_bedroom:
      state: playing
      attributes: {media_title: Harvest Moon, media_artist: Neil Young, media_track: 3}
  expect_changes:
    media_player.primary_bedroom:
      attributes: {repeat: one}
- sentences: [Play this in the living room too]
  context_device: voice_kitchen
  setup:
    media_player.kitchen:
      state: playing
      attributes: {media_title: Harvest Moon, media_artist: Neil Young, media_track: 3}
  expect_changes:
    media_player.kitchen:
      attributes:
        group_members: [media_player.kitchen, media_player.living_room]
    media_player.living_room:
      state: playing
      attributes:
        media_title: Harvest Moon
        media_artist: Neil Young
        media_track: 3
        group_members: [media_player.kitchen, media_player.living_room]
- sentences: [Group all the Sonos speakers with the kitchen]
  context_device: voice_kitchen
  setup:
    media_player.kitchen:
      state: playing
      attributes: {media_title: Harvest Moon, media_artist: Neil Young, media_track: 3}
  expect_changes:
    media_player.kitchen:
      attributes:
        group_members: [media_player.kitchen, media_player.living_room, media_player.primary_bedroom, media_player.sonos_move]
    media_player.living_room:
      state: playing
      attributes:
        media_title: Harvest Moon
        media_artist: Neil Young
        media_track: 3
        group_members: [media_player.kitchen, media_player.living_room, media_player.primary_bedroom, media_player.sonos_move]
    media_player.primary_bedroom:
      state: playing
      attributes:
        media_title: Harvest Moon
        media_artist: Neil Young
        media_track: 3
        group_members: [media_player.kitchen, media_player.living_room, media_player.primary_bedroom, media_player.sonos_move]
    media_player.sonos_move:
      state: playing
      attributes:
        media_title: Harvest Moon
        media_artist: Neil Young
        media_track: 3
        group_members: [media_player.kitchen, media_player.living_room, media_player.primary_bedroom, media_player.sonos_move]
- sentences: [Take the patio out of the group]
  context_device: voice_kitchen
  setup:
    media_player.kitchen:
      state: playing
      attributes:
        media_title: Harvest Moon
        media_artist: Neil Young
        media_track: 3
        group_members: [media_player.kitchen, media_player.sonos_move]
    media_player.sonos_move:
      state: playing
      attributes:
        media_title: Harvest Moon
        media_artist: Neil Young
        media_track: 3
        group_members: [media_player.kitchen, media_player.sonos_move]
  expect_changes:
    media_player.sonos_move:
      state: idle
      attributes:
        group_members: [media_player.sonos_move]
        media_title: null
        media_artist: null
    media_player.kitchen:
      attributes:
        group_members: [media_player.kitchen]
- sentences: [Stop the music everywhere]
  context_device: voice_primary
  setup:
    media_player.kitchen:
      state: playing
      attributes: {media_title: Harvest Moon, media_artist: Neil Young, media_track: 3}
    media_player.sonos_move:
      state: playing
      attributes: {media_title: Jolene}
  expect_changes:
    media_player.kitchen: {state: paused}
    media_player.sonos_move: {state: paused}
  also_accept:
  - expect_changes:
      media_player.kitchen: {state: idle}
      media_player.sonos_move: {state: idle}
- sentences: ['What song is this?']
  context_device: voice_kitchen
  setup:
    media_player.kitchen:
      state: playing
      attributes: {media_title: Harvest Moon, media_artist: Neil Young, media_track: 3}
  expect_changes: {}
  expect_response: [Harvest Moon]
- sentences: ['Who''s playing in the living room?']
  context_device: voice_office
  setup:
    media_player.living_room:
      state: playing
      attributes: {media_title: Harvest Moon, media_artist: Neil Young, media_track: 3}
  expect_changes: {}
  expect_response: [Neil Young]
- sentences: [Mute the TV]
  context_device: voice_living_room
  setup:
    media_player.lg_webos_tv_oled65c2pua: {state: 'on'}
    media_player.oled65c2pua: {state: idle}
  expect_changes:
    media_player.lg_webos_tv_oled65c2pua:
      attributes: {is_volume_muted: true}
  ignore_changes:
    media_player.oled65c2pua: [is_volume_muted]
  also_accept:
  - expect_changes:
      media_player.oled65c2pua:
        attributes: {is_volume_muted: true}
- sentences: [Switch the TV over to Netflix]
  context_device: voice_living_room
  setup:
    media_player.lg_webos_tv_oled65c2pua: {state: 'on'}
  expect_changes:
    media_player.lg_webos_tv_oled65c2pua:
      attributes: {source: Netflix}
- sentences: [Pause the TV]
  context_device: voice_living_room
  setup:
    media_player.lg_webos_tv_oled65c2pua: {state: playing}
    media_player.oled65c2pua:
      state: playing
      attributes: {media_title: Bluey}
  expect_changes:
    media_player.oled65c2pua: {state: paused}
  also_accept:
  - expect_changes:
      media_player.lg_webos_tv_oled65c2pua: {state: paused}
  - expect_changes:
      media_player.lg_webos_tv_oled65c2pua: {state: paused}
      media_player.oled65c2pua: {state: paused}
