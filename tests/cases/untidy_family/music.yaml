# Model-labelled: invented and labelled by a language model, not checked by a person.
category: music
tests:
- sentences: [Pause]
  context_device: sat_kitchen
  expect_changes:
    media_player.kitchen: {state: paused}
- sentences: [Okay stop the music]
  context_device: sat_kitchen
  expect_changes:
    media_player.kitchen: {state: paused}
  also_accept:
  - expect_changes:
      media_player.kitchen: {state: idle}
- sentences: [Carry on playing]
  context_device: sat_kitchen
  setup:
    media_player.kitchen: {state: paused}
  expect_changes:
    media_player.kitchen: {state: playing}
- sentences: ['Ugh, skip this one']
  context_device: sat_kitchen
  expect_changes:
    media_player.kitchen:
      attributes: {media_track: 5}
- sentences: [Go back a track]
  context_device: sat_kitchen
  expect_changes:
    media_player.kitchen:
      attributes: {media_track: 3}
- sentences: [Next song in the kitchen]
  context_device: sat_study
  setup:
    media_player.study_2:
      state: playing
      attributes: {media_title: Teardrop, media_artist: Massive Attack, media_track: 2}
  expect_changes:
    media_player.kitchen:
      attributes: {media_track: 5}
- sentences: [Turn it up a bit]
  context_device: sat_kitchen
  expect_changes:
    media_player.kitchen:
      attributes:
        volume_level: {min: 0.31, max: 0.5}
- sentences: [That's too loud]
  context_device: sat_study
  setup:
    media_player.study_2:
      state: playing
      attributes: {media_title: Teardrop, volume_level: 0.7}
  expect_changes:
    media_player.study_2:
      attributes:
        volume_level: {min: 0.3, max: 0.69}
- sentences: [Volume forty five percent]
  context_device: sat_kitchen
  expect_changes:
    media_player.kitchen:
      attributes: {volume_level: 0.45}
- sentences: [Turn the kitchen music down to ten percent]
  context_device: sat_lounge
  expect_changes:
    media_player.kitchen:
      attributes: {volume_level: 0.1}
- sentences: ['Mute the music, I''m on the phone']
  context_device: sat_kitchen
  expect_changes:
    media_player.kitchen:
      attributes: {is_volume_muted: true}
  also_accept:
  - expect_changes:
      media_player.kitchen: {state: paused}
- sentences: [Unmute the kitchen Sonos]
  context_device: sat_kitchen
  setup:
    media_player.kitchen:
      attributes: {is_volume_muted: true}
  expect_changes:
    media_player.kitchen:
      attributes: {is_volume_muted: false}
- sentences: [Shuffle this]
  context_device: sat_kitchen
  expect_changes:
    media_player.kitchen:
      attributes: {shuffle: true}
- sentences: ['No more shuffle, play them in order']
  context_device: sat_kitchen
  setup:
    media_player.kitchen:
      attributes: {shuffle: true}
  expect_changes:
    media_player.kitchen:
      attributes: {shuffle: false}
- sentences: [Keep this song on repeat]
  context_device: sat_kitchen
  expect_changes:
    media_player.kitchen:
      attributes: {repeat: one}
- sentences: [Loop the whole playlist]
  context_device: sat_study
  setup:
    media_player.study_2:
      state: playing
      attributes: {media_title: Teardrop, media_artist: Massive Attack, media_track: 2}
  expect_changes:
    media_player.study_2:
      attributes: {repeat: all}
- sentences: [Take it off repeat]
  context_device: sat_kitchen
  setup:
    media_player.kitchen:
      attributes: {repeat: all}
  expect_changes:
    media_player.kitchen:
      attributes: {repeat: 'off'}
- sentences: [Play some Fleetwood Mac]
  context_device: sat_study
  setup:
    media_player.kitchen:
      state: idle
      attributes: {media_title: null, media_artist: null}
  expect_changes:
    media_player.study_2:
      state: playing
      attributes:
        media_title: {has: fleetwood mac}
  ignore_changes:
    media_player.study_2: [source, media_artist, media_track]
- sentences: [Put Nina Simone on in the dining room]
  context_device: sat_kitchen
  expect_changes:
    media_player.dining_room:
      state: playing
      attributes:
        media_title: {has: nina simone}
  ignore_changes:
    media_player.dining_room: [source, media_artist, media_track]
- sentences: [I fancy a bit of jazz]
  context_device: sat_kitchen
  setup:
    media_player.kitchen:
      state: idle
      attributes: {media_title: null, media_artist: null}
  expect_changes:
    media_player.kitchen:
      state: playing
      attributes:
        media_title: {has: jazz}
  ignore_changes:
    media_player.kitchen: [source, media_artist, media_track]
- sentences: [Can I hear Blue Monday by New Order]
  context_device: sat_kitchen
  expect_changes:
    media_player.kitchen:
      state: playing
      attributes:
        media_title: {has: blue monday}
  ignore_changes:
    media_player.kitchen: [source, media_artist, media_track]
- sentences: [Stick Classic FM on]
  context_device: sat_kitchen
  expect_changes:
    media_player.kitchen:
      state: playing
      attributes:
        media_title: {has: classic fm}
  ignore_changes:
    media_player.kitchen: [source, media_artist, media_track]
- sentences: [Play 6 Music in the study]
  context_device: sat_study
  expect_changes:
    media_player.study_2:
      state: playing
      attributes:
        media_title: {has: 6|six music}
  ignore_changes:
    media_player.study_2: [source, media_artist, media_track]
- sentences: [Play my Sunday Roast playlist on the dining room speaker]
  context_device: sat_lounge
  expect_changes:
    media_player.dining_room:
      state: playing
      attributes:
        media_title: {has: sunday roast}
  ignore_changes:
    media_player.dining_room: [source, media_artist, media_track]
- sentences: [Brown noise please]
  context_device: sat_bed
  expect_changes:
    media_player.main_bedroom:
      state: playing
      attributes:
        media_title: {has: brown noise}
  ignore_changes:
    media_player.main_bedroom: [source, media_artist, media_track]
- sentences: [Play this in the dining room as well]
  context_device: sat_kitchen
  expect_changes:
    media_player.kitchen:
      attributes:
        group_members: [media_player.dining_room, media_player.kitchen]
    media_player.dining_room:
      state: playing
      attributes:
        group_members: [media_player.dining_room, media_player.kitchen]
        media_title: Harvest Moon
        media_artist: Neil Young
        media_track: 4
- sentences: [Group the study speaker with the kitchen]
  context_device: sat_study
  expect_changes:
    media_player.kitchen:
      attributes:
        group_members: [media_player.kitchen, media_player.study_2]
    media_player.study_2:
      state: playing
      attributes:
        group_members: [media_player.kitchen, media_player.study_2]
        media_title: Harvest Moon
        media_artist: Neil Young
        media_track: 4
- sentences: [Put this on all the Sonos speakers]
  context_device: sat_kitchen
  expect_changes:
    media_player.kitchen:
      attributes:
        group_members: [media_player.dining_room, media_player.kitchen, media_player.main_bedroom, media_player.study_2]
    media_player.dining_room:
      state: playing
      attributes:
        group_members: [media_player.dining_room, media_player.kitchen, media_player.main_bedroom, media_player.study_2]
        media_title: Harvest Moon
        media_artist: Neil Young
        media_track: 4
    media_player.study_2:
      state: playing
      attributes:
        group_members: [media_player.dining_room, media_player.kitchen, media_player.main_bedroom, media_player.study_2]
        media_title: Harvest Moon
        media_artist: Neil Young
        media_track: 4
    media_player.main_bedroom:
      state: playing
      attributes:
        group_members: [media_player.dining_room, media_player.kitchen, media_player.main_bedroom, media_player.study_2]
        media_title: Harvest Moon
        media_artist: Neil Young
        media_track: 4
- sentences: [Take the dining room out of the group]
  context_device: sat_kitchen
  setup:
    media_player.kitchen:
      attributes:
        group_members: [media_player.dining_room, media_player.kitchen]
    media_player.dining_room:
      state: playing
      attributes:
        group_members: [media_player.dining_room, media_player.kitchen]
        media_title: Harvest Moon
        media_artist: Neil Young
        media_track: 4
  expect_changes:
    media_player.dining_room:
      state: idle
      attributes:
        group_members: [media_player.dining_room]
        media_title: null
        media_artist: null
    media_player.kitchen:
      attributes:
        group_members: [media_player.kitchen]
- sentences: [Move the music to the study]
  context_device: sat_kitchen
  expect_changes:
    media_player.kitchen: {state: paused}
    media_player.study_2:
      state: playing
      attributes:
        media_title: {has: harvest moon}
  ignore_changes:
    media_player.kitchen: [media_title, media_artist]
    media_player.study_2: [media_artist, media_track]
  also_accept:
  - expect_changes:
      media_player.kitchen: {state: idle}
      media_player.study_2:
        state: playing
        attributes:
          media_title: {has: harvest moon}
- sentences: [Just the dining room a bit quieter]
  context_device: sat_kitchen
  setup:
    media_player.kitchen:
      attributes:
        group_members: [media_player.dining_room, media_player.kitchen]
    media_player.dining_room:
      state: playing
      attributes:
        group_members: [media_player.dining_room, media_player.kitchen]
        media_title: Harvest Moon
        media_artist: Neil Young
        media_track: 4
  expect_changes:
    media_player.dining_room:
      attributes:
        volume_level: {min: 0.05, max: 0.24}
- sentences: [What's this song]
  context_device: sat_kitchen
  expect_changes: {}
  expect_response: [Harvest Moon]
- sentences: [Who sings this]
  context_device: sat_study
  setup:
    media_player.study_2:
      state: playing
      attributes: {media_title: Teardrop, media_artist: Massive Attack, media_track: 2}
  expect_changes: {}
  expect_response: [Massive Attack]
- sentences: [What are they listening to in the kitchen]
  context_device: sat_study
  setup:
    media_player.study_2:
      state: playing
      attributes: {media_title: Teardrop, media_artist: Massive Attack, media_track: 2}
  expect_changes: {}
  expect_response: [Harvest Moon, Neil Young]
- sentences: [Pause the telly]
  context_device: sat_lounge
  setup:
    media_player.lg_webos_tv_oled55c2: {state: playing}
  expect_changes:
    media_player.lg_webos_tv_oled55c2: {state: paused}
- sentences: [TV volume to fifteen percent]
  context_device: sat_lounge
  setup:
    media_player.lg_webos_tv_oled55c2: {state: playing}
    media_player.lounge_tv: {state: playing}
  expect_changes:
    media_player.lg_webos_tv_oled55c2:
      attributes: {volume_level: 0.15}
- sentences: [Switch the TV over to Netflix]
  context_device: sat_lounge
  setup:
    media_player.lg_webos_tv_oled55c2: {state: playing}
    media_player.lounge_tv: {state: idle}
  expect_changes:
    media_player.lg_webos_tv_oled55c2:
      attributes: {source: Netflix}
- sentences: [Turn the TV off]
  context_device: sat_lounge
  setup:
    media_player.lg_webos_tv_oled55c2: {state: playing}
    media_player.lounge_tv: {state: idle}
  expect_changes:
    media_player.lg_webos_tv_oled55c2: {state: 'off'}
  also_accept:
  - expect_changes:
      media_player.lg_webos_tv_oled55c2: {state: 'off'}
      media_player.lounge_tv: {state: 'off'}
- turns: [Play Kate Bush in the dining room, A bit louder in there]
  context_device: sat_lounge
  expect_changes:
    media_player.dining_room:
      state: playing
      attributes:
        media_title: {has: kate bush}
        volume_level: {min: 0.26, max: 0.45}
  ignore_changes:
    media_player.dining_room: [source, media_artist, media_track]
- sentences: [Stop the music in twenty minutes]
  context_device: sat_bed
  setup:
    media_player.kitchen:
      state: idle
      attributes: {media_title: null, media_artist: null}
    media_player.main_bedroom:
      state: playing
      attributes: {media_title: Weightless}
  expect_changes:
    media_player.main_bedroom: {state: paused}
  context_now: 2027-03-09 22:30
  advance_seconds: 1201
  expect_scheduled:
  - {kind: command, at: '2027-03-09 22:50'}
  also_accept:
  - expect_changes:
      media_player.main_bedroom: {state: idle}
    expect_scheduled:
    - {kind: command, at: '2027-03-09 22:50'}
  - expect_changes:
      media_player.main_bedroom: {state: paused}
  - expect_changes:
      media_player.main_bedroom: {state: idle}
