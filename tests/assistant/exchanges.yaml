# Model-labelled. Each entry is one conversation: what is said, and the reply. "in" is the speaker's room.
- about: every sort of device
  exchanges:
    - "tv volume 20": "I've set the volume of the Living Room TV to 20%."
    - "study fan high": "I've set the Fan in the Study to 100%."
    - in: study
      "fan speed 50": "I've set the Fan in the Study to 50%."
    - "set the kitchen spotlights to warm white": "I've set the Kitchen spotlights to 2700 kelvin."
    - in: living_room
      "make the lights warmer": "Made the Floor lamp and the Ceiling light in the Living Room warmer."
    - in: living_room
      "put netflix on": "I've set the Living Room TV to Netflix."
    - in: kitchen
      "go back a song": "Went back on the Kitchen speaker."
    - in: hall
      "pause the music": "Paused the Kitchen speaker."
    - "mute everything": "Muted the Kitchen speaker and the Living Room TV."
    - "arm the alarm for the night": "Armed the Burglar alarm in night mode."
    - "shut off the water": "Closed the Stopcock."
    - "toggle the porch light": "Turned on the Porch light."
    - "hit the kitchen lights": "Turned off the Kitchen spotlights."
    - "vacuum the kitchen": "Started Dusty."
    - "time for movie night": "Ran Movie night."
    - "car charger to solar": "I've set the Car charger mode to Solar."
    - "go ahead and feed the cat": "Ran Feed the cat."
    - "lower the study blind by 10 percent": "Lowered the Study Blind IKEA Fyrtur to 50%."
    - "Knock three degrees off the downstairs thermostat": "Turned down the Downstairs thermostat to 17 degrees."
    - "open the study blind another twenty percent": "Raised the Study Blind IKEA Fyrtur to 80%."
    - "set heat 21 upstairs": "I've set the Upstairs thermostat to 21 degrees."
    - "lock up": "Locked the Back door. The Side gate is jammed."
- about: roundabout and implied
  exchanges:
    - "I don't suppose you could lock the back door? I've my slippers on.": "Locked the Back door."
    - "the back door needs locking": "Locked the Back door."
    - "We're heading out now so turn on the porch light": "Turned on the Porch light."
    - "Turn on the porch light so Raj can see when he gets home": "Turned on the Porch light."
    - "It's dark in the bathroom, could you give me some light?": "Turned on the Bathroom downlights and the Mirror light."
    - in: kitchen
      "I'm freezing": "Turned up the Downstairs thermostat to 21 degrees."
    - in: bathroom
      "I can't see a thing": "Turned on the Bathroom downlights and the Mirror light."
    - in: living_room
      "the tv's way too loud": "Turned down the Living Room TV to 20%."
    - in: living_room
      "too bright": "Turned down the Floor lamp to 40%. Turned down the Ceiling light in the Living Room to 60%."
    - "We won't be needing the landing light any more": "Turned off the Landing light."
    - "Turn on the, uh, the porch light.": "Turned on the Porch light."
    - "Set the floor lamp to, let's say, forty percent.": "I've set the Floor lamp to 40%."
    - "Cut the porch light on, darlin'.": "Turned on the Porch light."
    - "trun on the porch ligth": "Turned on the Porch light."
    - "turn on the study light and fan": "Turned on 3 devices in the Study."
    - "turn off the lights, kitchen": "Turned off the Kitchen spotlights."
    - "turn off the lounge lights, the floor lamp can stay on": "Turned off the Ceiling light in the Living Room."
    - "turn off the lounge lights, all but the floor lamp": "Turned off the Ceiling light in the Living Room."
    - "turn off the lamp and tell me a joke": "Sorry, I didn't understand that."
    - "turn off the floor lamp and tell me a joke": "Turned off the Floor lamp. I can't help with the rest."
- about: times
  exchanges:
    - "turn off the TV at eleven thirty": "I'll turn off the Living Room TV today at 11:30 AM."
    - "turn on the towel rail tomorrow at 7": "I'll turn on the Heated towel rail tomorrow at 7:00 AM."
    - "at quarter to seven put the coffee machine on": "I'll turn on the Coffee machine today at 6:45 PM."
    - "lock the back door and turn off the TV at 11 pm": "I'll lock the Back door today at 11:00 PM and turn off the Living Room TV today at 11:00 PM."
    - "turn off the tv in ten": "I'll turn off the Living Room TV in 10 minutes."
    - "turn on the porch light until 10pm": "Turned on the Porch light. I'll turn off the Porch light today at 10:00 PM."
    - "turn on the porch light, wait five minutes, then turn it off": "Turned on the Porch light. I'll turn off the Porch light in 5 minutes."
    - "leave the towel rail on for another 45 minutes then shut it off": "Turned on the Heated towel rail. I'll turn off the Heated towel rail in 45 minutes."
    - "turn off the tv in 10 minutes": "I'll turn off the Living Room TV in 10 minutes."
      "actually make that 20 minutes": "Cancelled. I won't turn off the Living Room TV in 10 minutes. I'll turn off the Living Room TV in 20 minutes."
      "never mind": "Cancelled. I won't turn off the Living Room TV in 20 minutes."
    - "turn off the tv in 300 days": "I can only plan up to a month ahead."
    - "run movie night for an hour": "I can't put that back afterwards, so I haven't done it."
- about: conversations
  exchanges:
    - "turn on the porch light": "Turned on the Porch light."
      "and the garage": "Turned on the Garage light."
      "now turn them both off": "Turned off the Porch light and the Garage light."
    - "turn on Helen's lamp": "Turned on Helen's bedside lamp."
      "no the other one": "Turned off Helen's bedside lamp. Turned on Raj's bedside lamp."
    - "dim the floor lamp": "Turned down the Floor lamp to 40%."
      "a bit more": "Turned down the Floor lamp to 20%."
      "too much": "I've set the Floor lamp to 40%."
    - "turn the tv up": "Turned up the Living Room TV to 40%."
      "that's too loud": "Turned down the Living Room TV to 30%."
    - "is the tv on": "Yes, the Living Room TV is on."
      "and the kitchen speaker?": "Yes, the Kitchen speaker is on."
      "pause it": "Paused the Kitchen speaker."
    - "what's the weather": "It's rainy and 8 degrees."
      "and tomorrow?": "Tomorrow it will be rainy, with a high of 8 degrees."
    - "turn on the bedside lamp": "Which one: Helen's bedside lamp or Raj's bedside lamp?"
      "the second one": "Turned on Raj's bedside lamp."
    - "turn on the lights": "In which room?"
      "bathroom": "Turned on the Bathroom downlights and the Mirror light."
    - "turn on": "What should I turn on?"
      "the porch light": "Turned on the Porch light."
    - "add milk": "Added milk to the Shopping list."
      "and eggs too": "Added eggs to the Shopping list."
      "no wait take the eggs off": "Removed eggs from the Shopping list."
    - "cross off marmite": "Ticked off marmite on the Shopping list."
      "undo": "Added marmite to the Shopping list."
    - "where is Raj": "Raj is at Work."
      "what did you say": "Raj is at Work."
- about: questions
  exchanges:
    - "what's on in the lounge": "The Floor lamp, the Ceiling light in the Living Room and the Living Room TV are on."
    - "are the lights on in the kitchen": "Yes, the Kitchen spotlights are on."
    - "what's the upstairs thermostat at": "The Upstairs thermostat is set to 18 degrees in heat mode, and reads 17.5 degrees."
    - "how warm is it upstairs": "The Upstairs thermostat is 17.5 degrees."
    - "how cold is it out": "It's 8 degrees outside."
    - "is Raj at work": "Yes, Raj is at Work."
    - "is everyone home": "No. Poppy is at School. Raj is at Work."
    - "how many people are home": "2: Alfie and Helen."
    - "when will the washing machine finish": "The Washing machine time remaining is 35 minutes."
    - "what colour is the floor lamp": "The Floor lamp is orange."
    - "which doors aren't locked": "The Back door is unlocked, and the Side gate is jammed."
    - "is the house secure": "No, the Back door is unlocked, and the Side gate is jammed, and the Bathroom window is open."
    - "what's the battery on the smoke alarm": "The Smoke alarm battery is 6%."
    - "front door battery": "The Front door battery is 91%."
    - "what's offline": "The Shed light is unavailable."
    - "how many things are on the shopping list": "The Shopping list has 3 items: Teabags, marmite and Bin bags."
    - "do the kids need an umbrella today": "Yes. It's rainy and 8 degrees. Today it will be rainy, with a high of 8 degrees."
    - "what day is it": "It's Tuesday, 10 March 2026."
    - "what's on the calendar this week": "This week you have Dentist today at 3:30 PM, Boiler service tomorrow at 9:00 AM and Swimming gala on Saturday at 10:00 AM."
    - "when is the swimming gala": "Swimming gala is on Saturday at 10:00 AM."
- about: extremes, pronouns and what isn't there
  exchanges:
    - "which room is coldest?": "Poppy's Room, at 16.2 degrees."
    - "what's the warmest room upstairs?": "The Landing, at 17.5 degrees."
    - "where is it most humid?": "The Bathroom, at 74%."
    - "which radiator is hottest?": "Sorry, I didn't understand that."
    - "is Poppy home?": "No, Poppy is at School."
      "where is she?": "Poppy is at School."
    - "turn off the washing machine": "I can't do that with the Washing machine time remaining."
    - "turn off the hot water": "I can't find the hot water."
    - "vacuum the kitchen": "Started Dusty."
      "stop cleaning the kitchen": "Stopped Dusty."
- about: a condition that changes nothing
  exchanges:
    - "turn off the landing light if it's on": "Turned off the Landing light."
    - "lock the back door if it isn't already": "Locked the Back door."
    - "Could you lock the back door, if it's still unlocked?": "Locked the Back door."
    - "turn on the porch light unless it's already on": "Turned on the Porch light."
- about: a reason or a correction with no comma
  exchanges:
    - "turn on the porch light the dog's barking": "Turned on the Porch light."
    - "turn on the porch light I dropped my keys": "Turned on the Porch light."
    - "turn on the porch light": "Turned on the Porch light."
      "sorry I meant the garage light not the porch light": "Turned off the Porch light. Turned on the Garage light."
- about: awkward names
  home: awkward_names
  exchanges:
    - "turn on kitchen light two": "Turned on the Light 2."
    - "set light 2 to 50": "I've set the Light 2 to 50%."
    - "set kitchen W to 50%": "I've set the Kitchen West to 50%."
    - "turn on the uplights": "Turned on the Up Lights."
    - "turn on the right lamp": "Turned on the Lamp Right."
    - "turn on both lamps in the master": "Turned on the Lamp Left and the Lamp Right."
    - "turn on the bedroom light": "In which room: the Bedroom 1, the Master Suite or the Bedroom 2?"
    - "turn on the blue lamp": "Turned on the Blue Lamp."
    - "turn on the lights in the buro": "Turned on the Schreibtischlampe."
    - "turn on the light over the sink": "Turned on the Over Sink Light."
    - "turn on the living room lights": "Turned on the Dining Table and the Sofa Lamp."
    - "turn on the lamp by the couch": "Turned on the Sofa Lamp."
    - "turn on stairs and landing": "Turned on the Stairs & Landing."
    - "turn on the theater lights": "Turned on the Up Lights."
    - "turn on away mode": "Turned on the Away Mode."
    - "turn on do not disturb": "Turned on the Do Not Disturb."
    - in: master_suite
      "set the ac to cool at 23": "I've set the Aircon to cool. I've set the Aircon to 23 degrees."
    - "turn up the heat": "Turned up the Nest to 21 degrees."
    - "turn on the christmas tree lights": "Turned on the Christmas Tree."
    - "turn off the tv": "Turned off the TV."
    - "open the gate": "Do you want me to turn on the Gate Opener?"
    - "open the garage": "Which one: the Left Garage Door or the Right Garage Door?"
    - "open the patio blinds": "Opened the Patio Door Blinds."
    - "unlock the back door": "I can't find the back door."
    - "turn on zone 1": "Opened the Zone 1 Front Lawn."
    - "shut off the water main": "Closed the Main Shutoff."
    - "good night": "Ran Good Night."
    - "lights out": "Ran Lights Out."
    - "add call mum and dad to my to do list": "Added call mum and dad to the To-Do."
    - "put mac and cheese and eggs on the shopping list": "Added mac and cheese and eggs to the Groceries."
    - "tell Mr. Clean to vacuum": "Started the Mr. Clean."
- about: speech with no commas
  home: bungalow
  exchanges:
    - "we're out of maple syrup better add that to the shopping list": "Added maple syrup to the Grocery List."
    - "we're out of honey put it on the list": "Added honey to the Grocery List."
    - "shut off the iron the laundry light and the dehumidifier": "Turned off 3 devices."
    - "how cold is it out in the garage": "It's 11 degrees in the Garage."
    - "what's the humidity like in the basement": "The humidity in the Laundry Room is 58%."
    - "knock the workshop heater back three degrees": "Turned down the Workshop Heater to 12 degrees."
    - "might as well roll the awning out": "Opened the Deck Awning."
    - "could the dehumidifier go off": "Turned off the Dehumidifier."
    - "Ugh, Tyler left the train set on again. Turn it off": "The Model Train is already off."
- about: a remark says whose, or where
  exchanges:
    - in: kitchen
      "the baby's asleep, turn her light off": "In which room?"
    - in: kitchen
      "we're done in here, switch everything off": "Turned off the Kitchen spotlights and the Kitchen speaker."
    - "we're low on water put it on the list": "Added water to the Shopping list."
- about: words that could have another part to play
  exchanges:
    - "make the porch light green": "The Porch light can't change colour."
    - "make the floor lamp light green": "I've set the Floor lamp to lightgreen."
    - "take a bit off the downstairs thermostat": "Turned down the Downstairs thermostat to 19 degrees."
    - in: study
      "open the blinds and curtains downstairs": "The Kitchen blind and the Curtains are already open."
    - "bring the vacuum back in": "Dusty is already docked or on the way."
    - "make the floor lamp a cooler white": "Made the Floor lamp cooler."
    - "floor lamp to 240": "The Floor lamp only goes from 1 to 100%."
    - "don't let the study get above 25": "Sorry, I didn't understand that."
- about: limits and modes
  home: untidy_family
  exchanges:
    - "keep the conservatory above 18": "I've set the Conservatory Heat Pump to between 18 and 25 degrees."
    - "stop it getting warmer than 23 in the conservatory": "I've set the Conservatory Heat Pump to between 17 and 23 degrees."
    - "make sure the house doesn't fall below 20 degrees": "I've set the Central Heating to 20 degrees."
    - "set the heat pump's lower limit to 16": "I've set the Conservatory Heat Pump to between 16 and 25 degrees."
    - "don't let the house go above 24": "The Central Heating is set to heat, so it won't cool."
    - "don't let the bedroom drop below 16": "The Bedroom AC is set to cool, so it won't heat."
    - "keep it above 18": "Sorry, I didn't understand that."
    - "what's the range on the heat pump": "The Conservatory Heat Pump is set to between 17 and 25 degrees."
    - "what's the range on the car": "The Pickle Battery range is 187 miles."
    - "thermostat to eco": "I've set the Central Heating to eco."
      "switch the heating off eco": "I've set the Central Heating to none."
    - "take the hot water off away": "The away mode of the Hot Water is already set to off."
    - "turn the hot water off performance": "I can't do that with the Hot Water."
    - "turn off the lounge fire": "I can't find the lounge fire."
    - "make the floor lamp glow like a fire": "I've set the effect of the Floor lamp to fire."
    - "make the tower fan go back and forth": "I've set the Tower Fan to oscillate."
      "stop the tower fan moving from side to side": "I've set the Tower Fan to stay still."
- about: what is said around a command
  home: untidy_family
  exchanges:
    - "we really need the porch light on": "Turned on the Porch Light."
    - "I only want the porch light on": "Sorry, I didn't understand that."
    - "dim the floor lamp but keep it on": "Turned down the Floor lamp to 30%."
    - "lock the back door and keep it locked": "Locked the Back Door."
    - "unlock the front door but keep it locked": "Okay, I'll leave it."
    - "set the hall light to 0 but leave it on": "Okay, I'll leave it."
    - "close the kitchen blind": "Closed the Kitchen Blind."
      "too far, make it 40 percent": "I've set the Kitchen Blind to 40%."
    - "make the floor lamp red": "I've set the Floor lamp to red."
      "not red, blue": "I've set the Floor lamp to blue."
    - "not all the way, open the garage door": "Sorry, I didn't understand that."
    - "turn on the porch light": "Turned on the Porch Light."
      "undo that and turn on the dining pendant": "Turned off the Porch Light. Turned on the Dining Pendant."
    - "it's story time": "Ran Story Time."
    - "it's nearly story time": "Sorry, I didn't understand that."
- about: topics, flags and parts
  home: untidy_family
  exchanges:
    - "the back door, is it locked": "No, the Back Door is unlocked."
    - "Tom, is it locked": "Sorry, I didn't understand that."
    - "verify that the garage door is shut": "Yes, the Garage Door is closed."
    - "is the dog fed": "No, the Dog fed is off."
      "turn on dog fed": "Turned on the Dog fed."
      "has the dog been fed yet": "Yes, the Dog fed is on."
    - "was the dog fed yesterday": "Sorry, I didn't understand that."
    - "does the dehumidifier need emptying": "No, the Dehumidifier Tank full is fine."
    - "is the car charging": "Yes, Pickle is charging."
    - "how warm is the water in the cylinder": "The Hot Water is 46 degrees."
- about: titles, statements and vehicles that look like orders
  home: untidy_family
  exchanges:
    - "Put on All of the Lights": 'Did you mean "turn on all of the lights"?'
      "no": "Okay."
    - "put on everything": 'Did you mean "turn on everything"?'
    - "put on electric": 'Did you mean "turn on electric"?'
      "yes": "Turned on the Electric Blanket."
    - in: kitchen
      "Put on Light It Up": 'Did you mean "turn on light it up"?'
    - "Put on Porch Light": "Turned on the Porch Light."
    - "put on all the garden lights": "Turned on the Festoon Lights."
    - "you shut the kitchen blind": 'Did you mean "shut the kitchen blind"?'
      "yes": "Closed the Kitchen Blind."
    - "you put jam on the list": 'Did you mean "put jam on the list"?'
    - "you shut the kitchen blind please": "Closed the Kitchen Blind."
    - "you open the garage door": "Do you want me to open the Garage Door?"
    - "turn on the van": "Which one: the Pickle Climate, the Pickle Charge, the Pickle Defrost or the Pickle Sentry mode?"
      "the climate": "Turned on the Pickle Climate."
    - "start Pickle": "Which one: the Pickle Climate, the Pickle Charge, the Pickle Defrost or the Pickle Sentry mode?"
    - "preheat the car": "Turned on the Pickle Climate."
    - "turn off the lights that are upstairs": "Turned off the Desk Lamp and the Landing Light."
    - in: kitchen
      "what's the temperature in the study": "It's 21.4 degrees in the Study."
      "turn it down": "What should I turn down?"
