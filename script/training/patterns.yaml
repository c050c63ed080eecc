# Model-labelled. Patterns for what the public sets lack. (a|b|) is a choice, and {name} one of a home's own names.
intercom:
  - (please |can you |)(tell|let) (everyone|everybody|the kids|the whole house|the family) (that |know |)(dinner is ready|we leave in five minutes|it's time for bed|the taxi is here|I'm home)
  - (please |could you |)tell {person} (that |)(dinner is ready|I'm running late|the film is starting|her lift is here|the bath is run|to come downstairs|to bring the washing in|to call me)
  - (please |)tell (the |){place} (that |)(lunch is on the table|to keep it down|we are leaving|I'll be up in a minute|the tea is made|to come and eat)
  - (can you |)let {person} know (that |)(the parcel came|I've gone out|supper is at six|we need to go)
  - (please |)(announce|broadcast) (that |)(breakfast is ready|the car is leaving|it's bedtime|the guests are here|somebody should walk the dog)
  - (announce|broadcast|say) (in|to) the {place} (that |)(dinner is served|time is up|the match has started|homework comes first)
  - (announce|broadcast|say) (dinner is ready|wake up|come down now|we're off) (in the {place}|upstairs|everywhere|to everyone|on all the speakers)
  - (make an announcement|send a message to the {place}|message {person}|call everyone to dinner|call the kids down|page {person})
  - ask {person} to (come to the {place}|lay the table|feed the cat|pick up some bread|turn the music down)
  - (find|ring|where is|locate|call) (my|{person}'s) (phone|mobile|cell)
notes:
  - (please |)remember (that |)(the spare fuse is in the blue tin|the passports are in the top drawer|I parked on level three|the paint in the {place} is called chalk|{person} takes size six shoes|the plumber is called Ravi|I lent the ladder to next door)
  - (make a note|take a note|note down|note|keep in mind|jot down|write down|don't forget) (that |)(the filter is size 20 by 25|the stopcock is under the stairs|{person} is allergic to nuts|I put the tickets in my coat|the bins go out on Tuesday)
  - (can you |)remember (I|we) (put|left|keep|hid|stored) the (torch|charger|scissors|tent|birth certificates) (in|under|behind|on) the ({place}|shelf|cupboard|red box)
  - where (is|are|did I put|did I leave|do we keep|did we put|did I say I put) (the|my|our) (spare fuse|passports|torch|glasses|tickets|tape measure|wrapping paper|spare batteries|umbrella|ladder)
  - what did I (tell you|say|ask you to remember|note) about (the|my) (paint|filter|plumber|passports|bins|ladder)
  - (do you remember|remind me) (where|what) (the fuse is|I put the tickets|the paint is called|size the filter is)
  - (forget|delete the note|remove my note|erase the note) (about|what I said about|what I told you about) the (fuse|paint|passports|ladder)
  - (what are|read|list|read me|show|delete|clear|forget) (all |)(my|the|our) notes
  - (forget that|forget that note|delete that note|what do you remember|what notes do I have|what have I asked you to remember|take a note|make a note)
history:
  - (for |)how (long|many hours|much time) (was|has|did) the ({device}|{player}|heating|tv) (on|been on|run|open|stay on|been running|playing) (today|yesterday|this week|last night|last week|this month|)
  - how (many times|often) (did|was|has) the ({device}|{sensor}|door|boiler) (open|opened|come on|been opened|turned on|run|go off|triggered) (today|yesterday|this week|last night|since Monday|)
  - (what was|what's been|tell me) the (highest|lowest|average|maximum|minimum|peak) (temperature|humidity|power|{sensor}) (in the {place} |outside |)(today|yesterday|this week|last night|last month)
  - how (cold|warm|hot|humid) (did it get|was it|did the {place} get|was the {place}) (last night|yesterday|overnight|this week|this morning)
  - how (much|many) (energy|electricity|power|gas|water|kwh|kilowatt hours) (did|have) (we|I|the house|the {device}) (use|used|consume) (today|yesterday|this week|last week|this month|last month|in November)
  - (how much|what) did (the |our |)(electricity|energy|power|gas|heating|{device}) cost (us |)(today|yesterday|this week|last month)
  - how much (have|did) we (spent|spend) on (electricity|energy|power|gas) (today|yesterday|this week|this month)
  - how much (did|have) the (solar panels|panels|solar) (make|made|produce|generate|generated|export) (today|yesterday|this week|this month)
  - (what was|what's|show me) (our|my|the|yesterday's|today's) (energy|electricity) (use|usage|consumption|cost) (yesterday|this week|last month|so far|)
  - (when|what time) (did|was) the ({device}|{sensor}) (last |)(open|opened|turned on|go off|switched off|locked|change|run)
  - (who|what) (turned on|turned off|opened|unlocked|changed) the {device} (last night|this morning|earlier|)
  - (was|did) the {device} (on|open|come on|left on|run) (last night|yesterday|this morning|at midnight|while we were out)
  - when did {person} (get home|leave|come back|go out) (yesterday|last night|today|)
alarms:
  - (I|we) (need|want|have) (to be up|to get up|waking|to be woken|to wake up|a wake up call) (at|by) (six|ten to seven|5:45) (tomorrow|)
  - (snooze|snooze it|snooze the alarm|snooze my alarm) (for five minutes|for ten more minutes|please|)
  - (skip|turn off|cancel|don't ring) (tomorrow's|the next|Monday's|my next|my weekday|my 7 am) alarm (once|this time|just tomorrow|)
  - (move|change|push|bring|switch) (my|the|tomorrow's) (6 am |morning |)alarm (to 7:30|to eight|back half an hour|forward ten minutes|to quarter past six)
  - (get|wake) (me|us|{person}) up (at|by) (seven|6:15|half past five|eight) (tomorrow|on weekdays|every day|on Saturday|)
reminders:
  - remind {person} (to|about) (take the bins out|the dentist|practise piano|feed the fish) (at six|tomorrow morning|every Tuesday|when she gets home|in an hour)
  - remind (me|us) (when I get home|when we get back|every evening at eight|in twenty minutes|on my phone at noon) to (water the plants|take my pills|lock the shed|turn off the oven|check the {device})
  - remind me to (turn off|switch on|close|check) the {device} (at ten|in an hour|tonight|tomorrow)
  - (cancel|delete|remove|list|what are) (my|the|all my|{person}'s) (dentist |bins |)(reminder|reminders)
timers:
  - (cancel|stop|pause|resume|restart|delete|clear) (the|my|all|all the) (pasta |egg |ten minute |)(timer|timers)
  - how (long|much time|much longer|many minutes) (is |)(left|remaining|to go) on (the|my) (pasta |oven |)timer
  - (add|take|put) (two|five|another ten) (more |)minutes (to|off|on|from) (the|my) (rice |)timer
  - (set|start|give me|make) a (three|ten|45) (minute|second) (pasta |tea |)(timer|countdown)
  - (what timers are running|are there any timers|check my timer|count down from five minutes|time ten minutes for the eggs)
lists:
  - (we're|we are|I'm|we've run|we ran|we're nearly|we're almost) out of (milk|eggs|coffee|loo roll|dog food|washing up liquid|bread|rice)
  - (we need|I need to buy|we need more|we're low on|we're running low on) (milk|butter|bin bags|onions|toothpaste|flour)
  - (tick|cross|check|mark) (off |)(the |)(milk|eggs|laundry|apples) (off|as done|off the list|off my shopping list|as bought)
music:
  - (play|put on) (some |)(jazz|white noise|rain sounds|Radio 2|Radio 4|lullabies|my workout mix|the blues|Purple Rain|green day|brown noise) (in the {place}|on the {player}|everywhere|)
  - (move|transfer|send) (the music|this|this song|what's playing|the podcast) to the ({place}|{player})
  - (group|join|pair|ungroup|link) the ({place}|{player}) (speaker |)(with|and|to|from) the {place} (speaker|)
  - (play this|play it|play the same) (in the {place} too|everywhere|in every room|on all the speakers)
  - (stop|turn off|pause) the (music|radio|podcast) (in|after) (twenty minutes|half an hour|an hour)
  - (set a |start a |cancel the |)sleep timer (for thirty minutes|for an hour|)
  - (turn |)(shuffle|repeat) (on|off|this|this song|the album)
  - (set the |)volume (to |)(three|5|eight|40 percent) (in the {place}|on the {player}|)
weather:
  - (when|what time) (is|does) (sunrise|sunset|the sun rise|the sun set|it get dark|it get light|dusk|dawn) (today|tomorrow|on Saturday|tonight|)
  - (do I|will I|do the kids|will {person}) need (a coat|a jacket|an umbrella|gloves|sun cream) (today|tomorrow|this afternoon|tonight|)
  - (will it|is it going to) (freeze|be frosty|be windy|be hot|snow|stay dry) (tonight|tomorrow|this weekend|on Friday|later)
time:
  - how (many days|many weeks|long|many sleeps) (is it |are there |)(until|till|to|before) (Christmas|new year|Halloween|the third of May|Friday|the weekend|five o'clock)
calendar:
  - (am I|are we|is {person}) (free|busy|available) (on Friday|tomorrow afternoon|at three|this weekend|tonight)
  - (what does|what has) {person} (have on|got on|have planned) (today|tomorrow|on Saturday|this week)
  - (when|where|what time) is (the|my|{person}'s) (dentist|swimming lesson|haircut|parents' evening|football match|next appointment)
devices:
  - (tilt|angle) the ({place} |)(blinds|slats|shutters) (to 50|halfway|open|closed|to thirty percent)
  - (set|put|switch|change) the ({device}|thermostat|ac|humidifier|water heater|fan) (to|on|into) (eco|away|boost|sleep|auto|quiet|comfort|turbo) (mode|preset|)
  - (set|keep) the (thermostat|{place}|temperature) between (18 and 22|66 and 76) (degrees|)
  - (set|start|run|put|stop) the (rainbow|candle|colour loop|fireplace) effect on the {device}
  - (start|pause|dock|stop|send out|sound|silence|turn on) the (mower|lawn mower|siren|humidifier|water heater|dehumidifier|sprinklers)
  - (increment|decrement|reset|increase|add one to) the (coffee|visitor|water) counter
  - (arm|disarm) the (alarm|house alarm|burglar alarm|security system) (for the night|in away mode|at ten|in five minutes|)
  - is the (alarm|burglar alarm|house|security system) (armed|disarmed|secure|locked up) (for the night|)
  - (what's|what is|check|tell me) the {sensor} (at|reading|now|showing|)
  - (is|are) the ({sensor}|{device}) (on|off|open|closed|okay|done|running|locked)
  - (where is|where's) {person} (now|right now|)
  - (is {person}|is anybody|is anyone|who is|who's) (home|at home|in|out|away)
  - (is|how much is|how far is) the (car|ev) (charged|charging|locked|plugged in)
  - how (much|many) (power|electricity|watts) (are we|is the house|is the {device}) (using|drawing) (now|right now|)
  - (why did|why is|why does) the {device} (come on|on|off|turn off|keep turning on)
  - (always|from now on|every evening|whenever I get home|when the {sensor} is on) (turn on|turn off|close) the {device} (at sunset|at ten|)
  - (what rules|which rules|which automations|what automations) (do I have|are there|control the {device}|are waiting)
  - (read|check|sync|what's in|add a rule to) (the|my) rulebook
  - (I'm|we're|I am) (leaving|home|back|going to bed|off to work|heading out) (now|)
  - (I'm|we're|I am|I feel|I'm so|I'm a bit) (freezing|cold|chilly|frozen|shivering|hot|boiling|roasting|sweltering|too warm|sweating|baking)
  - (it's|it is|it's getting|it feels) (too |so |really |a bit |)(dark|gloomy|dingy|bright|blinding|freezing|nippy|boiling|stuffy|loud|noisy|deafening|quiet) (in here|in the {place}|)
  - (I|we) (can't|can barely|can hardly) (see|see a thing|see anything|hear|hear a thing)
  - (I'm done with|we've finished with|we no longer need) the {device}
  - turn the ({player}|radio|wireless|telly) (up|down) (a bit|), I can't hear the (news|forecast|match|weather|phone)
  - (a bit |a little |much |)(brighter|dimmer|darker|warmer|cooler|louder|quieter|higher|lower) (please|in here|)
  - (mute|unmute|pause|resume|stop|skip|next|lock up|lights|lights out) (please|now|it|)
