# Model-labelled.
# One TV, shown three times; one speaker, shown twice; and the satellites' own players.
category: players
tests:
  - sentences: [turn off the TV, turn the telly off]
    context_device: lounge_voice
    expect_changes:
      media_player.samsung_q80: {state: 'off'}

  - sentences: [turn off the lounge TV, turn off the TV]
    expect_changes:
      media_player.samsung_q80: {state: 'off'}

  - sentences: [mute the TV, mute the lounge TV, mute]
    context_device: lounge_voice
    expect_changes:
      media_player.samsung_q80: {attributes: {is_volume_muted: true}}

  - sentences: [louder, turn it up, volume up]
    context_device: lounge_voice
    expect_changes:
      media_player.samsung_q80: {attributes: {volume_level: {min: 0.21, max: 0.45}}}

  - sentences: [pause the TV, pause]
    context_device: lounge_voice
    setup:
      media_player.lounge_tv: {state: playing, attributes: {media_title: Evensong}}
    expect_changes:
      media_player.lounge_tv: {state: paused}

  - sentences: [turn the TV up]
    context_device: lounge_voice
    setup:
      media_player.lounge_tv: {state: playing, attributes: {media_title: Evensong}}
    expect_changes:
      media_player.samsung_q80: {attributes: {volume_level: {min: 0.21, max: 0.45}}}

  - sentences: [louder, turn up the speaker]
    context_device: kitchen_voice
    setup:
      media_player.kitchen_speaker: {state: playing, attributes: {media_title: Evensong}}
      media_player.kitchen_speaker_2: {state: playing, attributes: {media_title: Evensong}}
      media_player.kitchen_satellite: {state: playing}
    expect_changes:
      media_player.kitchen_speaker: {attributes: {volume_level: {min: 0.31, max: 0.55}}}

  - sentences: [set the kitchen speaker to 50 percent]
    expect_changes:
      media_player.kitchen_speaker: {attributes: {volume_level: 0.5}}

  - sentences: [pause the music, pause everything]
    context_device: kitchen_voice
    setup:
      media_player.kitchen_satellite: {state: playing, attributes: {media_title: Evensong}}
      media_player.samsung_q80: {state: 'off'}
    expect_changes:
      media_player.kitchen_satellite: {state: paused}

  - sentences: [set the volume to 30 percent]
    context_device: study_voice
    expect_changes:
      media_player.study_satellite: {attributes: {volume_level: 0.3}}

  - sentences: [turn on the TV]
    context_device: bedroom_voice
    expect_changes:
      media_player.bedroom_tv: {state: idle}

  - sentences: [is the lounge TV on]
    expect_answer: 'yes'

  - sentences: [what's playing on the TV]
    context_device: lounge_voice
    setup:
      media_player.lounge_tv: {state: playing, attributes: {media_title: Evensong}}
    expect_response: [Evensong]

  - sentences: ['is the kitchen speaker playing, paused, or stopped', is the kitchen speaker playing paused or stopped]
    setup:
      media_player.kitchen_speaker: {state: playing, attributes: {media_title: Evensong}}
    expect_response: [playing]
