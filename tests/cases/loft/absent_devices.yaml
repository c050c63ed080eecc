category: absent_devices
tests:
- sentences: [turn on the dehumidifier, turn off the water heater, close the gas valve, turn on the patio heater, turn off the car charger, turn
      on the bottle warmer, turn on the ice machine, turn on the lava lamp, turn on the aquarium light, open the garden gate, unlock the bike
      lock, lock the studio door, close the kitchen blinds, open Noor's curtains, turn on the fan in Priya's room, turn on the garage fan, turn
      on the basement lights, turn on the closet light, set the oven to two hundred, open the dishwasher door, turn off the pool pump, start the
      lawn mower]
  expect_changes: {}
- sentences: [turn off the TV in Marcus's room]
  setup:
    media_player.lr_tv: {state: playing}
  expect_changes: {}
- sentences: [turn on the powder room fan]
  speaker_area: powder
  expect_changes: {}
