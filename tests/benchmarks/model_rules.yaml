# Rules of tests/cases/rules, reworded until the local reader declines them. Each keeps that case's scenarios, and was
# written before any model had read it. Model-labelled.
closet_light: The coat closet light mirrors the closet door, lit for open and dark for shut.
freezer_ajar: Two minutes of open freezer door earns an announcement in the kitchen.
doorbell_pauses_tv: A ring of the doorbell pauses the TV, plus a heads-up for Marcus on his phone.
empty_office: Fifteen minutes of an unoccupied office spells the end for the desk lamp, which goes off.
low_battery: Batteries dipping under 15% are something I'd care to hear about.
curling_iron_limit: Thirty minutes is all the curling iron gets before its power is cut.
no_heater_in_empty_house: An empty house and a running space heater are never to coincide.
back_door_overnight: Openings of the back door in the 11 pm to 5 am stretch warrant a notification to me.
vacuum_unless_home: Ten in the morning is Roomba o'clock, provided the house is deserted.
not_heating_outdoors: Three minutes of open back door costs us the thermostat, which gets switched off.
