# The weather. A question is any run of these pieces. The actions are in `assistant/skills/weather.py`.
words:
  cue: >-
    weather, forecast, rain, raining, rainy, snow, snowing, umbrella, brolly, coat, jacket, raincoat, sunny, cloudy, windy, storm, frost, freeze,
    sunscreen, outside, foggy, be hot, be cold, be warm
  glue: >-
    is, it, the, a, an, any, be, there, to, i, you, kids, children, he, she, they, lunch, we, me, us, my, our, of, for, in, on, at, with, this, that, some, much, very, or, not, or not, so, if,
    get, have, has, got, take, bring, carry, wear, put, put on, use, pack, grab, go, going, need, needed, necessary, require, want, good, idea, day,
    days, time, like, look, looks, looking, doing, give, show, read, find, display, tell, check, about, please, current, currently, latest, local,
    area, near, near me, around, here, home, at home, where i am, our city, my city, city, town, region, report, reports, update, updates, info,
    information, details, detail, conditions, condition, status, situation, kind of, type of, sort of, expected, expect, predicted, prediction,
    supposed, suppose, estimated, normal, bad, okay, level, back, work, school, leave, after, before, without, apply, worry,
    likely, possible, probable, would, could, should, do, does, can, am, are, still, again, at all, heavy, light, winter, thick, big, when i go,
    before i leave, when i leave, know, let me know, and, all, whole, entire, next, at this moment, moment, present, today's, degrees, true, seems, wise,
    state, sign, signs, rundown, stats, predictions, outlook, app, location, this location, hometown, coming, calm, handy, come in handy, enough, too, think,
    your, today's, stay, remain, getting, lot, a lot, amount, inches, inches of, there is, hear, summary, general, overall, skies, sky, feel, feels, air,
    environment, walk, go out, head out, step out, dress, clothes, keep, data, later on, around here, was, currently, describe, provide, see,
    yes or no, a yes or a no, anytime
  role:
    weather: weather, weathers, conditions like, whether like, whether forecast, whether report, the whether, meteorological, it going to be like, be like out, forecast, forecasts, climate, what to wear, what should i wear, like outside, like out, doing outside, it outside, going on outside
    outside: outside, out, outdoors, out there
    asks: what, how, which
    when: when, what day, which day, what time, which days, what days
    chance: chance, chances, possibility, probability, odds, likelihood
    aside: when i, when we, when you
    ahead: will, going to, later, soon, shall, supposed to, meant to, on the way, on it is way, due
    past: had, fell, fallen, did, so far, was it, was there, were there
    week: weekly, extended
  aspect:
    rain: rain, raining, rainy, rains, rainfall, showers, shower, drizzle, drizzling, wet, pour, pouring, precipitation
    dry: dry, stay dry
    snow: snow, snowing, snowy, snowfall, sleet, blizzard
    storm: storm, storms, storming, thundering, stormy, thunder, thunderstorm, thunderstorms, lightning, hail, tornado, tornadoes, hurricane
    fog: fog, foggy, mist, misty
    sun: sunny, sun, sunshine, bright, clear, clear skies
    cloud: cloudy, clouds, cloud, overcast, gray
    wind: windy, wind, winds, breezy, gusty, wind speed
    frost: frost, frosty, freeze, freezing, icy, ice, below freezing, below zero
    thaw: above freezing, over freezing, warmer than freezing, thaw
    no_frost: stay above freezing, staying above freezing, remain above freezing, keep above freezing, frost free
    hot: hot, boiling, scorching, heat, heatwave
    warm: warm, mild
    cold: cold, chilly, nippy
    fine: nice, fine, pleasant, good weather, nice weather, beautiful
    humidity: humid, humidity, muggy
    temperature: temperature, temperatures, high, low, highest temperature, lowest temperature, high temperature, low temperature, many degrees, highs, lows,
      warmer, colder, hotter, cooler
  gear:
    rain: umbrella, umbrellas, brolly, raincoat, rain coat, rain jacket, waterproofs, wellies, galoshes, rain boots, rain gear, raingear, slicker, mac, cagoule, poncho
    snow: snow boots, shovel, snow tires, snow chains
    coat: coat, coats, jacket, jackets, sweater, jumper, hoodie, sweatshirt, sweat shirt, pants, trousers, layers, long sleeves, boots, overcoat
    cold: gloves, scarf, mittens, warm clothes, hat, bundle up, wrap up, dress warmly
    warm: shorts, t shirt, sandals, flip flops, short sleeves, short sleeve
    sun: sunscreen, sun screen, sun cream, suncream, sunblock, sunglasses, sun glasses, sun hat, sunscreen lotion, sunburn cream, shades, sun block
  compare: {1: "above, over, more than, higher than, warmer than, hotter than, reach, hit", -1: "below, under, less than, lower than, colder than"}
  auxiliary: is, are, will, would, do, does, should, shall, can, am, any, need, if, whether, going to, or not
  # With one of these and no day, "is there snow?" is about the coming week.
  horizon: forecast, forecasts, coming, on the way, on it is way, expected, predicted, due, any time soon, anytime soon
  nearby: now, at the moment, currently, later, it raining, it snowing  # But not with one of these.
  # With one of these, a yes or a no would answer another question.
  shifts: stop, stopped, end, ease, let up, clear up, birthday, holiday, vacation, record, average, usually

rules:
  piece:
    role: {say: "{role}", build: Piece, examples: [forecast]}
    aspect: {say: "{aspect:value}", build: Piece, with: {role: aspect}, examples: [rain]}
    gear: {say: "{gear:value}", build: Piece, with: {role: gear}, examples: [umbrella]}
    period: {say: "{period:value}", build: Piece, with: {role: period}, examples: [tomorrow]}
    days: {say: "{number:days} (day|days)", build: coming_days, examples: [five day]}
    limit: {say: "{compare:way} {number}", build: limit, examples: [above 20]}
    shifts: {say: "<shifts>", build: Piece, with: {role: shifts}, examples: [stop]}
    weekend: {say: weekend, build: weekend, cost: 0.5, examples: [weekend]}
    town: {say: "(in|for|of|at) {text}", build: town, cost: 1.5, tight: true, examples: [in little snoring]}
    known_town: {say: "{zone}", build: known_town, cost: 1.2, examples: [lisbon]}
    source: {say: "{source:value}", build: Piece, with: {role: source}, examples: [met office]}
  request:
    question:
      say: "{piece:pieces}+"
      build: question
      examples:
        - "what's the weather like tomorrow"
        - will it snow on saturday
        - do i need a coat this evening
        - how cold will it be tonight
        - when is it going to rain
    again: {say: "(and|what about|how about|and what about) {period}", build: Again, cost: -1, examples: [and on sunday]}
