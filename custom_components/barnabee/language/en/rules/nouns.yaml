# Things and people. The actions are in `rules/grammar/nouns.py`.
# The lattice supplies `name`, `quoted`, `person` and `stranger`.
words:
  determiner:
    the: the, only the, our, your, this, these, those, that, their, the two, the three, the whole, the entire, whole
    my: my
    her: his, her
    its: it is
    any: >-
      a, an, some, any, any of the, any of our, any of my, either, either of the, either of our, one of the, one of our,
      one of my, anyone of the, at least one, at least one of the, any kind of, any sort of, any sign of, signs of, a single
    every: >-
      all, all the, all our, all my, all of the, all of our, all of my, every, each, both, both the, both our, both of the,
      both of our, each of the, every single, every last, everyone of the, all the other, all other, the other,
      the rest of the, all three, all four, all three of the, all four of the
  pronoun:
    IT: it, that, that one, the thing, that thing, he, she, him, her, one, one of them, any of them, either of them, the same
    THEM: them, they, them all, them both, the two of them, the lot
  everything: >-
    everything, anything, something, everything else, all devices, all the devices, all our devices, all of it, whatever is on,
    whatever is still on, whatever is left on, whatever has been left on, whatever we have left on, whatever i have left on
  house: >-
    the house, our house, my house, the whole house, the entire house, house, the home, our home, my home, the flat,
    our flat, my flat, the apartment, our apartment, my apartment, the place, our place, my place, the cabin, the cottage,
    the condo, my condo, our condo, the property, the building, the premises, the residence, the dwelling, the bungalow,
    the villa, my smart home, our smart home, the smart home, a smart home
  here: >-
    in there, in it, in that room, in the room, there, in here, inside it, down there, up there, out there, into the room
  that_room: the room, that room
  anywhere: >-
    anywhere, everywhere, somewhere, anywhere at all, anywhere inside, anywhere indoors, anywhere at home, in any room,
    in every room, in all rooms, in all the rooms, in any of the rooms, in any of our rooms, throughout, house wide
  inside_of: in, inside, into, within, throughout, around, across, through, all over
  next_to: at, by, near, under, underneath, beneath, behind, next to, beside, around, over, above, in front of, on, for, from
  excepting: >-
    except, except for, apart from, other than, but not, but, excluding, besides, bar, aside from, with the exception of,
    not including, not counting, save for
  group:
    me: i, me, myself, the owner, the homeowner, the host, yours truly
    we: >-
      we, us, the family, the household, people, whoever is home, whoever is in, whoever is at home, everyone at home,
      everyone who is home, anyone who is home, everyone in the house
    both: both of us, we both, us both, the two of us, the pair of us
    everyone: >-
      everyone, all of us, we all, us all, the whole family, the whole household, every person, all the family,
      all of the family, all occupants, the occupants, occupants, every occupant, all residents, the residents,
      residents, every resident, all household members, all members of the household, all family members, all people,
      all persons, all users, each of us, all three of us, all four of us, the lot of us, everyone in the family,
      everyone in the household, every member of the household, every member of the family,
      each member of the household, all members of the family, every family member, every household member, the owners,
      the homeowners, the entire family, the entire household, all members, all the residents, all the occupants,
      the whole lot of us, everyone who lives here
    anyone: >-
      anyone, someone, one of us, any of us, either of us, either one of us, anyone of us, a person, any person, one person,
      at least one of us, at least one person, a family member, any family member, a member of the family,
      someone in the family, anyone in the family, a resident, any resident, an occupant, any occupant, a household member,
      any household member, a member of the household, any member of the household, you, whoever, a visitor
    nobody: nobody, none of us, neither of us, no person, no people, no occupant, no resident, no occupants
    first: >-
      the first person, first person, the first of us, first of us, the first one, first one, the first one of us,
      whoever is first, the first occupant, the first resident, the first family member, the first household member,
      the first member of the household, the first member of the family, whoever gets back first, the first to
    last: >-
      the last person, last person, the last of us, last of us, the last one, last one, the last one of us,
      whoever is last, the last occupant, the last resident, the final person, the last family member,
      the last household member, the last member of the household, the last member of the family,
      the last remaining occupant, the final occupant
    everyone else: everyone else, the others, the rest of us, the rest of the family
    anyone else: >-
      anyone but me, anyone except me, anyone other than me, someone other than me,
      someone else, anyone else, one of the others, any of the others, another person
    nobody else: nobody else, no other person
    she: he, she, him, her
  relative: >-
    wife, husband, partner, spouse, girlfriend, boyfriend, other half, hubby, missus, fiance, fiancee, mom, mum, mommy,
    mummy, mother, dad, daddy, father, son, daughter, brother, sister, grandma, granny, gran, nan, nana, grandpa, grandad,
    roommate, flatmate, housemate, nanny, babysitter, neighbour, neighbor, landlord

rules:
  where:
    room:
      say: "<inside_of> [the|our|my] ({name}|{quoted:name})"
      build: inside
      examples: [in the kitchen]
    beside:
      say: ["<next_to> (the|our|my) ({name}|{quoted:name})", "<next_to> {name} ~0.6"]
      build: beside
      cost: 0.2
      examples: [at the water heater]
    every_room: {say: "in (every|each|all the|all) {name} (room|rooms)", build: inside, examples: [in every upstairs room]}
    here: {say: "<here>", with: {noun: THAT_ROOM}, examples: [in there]}
    anywhere:
      say: ["<anywhere> [<inside_of> <house>]", "(<inside_of>|to|for) <house>"]
      build: Noun
      with: {place: ANYWHERE}
      examples: [anywhere in the house]
  simple_noun:
    named:
      say: "[{determiner}] ({name}|{quoted:name} ~0.3) {where}*"
      build: noun
      examples: [the lights in the kitchen, a leak at the water heater]
    part_of:
      say: "[the|a] {name:part} (of|on ~0.3|in ~0.3|for ~0.3) {simple_noun:whole}"
      build: part_of
      examples: [the brightness of the desk lamp]
    everything: {say: "<everything> ({where}|{name})*", build: everything, examples: [everything downstairs]}
    house: {say: "<house>", with: {noun: HOUSE}, examples: [the house]}
    that_room: {say: "<that_room>", with: {noun: THAT_ROOM}, examples: [the room]}
    mover:
      say: "(anything|anyone|something|someone) moving [about|around] {where}*"
      build: noun
      with: {name: motion}
      cost: 0.5
      examples: [anything moving in the garage]
    corrected: {say: "[<determiner>] <name> <correcting> {simple_noun}", examples: ["the porch, I mean the garage light"]}
    the_back: {say: the back, build: Noun, with: {name: back}, cost: 0.6, examples: [the back]}
    pronoun: {say: "{pronoun}", examples: [it]}
  noun:
    plain: {say: "{simple_noun}", examples: [the porch light]}
    but:
      say: "{simple_noun:noun} [,] <excepting> {simple_nouns:besides}"
      build: besides
      examples: [all the lights except the porch light]
  simple_nouns:
    listed:
      say: "{simple_noun:nouns} ((,|[,] and|[,] or) {simple_noun:nouns})*"
      build: listed
      examples: [the porch light and the garage light]
  nouns:
    one: {say: "{noun:only}", build: alone, examples: [the TV]}
    all:
      say: "[both] {simple_noun:nouns} (, {simple_noun:nouns})* ([,] (and|as well as|along with)|plus) {noun:nouns} ([,] and {noun:nouns})*"
      build: listed
      cost: 0.1
      examples: [the front and back doors]
    any:
      say: "[either] {simple_noun:nouns} (, {simple_noun:nouns})* ([,] (or|nor) [in ~0.3|on ~0.3|at ~0.3] {simple_noun:nouns})+"
      build: listed
      with: {either: true}
      cost: 0.1
      examples: [the front door or the back door]
    spelled_out:
      say: "{simple_noun:whole} , {simple_noun:nouns} and {simple_noun:nouns} [,]"
      build: spelled_out
      examples: ["both lamps, office and bedroom"]
  series:
    commas: {say: "{simple_noun:nouns} (, {simple_noun:nouns})+", build: listed, cost: 0.8, examples: ["TV, Roomba"]}

  who:
    group: {say: "{group}", examples: [one of us]}
    person: {say: "[our ~0.2] {person:who}", examples: [Marcus]}
    quoted: {say: "{quoted:name}", build: quoted_person, cost: 1, examples: ['"Marcus"']}
    relative: {say: "[my|our|the] <relative>", build: as_said, examples: [my wife]}
    corrected: {say: "<person> <correcting> {who}", examples: ["Marcus, sorry, Ellie"]}
    stranger: {say: "{stranger}", cost: 2.5, examples: [Isla]}
  whos:
    all: {say: "[both] {who:whos} ((,|[,] and) {who:whos})* [both|all]", build: People, examples: [Marcus and I both]}
    any:
      say: "[either] {who:whos} (, {who:whos})* or {who:whos}"
      build: People
      with: {either: true}
      examples: [Marcus or Ellie]
