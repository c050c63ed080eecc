# Music. The actions are in `assistant/skills/music/wishes.py`. Plain orders such as "pause" and "louder" are the command grammar's.
words:
  cue: >-
    play, playing, put on, listen, listening, hear, hearing, tune, tunes, music, song, songs, track, tracks, album, playlist, radio, station, podcast,
    episode, audiobook, shuffle, shuffling, repeat, repeating, loop, looping, group, ungroup, join, unjoin, speaker, speakers, sleep timer, volume, rewind,
    forward, skip, queue, sings, singing, artist, replay, move, transfer, go back
  glue: again, currently, right now, up
  play: play, play me, play us, play for me, start playing, begin playing, stream, spin, throw on, blast, crank up, listen to, listen, have a listen to
  # These take a bare title only if it doesn't sound like a device, and the topic model agrees.
  put_on: put on, stick on, pop on, whack on, hear, let me hear, i want to hear, tune in to, tune into, tune to, resume, continue, replay, continue playing, resume playing
  # These need a word that says what kind of thing it is.
  start: >-
    start, start up, turn on, switch on, switch to, change to, open, open up, load, launch, run, find, find me, give me, get, get me, i want, i need, i would like,
    i fancy, how about, have, time for, i am in the mood for, i feel like, bring up, pull up, fire up, read, read me, continue reading
  # These take only a genre, or the name of a favourite.
  fancy: >-
    i fancy, i feel like, i am in the mood for, i want, i would like, i could do with, we want, we would like, how about, time for, it is time for,
    give me, give us, let us have, can i have, can we have, could i have, could we have, can i get, can we get
  genre: >-
    jazz, smooth jazz, blues, rock, classic rock, hard rock, soft rock, rock and roll, heavy metal, punk, indie, grunge, reggae, ska, soul, motown, funk, disco,
    hip hop, rap, r and b, classical, opera, country, bluegrass, folk, gospel, techno, trance, drum and bass, ambient, lo fi, k pop, bossa nova
  queue: queue, queue up, cue up, enqueue
  kind:
    track: song, track, tune, single
    album: album, record, lp
    artist: artist, band, singer
    playlist: playlist, play list, mix
    station: radio, station, radio station, radio channel, channel, fm
    podcast: podcast, podcasts
    audiobook: audiobook, audio book, book
  music: music, songs, tunes, tracks, hits, stuff
  anything: >-
    something, anything, a song, a tune, a track, songs, music, tunes, tracks, all songs, all the songs, everything, more, more songs, more music,
    an album, song, my favourite song, my favorite song, the best songs, best hits, the best, something random
  some: the, a, an, my, our, some, a bit of, a little, some more, all, all my, all the
  newest: latest, newest, new, last, most recent, next
  service: >-
    spotify, apple music, amazon music, youtube music, pandora, tidal, deezer, qobuz, soundcloud, tunein, tune in, iheartradio, i heart radio, audible, plex,
    music assistant, library, music library, collection, itunes, google play, bbc sounds, playlist, favourites, favorites
  this: >-
    this, it, that, the music, my music, this music, the same, the same thing, the same music, this song, the song, this track, the audio, the sound, the radio,
    the podcast, this podcast, my podcast, this album, this playlist, this station, what is playing, what i am listening to, playback, the playback
  track: song, track, tune, one, number, episode, chapter, piece, podcast
  tracks: songs, tracks, tunes, episodes, chapters
  current: this, that, the, the current, this current, current, the same, my
  whole: all, everything, album, playlist, play list, queue, music, songs, tracks, list, whole album, whole playlist, all songs, all the songs, library
  playing_now: playing, that is playing, that is on, on, that is now playing, being played, i am listening to, we are listening to, that i am listening to, that we are listening to, i am hearing
  here: here, in here, this room, this speaker, me, where i am
  everywhere: >-
    everywhere, all, every room, all rooms, all the rooms, the whole house, the house, the entire house, all over the house, throughout the house,
    around the house, all speakers, all the speakers, all my speakers, all of the speakers, every speaker
  too: too, as well, also
  enable: turn on, switch on, put on, enable, activate, use, start, set, select, switch to
  disable: turn off, switch off, disable, deactivate, stop, cancel, end, take off, no more, no, do not, quit
  repeat: repeat, loop, repeating, looping
  shuffle: shuffle, shuffling, random, shuffle play, random play, randomize, randomise, reshuffle, mix up
  move: move, transfer, send, switch, shift, bring, take, carry, continue, hand over
  group: group, join, link, pair, sync, connect, combine, group together, link up
  ungroup: ungroup, unjoin, unlink, unpair, unsync, separate, split, split up, break up, disband
  the_group: the group, this group, the speaker group, the music, the party, the others, the rest
  go: go, move, move on, jump, skip, advance, switch, change, continue, go on, fast forward, go forward, skip ahead, skip forward, go back, skip back, play, put on, hear, listen to, start
  neighbour: {next: "next, following", previous: "previous, last, prior"}
  beside: {next: after, previous: before}
  way: {raise: "forward, forwards, ahead, fast forward", lower: "back, backwards, rewind"}
  name_of: name, title, artist, singer, band, artist's name, track title, song title
  # Words that say there is a title, and are none.
  no_title: >-
    it, this, that, them, me, us, the, a, an, my, some, something, anything, music, songs, tunes, tracks, more, again, next, previous, last, along, on, back,
    nice, fair, dead, dumb, around, outside, some music, my music, the music, a song, this song, that song, the song, the radio, new, current, same, all,
    the next, the last, the previous, latest, newest, everywhere, here, everything, up, off, down, please, alarm, an alarm, my alarm, the alarm,
    breakfast, lunch, dinner, tea, supper
  not_first: >-
    me, about, where, with, against, by, in the, on the, on my, to, of, from, for, this, that, it, them, what, whatever, the next, the previous, the last song, the last track, next, previous,
    the music, my music, the video, the movie, the film, the show, the tv, coming, back from
  not_last: for me, for us, for myself, please, by, to me
  not_in_a_title: >-
    a game, the game, games, some game, this game, that game, my game, favorite game, favourite game, trivia game, board game, card game, video game, game with, game of chess, trivia, quiz,
    with me, against me, with you, that goes, song that, one that, music that, songs that, i listened, i played, i was listening, left off, most played,
    voicemail, voicemails, my messages, every day, every morning, every evening, every night, every weekday, every weekend, each morning, on weekdays,
    at weekends, on weekends, whenever, every time, the news, this song, this track, that artist, this artist
  game: >-
    game, chess, checkers, draughts, poker, blackjack, solitaire, bingo, scrabble, monopoly, sudoku, tetris, minecraft, fortnite, hangman, charades, jeopardy,
    tic tac toe, noughts and crosses, rock paper scissors, twenty questions, i spy, hide and seek, simon says, would you rather, truth or dare, cards, dice,
    catch, fetch, ball, tag, football, soccer, cricket, tennis, golf, basketball, baseball, hockey, rugby, pool, darts, snooker
  no_artist: me, you, us, him, her, them, myself, yourself, my side, your side, day, night, now, side, one, the way, step
  order: turn, switch, set, dim, open, close, lock, unlock, start, stop, pause, put, make, add, remind, tell, wake, what, play, brighten, arm, run, then
  new_request: >-
    turn, switch, set, dim, open, close, lock, unlock, stop, pause, add, remind, tell, wake, cancel, what, is, are, how, who, when, where, never mind, nothing,
    forget it, i do not, yes, thanks
  condition: when, if, once, after, as soon as, until, while, unless, before
  comes_home: get home, gets home, come home, comes home, arrive, arrives, leave, leaves, i wake, get up, get back, gets back, am home, is home, sunset, sunrise
  # These don't count when a title is compared with a station or a result.
  title_padding: the, a, an, my, our, some, by, and, radio, station, fm, channel, playlist, music

rules:
  output:
    place: {say: "[<the>] {place} [speaker|speakers]", build: Output, examples: [the kitchen, the study speaker]}
    player: {say: "{player} ~0.3", build: Output, examples: [the tv]}
    here: {say: "<here>", build: Output, examples: [in here]}
    everywhere: {say: "<everywhere>", build: Output, with: {everywhere: true}, examples: [all the speakers]}
    unknown:
      say: ["the {other_room:unknown} [speaker] ~0.5", "(the|my) {text:unknown} (speaker|speakers) ~0.5"]
      build: Output
      examples: [the conservatory, the blue speaker]
  outputs:
    list: {say: "{output:each} ([and] [in|on] {output:each} ~0.1)*", build: outputs, examples: [the kitchen and the study]}
  located:
    in: {say: "(in|on|through|over|to|into|across) {outputs}", examples: [in the kitchen]}
    bare: {say: "{adverb:each}", build: only, examples: [everywhere, upstairs]}
  adverb:
    everywhere: {say: "(everywhere|all over the house|throughout the house|around the house)", build: Output, with: {everywhere: true}, examples: [everywhere]}
    here: {say: "(here|in here)", build: Output, examples: [here]}
    floor: {say: "{place}", build: storey, examples: [upstairs]}
  where:  # To "in which room?"
    answer: {say: "[in|on] {outputs} [one]", examples: [in the study]}
  length:
    plain: {say: "[for|of|to|in|after] {duration}", examples: [for half an hour]}

  title:
    words: {say: "{text}", build: title, examples: [harvest moon]}
  what:
    title: {say: "[some|a bit of] {title} [by {title:artist}]", build: named, tight: true, examples: [harvest moon by neil young, some bluegrass]}
    kind_first:
      say: ["[<some>] [<newest>] {kind} [called|named|titled|of|from|for|about] {title} [by {title:artist}]", "that {kind} (called|named) {title} [by {title:artist}]"]
      build: named
      cost: 0.2
      tight: true
      examples: [the album rumours by fleetwood mac]
    kind_last: {say: "[<some>] {title} {kind}", build: named, tight: true, examples: [my running playlist]}
    episode:
      say: "[the|an] [<newest>] episode (of|from) [the] {title} [podcast]"
      build: named
      with: {kind: podcast}
      tight: true
      examples: [the latest episode of in our time]
    genre:
      say: ["[<some>] {title} <music>", "[<some>] <music> (for|about) {title}"]
      build: named
      with: {kind: genre}
      tight: true
      examples: [some soft piano music, music for studying]
    artist: {say: ["[<some>] [<newest>] <anything> (by|from|of) {title:artist}", "[<some>] <title> (songs|tracks|music) by {title:artist}"], build: named, tight: true, examples: [something by nina simone]}
    anything: {say: ["[<some>] <anything>", "[<some>] {kind}"], build: named, tight: true, examples: [some tunes, the radio]}
  choice:  # To "what shall I play?"
    what: {say: "[<play>|how about] {what}", build: chosen, examples: [some jazz]}
  asked:
    play: {say: "<play> [please] {what}", build: asked, tight: true, examples: [play harvest moon]}
    put_on:
      say: ["<put_on> {what}", "(put|stick|pop|whack) {what} on ~0.2"]
      build: asked
      with: {is_weak: true}
      tight: true
      examples: [put on nina simone, put some jazz on]
    start:
      say: ["<start> {what}", "(turn|switch|have|get) {what} (on|going) ~0.2"]
      build: asked
      with: {needs_kind: true}
      tight: true
      examples: [start my running playlist]
    genre:
      say: "({fancy} [some|a bit of|a little]|some|a bit of|a little) {genre:title}"
      build: genre
      cost: 0.1
      examples: [i fancy some ska]
    favourite: {say: "[{fancy}] [some] {favourite:title}", build: favourite, cost: 0.5, examples: [bbc iplayer please]}
    tune:
      say: "((switch|change|tune) [the] radio [station]|(switch|change|set) [the] station) [over] to {title}"
      build: named
      with: {kind: station}
      tight: true
      examples: [change the station to classic fm]
    shuffled: {say: "{shuffling:setting} {what} ~0.5", build: asked, tight: true, examples: [shuffle my running playlist]}
  shuffling:
    verb: {say: "(shuffle|shuffle play)", build: shuffle, with: {on: true}, examples: [shuffle]}
  loudness:
    mark: {say: "[the] [level|number] {number} [out of 10|setting]", build: volume, examples: [level 4]}
    percent: {say: "{number} percent", build: volume, with: {is_percent: true}, examples: [30 percent]}
  manner:
    volume: {say: ["(at|on|with) [the] volume [at|of] {loudness}", "at {loudness} volume"], examples: [at volume 3]}
    shuffled: {say: "(on shuffle|shuffled|in shuffle mode|on random|at random|in random order|randomly)", build: shuffle, with: {on: true}, examples: [on shuffle]}
    looped: {say: "(on repeat|on loop|on a loop|in a loop|over and over)", build: repeat, with: {mode: all}, examples: [on a loop]}
  detail:
    where: {say: "{located:outputs}", build: detail, examples: [in the kitchen]}
    manner: {say: "[and] {manner:setting}", build: detail, examples: [on shuffle]}
    length: {say: "for {duration:seconds}", build: detail, examples: [for an hour]}
    when: {say: "{when}", build: starting, cost: 0.5, examples: [in ten minutes]}
    next: {say: "(next|after this|after this one|after this song|after this track)", build: detail, with: {enqueue: next}, examples: [after this one]}
    service: {say: "(on|from|in|with|using|via|through) [my|the] <service> [app]", build: detail, examples: [on spotify]}

  setting:
    shuffle_on:
      say:
        - "[<enable>] [the] <shuffle> [mode] [on|all]"
        - "<shuffle> ([<current>] <whole>|<this>|them)"
        - "(put|set|turn|switch|play) [[<current>] <whole>|<this>] (on|to|in|into) <shuffle> [mode]"
        - "(put|turn|switch|set) [the] <shuffle> [mode] [to] on"
      build: shuffle
      with: {on: true}
      examples: [shuffle, shuffle this album, turn shuffle on]
    shuffle_off:
      say:
        - "<disable> [the] <shuffle> [mode|[<current>] <whole>|<this>]"
        - "[turn|switch|set|take] [the|it] (<shuffle> [mode] [to] off|off <shuffle>)"
        - "(unshuffle [<this>]|play [[<current>] <whole>|<this>|them] in order)"
      build: shuffle
      with: {on: false}
      examples: [stop shuffling, shuffle off, play them in order]
    repeat_one:
      say:
        - "<repeat> [<current>] <track> [<playing_now>]"
        - "(put|set|keep|play|have) (<current> <track>|this|it) (on|to|in) [a] <repeat>"
        - "<enable> <repeat> (1|single|<track>|for <current> <track>)"
        - "(repeat 1|loop this|loop it|keep (repeating|playing) <current> <track> [over and over])"
      build: repeat
      with: {mode: one}
      examples: [repeat this track, put this on a loop]
    repeat_all:
      say:
        - "<repeat> [<current>] <whole>"
        - "(put|set|keep|play|have) [<current>] <whole> (on|to|in) [a] <repeat>"
        - "<enable> [the] <repeat> [mode|[to] all]"
        - "[put|turn|switch|set] [the] <repeat> [mode] [to] on"
      build: repeat
      with: {mode: all}
      examples: [loop the album, repeat on]
    repeat_off:
      say:
        - "(turn off|switch off|disable|deactivate|stop|cancel|end|take off|no more) [the] <repeat> [mode|[<current>] (<whole>|<track>)]"
        - "do not <repeat> [<current>] (<whole>|<track>)"
        - "[turn|switch|set|take] [the|it] (<repeat> [mode] [to] off|off <repeat>)"
      build: repeat
      with: {mode: "off"}
      examples: [stop looping this track, repeat off]
    volume:
      say:
        - "[set|put|turn|change|make|bring|bump|raise|lower|increase|decrease|adjust|i want|i would like|i need] [the|that|your] [speaker|music] volume [level] [(should|needs to|has to) be] [set|turned|bumped|changed] [up|down] [to|at|on] {loudness}"
      examples: [the volume should be at 6]
    restart:
      say:
        - "(restart|replay|rewind) [<current>] <track>"
        - "(start|play) (<current> <track>|this|it) (over|again|from the (start|beginning|top)|(1|once) more [time])"
        - "<go> to the (start|beginning) of <current> <track>"
      build: seek
      examples: [start this track over, play it from the top]
    seek:
      say: ["[go|skip|jump|move|wind] {way} [<this>|[the] audiobook] [by] {duration:seconds}", "(go|skip|jump) {duration:seconds} {way}"]
      build: seek
      examples: [skip ahead 30 seconds, rewind a minute]
  mode:
    shuffle: {say: "<shuffle>", build: shuffle, with: {on: true}, examples: [shuffle]}
    repeat: {say: "<repeat>", build: repeat, with: {mode: all}, examples: [repeat]}
  of_the_list:
    phrase: {say: "(in|on|of|from) <current> (<whole>|podcast|book|audiobook)", examples: [on this album]}
  song:
    playing: {say: "([<current>] [playing] (<track>|music|album|band|artist|station)|this|that) [<playing_now>]", examples: [the track that is playing]}

  request:
    play:
      say: "{asked} {detail:details}*"
      build: play
      examples: [play harvest moon in the kitchen at volume 3, put on some jazz for an hour]
    play_there:
      say: "(in|on) {outputs} {asked} {detail:details}*"
      build: play
      examples: [in the kitchen play some jazz]
    queue:
      say: ["<queue> {what:asked} {detail:details}*", "add {what:asked} to [the|my] queue {detail:details}*"]
      build: play
      with: {enqueue: add}
      examples: [add harvest moon to the queue]
    control: {say: "{setting:action} [{located:outputs}]", build: control, examples: [shuffle in the kitchen]}
    set_on:
      say: "(put|set) {outputs} (on|to) {mode:action}"
      build: control
      examples: [put the kitchen on repeat]
    neighbour:
      say:
        - "[(skip|stop) <current> [<track>] and] [<go>] [to|on to] [the|my] {neighbour:verb} <track> [<of_the_list>] [instead] [{located:outputs}]"
        - "<go> [to|on to] the <track> {beside:verb} [this|that] [one] [{located:outputs}]"
      build: skip
      examples: [move on to the next track of this album]
    skip:
      say:
        - "(skip|skip over|skip past|pass on|change|switch) [<current>] <track> [<of_the_list>] [{located:outputs}]"
        - "(skip|skip ahead|skip forward|go forward) [the next] {number:times} <tracks> [{located:outputs}]"
        - "<go> [to] the <track> (after this [one]|that comes next)"
        - "[play] (a different|another) (song|track) [{located:outputs}]"
      build: skip
      with: {verb: next}
      examples: [skip three tracks]
    back:
      say: ["(go|skip|jump) back {number:times} <tracks> [{located:outputs}]", "(repeat|replay|play) the (last|previous) <track> [{located:outputs}]"]
      build: skip
      with: {verb: previous}
      examples: [go back two tracks]
    spread:
      say:
        - "[also] (play|put|have|hear) <this> [on] [<too>] {located:outputs} [<too>]"
        - "(add|include|join|bring) {outputs} (to|in|into|in on|with) <the_group>"
        - "(extend|spread|share) <this> (with {outputs}|{located:outputs})"
        - "(<group>|add) {outputs} [up|together] (with|to) {outputs:leader}"
        - "(have|make|let) {outputs} join [in|<the_group>]"
      build: GroupSpeakers
      examples: [play this in the study too, add the study to the group, link the study with the kitchen]
    group:
      say: "<group> {outputs} [together|up]"
      build: group_all
      examples: [group the kitchen and the study, group all the speakers]
    move:
      say:
        - "<move> <this> [from {outputs:leader}] [over] {located:outputs}"
        - "(play|put) <this> {located:outputs} instead"
      build: MoveMusic
      examples: [move the music to the study, bring it in here]
    ungroup:
      say:
        - "<ungroup> ({outputs} [from (<the_group>|<output>)]|[the|my] speakers|<the_group>|everything)"
        - "(take|remove|drop|disconnect|kick) {outputs} (out of|from|off) (the|this) [speaker] group"
        - "(ungroup|stop grouping [the speakers])"
      build: Ungroup
      examples: [remove the study from the group, ungroup the speakers]
    sleep:
      say:
        - "[set|start|put on|give me|turn on|change|make] [<the>] sleep timer [{located:outputs}] [{length:seconds}] [{located:outputs}]"
        - "[set|start|put on|give me] [<the>] {duration:seconds} sleep timer [{located:outputs}]"
        - "(stop playing|sleep) (in|after) {duration:seconds}"
      build: SleepTimer
      examples: [set a sleep timer for 20 minutes, half an hour sleep timer]
    cancel_sleep:
      say: ["(<disable>|delete|remove|clear) [<the>] sleep timer [{located:outputs}]", "[turn|switch] [<the>] sleep timer off"]
      build: SleepTimer
      with: {cancels: true}
      examples: [cancel the sleep timer]
    ask_sleep:
      say:
        - "[<tell_me>] (how long|how much time|how much longer|what) [is|is there] [left|remaining] (on|for|until) [<the>] sleep timer"
        - "(is there|do i have|is|check|when does) [<the>] sleep timer [set|on|running|end|go off]"
        - "when (will|does) the music stop"
      build: SleepTimer
      with: {asks: true}
      examples: [how long is left on the sleep timer]
    now_playing:
      say:
        - "[<tell_me>] (what|which) (<track>|music|band|artist|station) (is (this|that|it) [<playing_now>]|is <playing_now>|this is|(am i|are we|i am|we are) (listening to|hearing)) [{located:outputs}]"
        - "[<tell_me>] what (is (playing|this playing)|(am i|are we) (listening to|hearing)) [{located:outputs}]"
        - "[<tell_me>] what (is <current> (song|track|tune|music) [<playing_now>] [called]|<current> (song|track|tune|music) is [called]) [{located:outputs}]"
        - "(<tell_me>|what is|who is|find|look up|give me) [the] <name_of> (of|for|on) <song> [{located:outputs}]"
        - "(<tell_me>|what is|name|identify) <current> [playing] (song|track|tune|artist|song's|track's) [name|title] [<playing_now>] [{located:outputs}]"
        - "[<tell_me>] who (sings|sang|is singing|performs|is performing|plays|recorded) <song> [{located:outputs}]"
        - "[<tell_me>] (who is (singing|<current> (artist|singer|band) [<playing_now>]|<song> by)|whose (song|track|music) is this) [{located:outputs}]"
      build: NowPlaying
      examples: [which band is this, what is the title of the track that is playing, who is this by]
    album:
      say: "[<tell_me>] (what|which) album (is <song> [from|on|off]|is playing) [{located:outputs}]"
      build: NowPlaying
      with: {wants_album: true}
      examples: [which album is this from]
