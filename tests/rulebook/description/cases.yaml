# Model-labelled. Each text is a whole rulebook, in a home that has only a Kitchen and a Snug Corner.
# "rule" is a passage that is left to the reader of rules, with its room after "@".
- {text: "Time zone: Europe/London", facts: [time_zone=Europe/London]}
- {text: "**Timezone**: america/new york", facts: [time_zone=America/New_York]}
- {text: "Time zone - Pacific Time (US)", facts: [zones America/Los_Angeles]}
- {text: "Our time zone is Sydney.", facts: [time_zone=Australia/Sydney]}
- {text: "We're on Eastern time.", facts: [zones America/New_York]}
- {text: "Time zone: UTC+05:30", facts: [doubt]}
- {text: "Time zone: Mars/Olympus", facts: [doubt]}
- {text: "We use metric units.", facts: [unit_system=metric]}
- {text: "Temperatures should be in Fahrenheit.", facts: [unit_system=us_customary]}
- {text: "Units: Imperial (°F, miles)", facts: [unit_system=us_customary]}
- {text: "Units: Celsius and imperial", facts: [doubt]}
- {text: "We live in Portland, Oregon (Pacific time) and we use Fahrenheit.", facts: [zones America/Los_Angeles, "place Portland, Oregon", unit_system=us_customary]}
- {text: "We live in Leeds, England, and use Celsius.", facts: ["place Leeds, England", unit_system=metric]}
- {text: "We live in a terraced house in York.", facts: [place York]}
- {text: "Our house is at 12 Elm St. in Dover.", facts: [place 12 Elm St. in Dover]}
- {text: "Location: Oslo (59.91 N, 10.75 E)", facts: [latitude=59.91, longitude=10.75, place Oslo]}
- {text: "Coordinates: 45,52; 122,68 W", facts: [latitude=45.52, longitude=-122.68]}
- {text: "Latitude: 51.45\nLongitude: −2.59\nElevation: 150 ft", facts: [latitude=51.45, longitude=-2.59, elevation=46]}
- {text: "Coordinates: 151.45, -2.59", facts: [doubt]}
- {text: "Home name: Rose Cottage\nCountry: Germany\nCurrency: EUR", facts: [location_name=Rose Cottage, country=DE, currency=EUR]}
- {text: "| Setting | Value |\n|---|---|\n| Time zone | Europe/Oslo |\n| Units | metric |", facts: [time_zone=Europe/Oslo, unit_system=metric]}
- {text: "## Location\n\nBristol, UK\n\n## Time zone\n\nEurope/London\n\n### Units\n- metric", facts: ["place Bristol, UK", time_zone=Europe/London, unit_system=metric]}

- {text: "People: Dana (me), Marcus and our daughter Ellie (8)", facts: [me Dana, person Marcus, person Ellie]}
- {text: "Dana and Marcus live here.", facts: [person Dana, person Marcus]}
- {text: "I'm Dana. I live with my husband Marcus and our dog Rex.", facts: [me Dana, person Marcus]}
- {text: "There are three of us: me (Ana), José and Zoë.", facts: [me Ana, person José, person Zoë]}
- {text: "The people who live here are Sam, Alex and Robin.", facts: [person Sam, person Alex, person Robin]}
- {text: "My wife is Priya. Our kids are Asha and Dev.", facts: [person Priya, person Asha, person Dev]}
- {text: "## Who lives here\n- Dana - works from home\n- Marcus, my husband\n- ellie\n- Rex (dog)\n- Kids: Tom, Mary Jane", facts: [person Dana, aside, person Marcus, person Ellie, aside, person Tom, person Mary Jane]}
- {text: "PEOPLE\nDana: that's me\nMarcus works nights on Mondays", facts: [me Dana, person Marcus, rule Marcus works nights on Mondays]}
- {text: "## People\n- Dana\n  - Phone: iPhone 15\n- Will", facts: [person Dana, aside, person Will]}
- {text: "## People\nWhen Dana gets home, turn on the lamp.", facts: ["rule When Dana gets home, turn on the lamp."]}

- {text: "Ground floor: kitchen, hall and dining room", facts: [floor Ground floor, room Kitchen/Ground floor, room Hall/Ground floor, room Dining Room/Ground floor]}
- {text: "## Areas\n### Upstairs\n- Kid's room\n- The Lair\n### Outside\n- Patio", facts: [floor Upstairs, room Kid's room/Upstairs, room Lair/Upstairs, room Patio/]}
- {text: "Rooms\n\n1. First floor\n   1. Den\n   2. Pantry\n2. Second floor\n   1. Attic", facts: [floor First floor, room Den/First floor, room Pantry/First floor, floor Second floor, room Attic/Second floor]}
- {text: "The house has two floors. Downstairs we have the kitchen and a study. The nursery is upstairs.", facts: [aside, floor Downstairs, room Kitchen/Downstairs, room Study/Downstairs, floor Upstairs, room Nursery/Upstairs]}
- {text: "The kitchen and the den are on the first floor, and the office is on the second floor.", facts: [floor First Floor, room Kitchen/First Floor, room Den/First Floor, floor Second Floor, room Office/Second Floor]}
- {text: "Floors: Basement, Main, Top", facts: [floor Basement, floor Main, floor Top]}
- {text: "Rooms: Kitchen (ground floor), Loft", facts: [room Kitchen/, room Kitchen/Ground Floor, room Loft/]}
- {text: "Upstairs there are three bedrooms and a bathroom.", facts: [floor Upstairs, doubt, aside, room Bathroom/Upstairs]}
- {text: "| Room | Floor | Connects to |\n|--|--|--|\n| Den | Ground | Kitchen, Hall |", facts: [room Den/, room Den/Ground, door Den-Kitchen, door Den-Hall]}
- {text: "Upstairs:\nbedroom\nbathroom\n\nTurn off the lamp at 9 pm", facts: [floor Upstairs, room Bedroom/Upstairs, room Bathroom/Upstairs, rule Turn off the lamp at 9 pm]}

- {text: "The hall connects to the kitchen and the snug corner.", facts: [door Hall-Kitchen, door Hall-Snug Corner]}
- {text: "The porch leads into the hall, which opens onto the kitchen.", facts: [door Porch-Hall, door Hall-Kitchen]}
- {text: "The kitchen and the dining room are connected.", facts: [door Kitchen-Dining Room]}
- {text: "Porch -> Hall <-> Kitchen", facts: [door Porch-Hall, door Hall-Kitchen]}
- {text: "## Connections\n- Hall: kitchen, den", facts: [room Hall/, door Hall-Kitchen, door Hall-Den]}
- {text: "## Rooms\n- Den (next to the kitchen)", facts: [room Den/, door Den-Kitchen]}
- {text: "The pantry is off the kitchen.", facts: [door Pantry-Kitchen]}

- {text: "The kettle and the toaster are in the kitchen.", facts: [device kettle/Kitchen, device toaster/Kitchen]}
- {text: "The kitchen has a kettle and a smart speaker.", facts: [device kettle/Kitchen, device smart speaker/Kitchen]}
- {text: "There's a heater in the snug corner.", facts: [device heater/Snug Corner]}
- {text: "Kitchen: kettle, light.worktop", facts: [room Kitchen/, device kettle/Kitchen, device light.worktop/Kitchen]}
- {text: "## Devices\n- Kettle: kitchen\n- Heater (garage)\n- Radio in the den", facts: [device Kettle/Kitchen, device Heater/Garage, device Radio/Den]}
- {text: "The dehumidifier is in the basement.", facts: [device dehumidifier/Basement]}
- {text: "## Kitchen\n- Kettle\n- Lights off at 11 pm\n- Connects to: hall", facts: [room Kitchen/, device Kettle/Kitchen, door Kitchen-Hall, rule Lights off at 11 pm@Kitchen]}

- {text: "Electricity: PG&E\nWater provider: EBMUD (account 1234)", facts: [utility PG&E, utility EBMUD]}
- {text: "We get our gas and electricity from OVO Energy.", facts: [utility OVO Energy]}
- {text: "Our electricity comes from Tibber and our water is from Suez.", facts: [utility Tibber, utility Suez]}
- {text: "Our electricity provider is Pacific Gas and Electric.", facts: [utility Pacific Gas and Electric]}
- {text: "## Utility providers\n- Con Edison\n- Anglian Water (water)", facts: [utility Con Edison, utility Anglian Water]}

# Rules, and whatever else is no fact, must never be swallowed.
- {text: "The thermostat is in eco mode.", facts: [rule The thermostat is in eco mode.]}
- {text: "The heater is on in the kitchen at night.", facts: [rule The heater is on in the kitchen at night.]}
- {text: "Temperature: 20 degrees", facts: ["rule Temperature: 20 degrees"]}
- {text: "Kitchen: no lights after midnight", facts: [rule no lights after midnight@Kitchen]}
- {text: "Water: shut it off if there is a leak", facts: ["rule Water: shut it off if there is a leak"]}
- {text: "## Rooms\nNobody home means every light is off.", facts: [rule Nobody home means every light is off.]}
- {text: "## Kitchen\n- Motion lights", facts: [room Kitchen/, device Motion lights/Kitchen]}
- {text: "## Rules\n### Kitchen\n- Motion lights", facts: [rule Motion lights@Kitchen]}
- {text: "We live in Leeds. Lock up at 10 pm. Only on weekdays.", facts: [place Leeds, rule Lock up at 10 pm. Only on weekdays.]}
- {text: "When we leave:\n- Lock the doors\n- Turn off the TV\n\nOpen the blinds at 7.", facts: ["rule When we leave, lock the doors", "rule When we leave, turn off the TV", rule Open the blinds at 7.]}
- {text: "## At night\n- The TV should be off.", facts: ["rule At night, the TV should be off."]}
- {text: "The porch light should:\n- come on at sunset", facts: [rule The porch light should come on at sunset]}
- {text: "# Turn off the lamp at 9 pm", facts: [rule Turn off the lamp at 9 pm]}
- {text: "## Rules\n- Turn on the porch light at sunset\n  - only on weekdays\n  - keep it dim", facts: [rule Turn on the porch light at sunset. Only on weekdays. Keep it dim]}
- {text: "## Rules\n- Lamp on with motion\n- Only on weekdays.", facts: [rule Lamp on with motion. Only on weekdays.]}
- {text: "## Rules\n- Lamp on with motion\n  - Fan on at 7 pm", facts: [rule Lamp on with motion. Fan on at 7 pm]}
- {text: "## Rules\nWhen the door opens:", facts: ["rule When the door opens:"]}
- {text: "Here are the rules we want at home:\n- Lamp on at 7 pm", facts: [rule Lamp on at 7 pm]}
- {text: "<!-- Lamp on at 7 -->\n- ~~Fan on at 8~~\n- Radio on at 9", facts: [rule Radio on at 9]}
- {text: "lamp on at 7\nfan off when nobody is in the kitchen for ten minutes\nlock the door at 10", facts: [rule lamp on at 7, rule fan off when nobody is in the kitchen for ten minutes, rule lock the door at 10]}
- {text: "Turn on the lamp at seven in the evening\nturn off the fan when nobody is home\nlock the door at 10", facts: [rule Turn on the lamp at seven in the evening, rule turn off the fan when nobody is home, rule lock the door at 10]}
- {text: "Turn the kitchen lights on\nLock the door at 10", facts: [rule Turn the kitchen lights on, rule Lock the door at 10]}
- {text: "## Weekends\n- Open the blinds at 9", facts: ["rule On weekends, open the blinds at 9"]}
- {text: "## Kitchen rules\n- Lights off at 11", facts: [rule Lights off at 11@Kitchen]}
- {text: "Put the kettle in the kitchen at 7", facts: [rule Put the kettle in the kitchen at 7]}
- {text: "The thermostat should be in eco mode.", facts: [rule The thermostat should be in eco mode.]}
- {text: "Put on some music in the kitchen", facts: [rule Put on some music in the kitchen]}

# Odds and ends.
- {text: "OUR HOUSE\n\nThis rulebook says how we want things.\nDefault language: English", facts: [aside, aside]}
- {text: "There's me (Ada), my partner Tom, and our two kids, Ife and Sam.", facts: [me Ada, person Tom, person Ife, person Sam]}
- {text: "\"Me\" means Anna.", facts: [me Anna]}
- {text: "You get to the garage from the kitchen.", facts: [door Garage-Kitchen]}
- {text: "The fan should be in the den. Move the lamp to the kitchen. The radio belongs to the hall.", facts: [device fan/Den, device lamp/Kitchen, device radio/Hall]}
- {text: "Rooms\nOffice, second floor\nDevices\nDesk lamp -> Office", facts: [floor Second Floor, room Office/Second Floor, device Desk lamp/Office]}

- {text: "In winter:\n- Turn on the heater at 6 am", facts: ["rule In winter, turn on the heater at 6 am"]}
- {text: "## Summer rules\nOpen the blinds at 6 am", facts: ["rule In summer, open the blinds at 6 am"]}
- {text: "December to March:\n- Turn on the heater at 6 am", facts: ["rule December to March, turn on the heater at 6 am"]}
- {text: "With guests staying:\n- Turn on the heater at 6 am", facts: ["rule With guests staying, turn on the heater at 6 am"]}
- {text: "**Lighting**\n- Lamp on at 6 pm\n\n## In general\n- Lamp off at 9 pm", facts: [rule Lamp on at 6 pm, rule Lamp off at 9 pm]}
- {text: "The spare key is in the shed.", facts: [rule The spare key is in the shed.]}
- {text: "In cold weather:\n- Heater on at 7", facts: ["rule In cold weather, heater on at 7"]}
- {text: "Over Christmas:\n- Lamp on at 7", facts: ["rule Over Christmas, lamp on at 7"]}
- {text: "## June\n- Lamp on at 7", facts: ["rule In June, lamp on at 7"]}
- {text: "School days:\n- Lamp on at 7", facts: ["rule School days, lamp on at 7"]}
- {text: "For safety:\n- Lamp on at 7", facts: [rule Lamp on at 7]}
- {text: "No heating in summer\n- Lamp on at 7", facts: [rule No heating in summer, rule Lamp on at 7]}
- {text: "**Dim the lights**\n\n## How the house should behave", facts: [rule Dim the lights]}
- {text: "We also have some outbuildings: a barn and a chicken coop.", facts: [room Barn/, room Chicken Coop/]}
