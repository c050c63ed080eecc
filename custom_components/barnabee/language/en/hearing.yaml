# What matching by sound must leave alone.

# These withdraw a request, turn it into a question or measure it, so they are never taken for other words.
fixed: >-
  not, no, did, was, were, is, are, am, i, we, he, she, they, without, leave, keep, degree, degrees, percent, seconds, minutes, hours
# After a number, these may be its last digit.
digit: won, to, too, for, ate
# A word for one way is never taken for a word for another.
direction:
  on: on
  off: off
  up: up, raise, brighter, louder, warmer, higher, more
  down: down, lower, dimmer, quieter, cooler, less
  open: open, unlock, unlocked, disarm, disarmed
  close: close, closed, shut, lock, locked, arm, armed
  mute: mute
  unmute: unmute
# These name nothing, so putting one in would drop a word: "the bar light" is not "our light". They must sound the same.
empty: >-
  the, a, an, my, our, your, his, her, some, it, that, this, them, those, these, there, here, one, thing,
  well, so, oh, now, just, then, like, look, cool, nice, good, great, fine, right, sure, hey, hi, yes, too, also, me, us, back, over, can, not, no,
  yet, still, even, ever, i
# These would widen a request, and are never put in.
wide: all, every, each, both, any, whole, everything, everywhere, anything, anywhere, house, rest, lot, others
# These say neither what to do nor to what, so little is risked by putting one in.
neutral: in, at, to, and, put, set, turn, switch, make, please, want, wants, can, could, would, you
# What follows these says what to do, so they may stand for a first word that is only a little like them.
plain_verbs: put, set, turn, switch, stick
# The last sound of a request is often lost.
ending:
  off: all
# Spoken forms that are in no list of words.
shortened: what's, where's, who's, how's, it's, let's, telly, aircon, to night, off in, on in
# What a household may have or call it, beside the words of names.yaml. Whoever says one may mean it, though this home has none.
household: >-
  aerial, aga, alcove, alley, amp, amplifier, annex, arbour, arch, aviary, bank, bar, barbecue, barn, basin, bay, beacon, bed, bell, belt, bench,
  bidet, bike, bin, blanket, blender, blower, board, boat, book, bookcase, boot, booth, border, box, bridge, bulb, bunk, burner, bush, cabin,
  cabinet, cage, camp, camper, candle, canopy, cap, car, caravan, carport, cart, case, cat, cave, chair, chest, chime, chimney, clock, closet,
  coop, corner, cot, couch, counter, court, cove, craft, crib, cupboard, deck, den, desk, diffuser, dish, display, dock, dog, dome, dorm, drain,
  drawer, dresser, drill, drive, drum, duct, eave, engine, fence, field, filter, fire, fish, flag, flood, fogger, fountain, frame, fryer, game,
  gazebo, generator, globe, grill, grinder, grow, guitar, gutter, gym, hatch, hearth, hedge, hen, hive, hob, hood, horn, hose, hub, hut, hutch,
  iron, island, jet, juicer, kennel, keyboard, kiln, lab, ladder, lake, lane, lantern, laptop, laser, lathe, lawn, ledge, lift, lobby, lodge,
  loft, mantel, mast, mat, meter, mirror, mister, mixer, modem, monitor, mood, moon, motor, neon, nest, nook, orb, organ, pad, paddock, pan,
  panel, pantry, path, pen, pergola, piano, picture, pier, pipe, pit, plant, plinth, pod, pole, pond, pool, post, pot, press, printer,
  projector, pump, purifier, rack, rail, ramp, range, ring, roof, rope, router, rug, sauna, saw, scale, scanner, scooter, sconce, screen, server,
  shack, shed, shelf, shop, shower, sign, sink, slide, smoker, snug, sofa, spa, stable, stage, stair, stall, stand, star, steamer, step, stoop,
  store, stove, string, strip, studio, sump, swing, table, tank, tent, tile, toaster, toilet, tool, torch, towel, tower, toy, track, trailer,
  train, tray, treadmill, tree, truck, tub, tube, urn, van, vanity, vault, vent, wall, wardrobe, warmer, well, wheel, wine, wing, wreath, yard,
  maker, machine, big, small, little, tall, short, long, round, square, left, right, north, south, east, west, rear, far, near, new, old, spare,
  red, green, blue, pink, black, white, gold, brass, glass, paper, wood, salt, work, ice
