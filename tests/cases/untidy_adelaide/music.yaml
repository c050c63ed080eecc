# Model-labelled: a language model invented this, and no person has checked it.
category: music
tests:
- sentences: [Put triple j on]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes:
    media_player.kitchen:
      state: playing
      attributes:
        media_title: {has: triple j}
  ignore_changes:
    media_player.kitchen: [source, media_artist]
- sentences: [Play some Paul Kelly]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes:
    media_player.kitchen:
      state: playing
      attributes:
        media_title: {has: paul kelly}
  ignore_changes:
    media_player.kitchen: [source, media_artist]
  also_accept:
  - expect_changes:
      media_player.home_assistant_voice_09a3f2_media_player:
        state: playing
        attributes:
          media_title: {has: paul kelly}
- sentences: [Chuck the Sunday barbie mix on out on the deck]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  expect_changes:
    media_player.sonos_move:
      state: playing
      attributes:
        media_title: {has: sunday barbie}
  ignore_changes:
    media_player.sonos_move: [source, media_artist]
- sentences: [Play rain sounds in the nursery]
  context_device: voice_main
  context_now: 2027-02-10 17:20
  expect_changes:
    media_player.nursery:
      state: playing
      attributes:
        media_title: {has: rain sounds}
  ignore_changes:
    media_player.nursery: [source, media_artist]
- sentences: [Can we have ABC Radio Adelaide]
  context_device: voice_main
  context_now: 2027-02-10 17:20
  expect_changes:
    media_player.main_bedroom:
      state: playing
      attributes:
        media_title: {has: abc adelaide}
  ignore_changes:
    media_player.main_bedroom: [source, media_artist]
- sentences: [Play The Less I Know the Better by Tame Impala in the kitchen]
  context_device: voice_study
  context_now: 2027-02-10 17:20
  expect_changes:
    media_player.kitchen:
      state: playing
      attributes:
        media_title: {has: less know better}
  ignore_changes:
    media_player.kitchen: [source, media_artist]
- sentences: [Pause the music]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  setup:
    media_player.kitchen:
      state: playing
      attributes: {media_title: Weather With You, media_artist: Crowded House}
  expect_changes:
    media_player.kitchen: {state: paused}
- sentences: ['Can you stop the music, I''m on a call']
  context_device: voice_study
  context_now: 2027-02-10 17:20
  setup:
    media_player.kitchen:
      state: playing
      attributes: {media_title: Weather With You, media_artist: Crowded House}
  expect_changes:
    media_player.kitchen: {state: paused}
  also_accept:
  - expect_changes:
      media_player.kitchen: {state: idle}
- sentences: ['Okay, unpause']
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  setup:
    media_player.kitchen:
      state: paused
      attributes: {media_title: Weather With You, media_artist: Crowded House}
  expect_changes:
    media_player.kitchen: {state: playing}
- sentences: ['Nah, skip this one']
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  setup:
    media_player.kitchen:
      state: playing
      attributes: {media_title: Weather With You, media_artist: Crowded House}
  expect_changes:
    media_player.kitchen:
      attributes: {media_track: 4}
- sentences: [Go back to the last song]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  setup:
    media_player.kitchen:
      state: playing
      attributes: {media_title: Weather With You, media_artist: Crowded House}
  expect_changes:
    media_player.kitchen:
      attributes: {media_track: 2}
- sentences: [Turn it up a bit]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  setup:
    media_player.kitchen:
      state: playing
      attributes: {media_title: Weather With You, media_artist: Crowded House}
  expect_changes:
    media_player.kitchen:
      attributes:
        volume_level: {min: 0.32, max: 0.5}
- sentences: [The music's too loud out on the deck]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  setup:
    media_player.sonos_move:
      state: playing
      attributes: {media_title: Weather With You, media_artist: Crowded House}
  expect_changes:
    media_player.sonos_move:
      attributes:
        volume_level: {min: 0.1, max: 0.38}
- sentences: [Nursery speaker to ten percent]
  context_device: voice_main
  context_now: 2027-02-10 17:20
  setup:
    media_player.nursery:
      state: playing
      attributes: {media_title: Rain Sounds}
  expect_changes:
    media_player.nursery:
      attributes: {volume_level: 0.1}
- sentences: [Mute the Sonos for a sec]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  setup:
    media_player.kitchen:
      state: playing
      attributes: {media_title: Weather With You, media_artist: Crowded House}
  expect_changes:
    media_player.kitchen:
      attributes: {is_volume_muted: true}
- sentences: [Put it on shuffle]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  setup:
    media_player.kitchen:
      state: playing
      attributes: {media_title: Weather With You, media_artist: Crowded House}
  expect_changes:
    media_player.kitchen:
      attributes: {shuffle: true}
- sentences: [Keep this track on repeat in Lachie's room]
  context_device: voice_main
  context_now: 2027-02-10 17:20
  setup:
    media_player.nursery:
      state: playing
      attributes: {media_title: Rain Sounds}
  expect_changes:
    media_player.nursery:
      attributes: {repeat: one}
- sentences: [Play this in the alfresco as well]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  setup:
    media_player.kitchen:
      state: playing
      attributes: {media_title: Weather With You, media_artist: Crowded House}
  expect_changes:
    media_player.kitchen:
      attributes:
        group_members: [media_player.kitchen, media_player.sonos_move]
    media_player.sonos_move:
      state: playing
      attributes:
        media_title: Weather With You
        media_artist: Crowded House
        group_members: [media_player.kitchen, media_player.sonos_move]
- sentences: [Join this room's speaker up with the kitchen]
  context_device: voice_main
  context_now: 2027-02-10 17:20
  setup:
    media_player.kitchen:
      state: playing
      attributes: {media_title: Weather With You, media_artist: Crowded House}
  expect_changes:
    media_player.kitchen:
      attributes:
        group_members: [media_player.kitchen, media_player.main_bedroom]
    media_player.main_bedroom:
      state: playing
      attributes:
        media_title: Weather With You
        media_artist: Crowded House
        group_members: [media_player.kitchen, media_player.main_bedroom]
- sentences: [Take the alfresco speaker out of the group]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  setup:
    media_player.kitchen:
      state: playing
      attributes:
        media_title: Weather With You
        media_artist: Crowded House
        group_members: [media_player.kitchen, media_player.sonos_move]
    media_player.sonos_move:
      state: playing
      attributes:
        media_title: Weather With You
        media_artist: Crowded House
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
- sentences: [Move the music out to the deck]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  setup:
    media_player.kitchen:
      state: playing
      attributes: {media_title: Weather With You, media_artist: Crowded House}
  expect_changes:
    media_player.sonos_move:
      state: playing
      attributes:
        media_title: {has: weather with you}
    media_player.kitchen: {state: idle}
  ignore_changes:
    media_player.kitchen: [media_title, media_artist]
    media_player.sonos_move: [media_artist]
  also_accept:
  - expect_changes:
      media_player.sonos_move:
        state: playing
        attributes:
          media_title: {has: weather with you}
      media_player.kitchen: {state: paused}
- sentences: [Pause all the speakers]
  context_device: voice_study
  context_now: 2027-02-10 17:20
  setup:
    media_player.kitchen:
      state: playing
      attributes: {media_title: Weather With You, media_artist: Crowded House}
    media_player.main_bedroom:
      state: playing
      attributes: {media_title: Double J}
  expect_changes:
    media_player.kitchen: {state: paused}
    media_player.main_bedroom: {state: paused}
- sentences: ['What''s this song?']
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  setup:
    media_player.kitchen:
      state: playing
      attributes: {media_title: Weather With You, media_artist: Crowded House}
  expect_changes: {}
  expect_response: [Weather With You]
- turns: ['Who sings this?', Turn it down a touch]
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  setup:
    media_player.kitchen:
      state: playing
      attributes: {media_title: Weather With You, media_artist: Crowded House}
  expect_changes:
    media_player.kitchen:
      attributes:
        volume_level: {min: 0.1, max: 0.28}
- sentences: [Telly on]
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  expect_changes:
    media_player.sony_xr_65x90l: {state: idle}
  also_accept:
  - expect_changes:
      media_player.sony_xr_65x90l: {state: idle}
      media_player.bravia_4k_vh2: {state: idle}
  - expect_changes:
      media_player.bravia_4k_vh2: {state: idle}
- sentences: ['Turn the TV off, it''s teatime']
  context_device: voice_kitchen
  context_now: 2027-02-10 17:20
  setup:
    media_player.sony_xr_65x90l: {state: 'on'}
    media_player.bravia_4k_vh2:
      state: playing
      attributes: {media_title: Bluey}
  expect_changes:
    media_player.sony_xr_65x90l: {state: 'off'}
  also_accept:
  - expect_changes:
      media_player.sony_xr_65x90l: {state: 'off'}
      media_player.bravia_4k_vh2: {state: 'off'}
- sentences: [Pause the telly]
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  setup:
    media_player.sony_xr_65x90l: {state: 'on'}
    media_player.bravia_4k_vh2:
      state: playing
      attributes: {media_title: Bluey}
  expect_changes:
    media_player.bravia_4k_vh2: {state: paused}
  also_accept:
  - expect_changes:
      media_player.sony_xr_65x90l: {state: paused}
  - expect_changes:
      media_player.sony_xr_65x90l: {state: paused}
      media_player.bravia_4k_vh2: {state: paused}
- sentences: [Switch the TV over to Kayo]
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  setup:
    media_player.sony_xr_65x90l: {state: 'on'}
    media_player.bravia_4k_vh2:
      state: playing
      attributes: {media_title: Bluey}
  expect_changes:
    media_player.sony_xr_65x90l:
      attributes: {source: Kayo}
- sentences: [TV volume to fifteen]
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  setup:
    media_player.sony_xr_65x90l: {state: 'on'}
    media_player.bravia_4k_vh2:
      state: playing
      attributes: {media_title: Bluey}
  expect_changes:
    media_player.sony_xr_65x90l:
      attributes: {volume_level: 0.15}
  also_accept:
  - expect_changes:
      media_player.bravia_4k_vh2:
        attributes: {volume_level: 0.15}
  - expect_changes:
      media_player.sony_xr_65x90l:
        attributes: {volume_level: 0.15}
      media_player.bravia_4k_vh2:
        attributes: {volume_level: 0.15}
- sentences: ['What are they watching on the TV?']
  context_device: voice_lounge
  context_now: 2027-02-10 17:20
  setup:
    media_player.sony_xr_65x90l: {state: 'on'}
    media_player.bravia_4k_vh2:
      state: playing
      attributes: {media_title: Bluey}
  expect_changes: {}
  expect_response: [Bluey]
