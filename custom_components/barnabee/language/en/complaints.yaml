# "It's too dark in here": the complaint, and its cure.
feeling:
  raise brightness: dark, dim, gloomy, dingy, murky, pitch black, pitch dark, not bright enough, can not see, can not see a thing,
    can not see anything, can barely see, can hardly see, hard to see, can not see what i am doing
  lower brightness: bright, blinding, glaring, dazzling, harsh, too much light
  raise temperature: cold, freezing, chilly, nippy, freezing cold, frozen, shivering, not warm enough, baltic, frigid
  lower temperature: hot, boiling, roasting, sweltering, too warm, baking, sweating, boiling hot, burning up, so warm, a bit warm
  lower volume: loud, noisy, deafening, blaring
  raise volume: too quiet, not loud enough, can not hear, can barely hear, can hardly hear, a bit quiet, so quiet, really quiet
# "I'm done with the lamp": it can go off.
finished: am done with, are done with, have finished with, am finished with, are finished with, done with, finished with
unneeded: no need for, do not need, will not need, will not be needing, no longer need, do not want, are not using, am not using
ended: anymore, now, any longer
feeler: i, we, it, that, this, you, am, is, are, feel, feels, feeling, getting, gets, has got, has gotten, is got, a thing
very: too, so, really, very, way, far, much, a bit, a little, a little bit, a tad, a touch, bit, rather, quite, pretty, awfully, terribly,
  super, absolutely, still, kind of, kinda, little, ever so, dead, mad, hella
afar: out on, out in, up in, down in, over in  # "Out on the deck".
