import pytest

from custom_components.barnabee.assistant.model.claims import is_claim, may_mislead
from custom_components.barnabee.assistant.model.mood import Timing, read_mood
from custom_components.barnabee.language.names.lexicon import Lexicon
from custom_components.barnabee.language.names.things import Area, Thing

LEXICON = Lexicon(
    [Thing("light.lamp", "Floor lamp", ("Floor lamp",), "den"), Thing("vacuum.dusty", "Dusty", ("Dusty",))],
    [Area("den", "Den")],
)


@pytest.mark.parametrize(
    "text",
    [
        "make it cosy",
        "I'm freezing",
        "could you do something about the glare?",
        "would you mind dimming things",
        "is the lamp on? if so, turn it off",
        "tell me a joke and dim the lamp",
        "Helen says it's too dark, turn on the lamp",
        "I said turn it off",
        "don't touch the fan, just dim the lamp",
        "don't forget to lock up",
        "kannst du das Licht anmachen?",
        "yes please",
        "do the lights",
        "lights off but leave the lamp on",
        "have the thermostat aim for 19",
        "could we have the lights on? I've dropped a spanner",
        "nudge the radiator down, would you?",
        "could the lamp be a bit brighter?",
        "what's the time and dim the lamp",
        "that was lovely, now dim the lamp",
        "I don't want this racket",
        "I don't want to hear it any more",
        "we don't want it so bright in here",
    ],
)
def test_may_act(text):
    assert read_mood(text).may_act


@pytest.mark.parametrize(
    "text",
    [
        "is the hall light on",
        "did you unlock the front door",
        "the lamp is off?",
        "hey Barnabee, what happens if I turn off the lamp",
        "can you tell me whether the door is locked",
        "how do I turn on the heating",
        "what's on the calendar",
        "read me the shopping list",
        "don't unlock the front door",
        "please do not open it and turn on the light",
        "could you not turn on the lamp",
        "Raj said turn off the TV",
        "and then she goes, lock the back door",
        "the manual says to close the stopcock",
        "I'm going to close the curtains",
        "do the windows need closing",
        "have the kids arrived",
        "did you close the blind and lock the door",
        "if I said unlock the door, would you do it?",
        "turn on the sprinkler, actually no, don't",
        "I nearly turned the sprinkler on by mistake",
        "leave the lamp as it is",
        "no need to turn on the lamp",
        "tell me what is on, would you?",
        "I don't want the music off",
        "I don't want the music to stop",
        "I don't want the song any louder",
        "I don't want you to make it so bright",
        "I don't want the door unlocked",
        "I don't want that",
        "I don't want this noise, do I?",
        "could you simplify 6 x over 2 x",
        "ist das Licht an",
        "灯开着吗？",
    ],
)
def test_may_only_read(text):
    assert not read_mood(text).may_act


@pytest.mark.parametrize(
    ("text", "timing"),
    [
        ("make it cosy in ten minutes", Timing.TIME),
        ("at 9 am, make it bright", Timing.TIME),
        ("give me some air for half an hour", Timing.TIME),
        ("when I get home, make it cosy", Timing.EVENT),
        ("start Dusty as soon as the washing is done", Timing.EVENT),
        ("make it bright every morning at 7", Timing.EVENT),
        ("if the window opens, make it cooler", Timing.EVENT),
        ("close it if it's open", Timing.NOW),
        ("I have to be up at six, make it dark", Timing.NOW),
        ("dim it and tell me what's on tomorrow", Timing.NOW),
    ],
)
def test_timing(text, timing):
    assert read_mood(text).timing is timing


@pytest.mark.parametrize(
    ("said", "sentence", "claim"),
    [
        ("make it cosy", "Opening them.", True),
        ("make it cosy", "Sure, I've gone ahead and dimmed things.", True),
        ("make it cosy", "All set!", True),
        ("make it cosy", "Okay.", True),
        ("make it cosy", "The floor lamp glows softly.", True),
        ("make it cosy", "No problem, the lamp is off, anything else?", True),
        ("make it cosy", "It has been taken care of.", True),
        ("make it cosy", "Shall I dim the floor lamp?", False),
        ("make it cosy", "Sorry, I can't dim the floor lamp.", False),
        ("get me a pizza", "I've ordered one.", True),
        ("is the lamp on", "I turned it on for you.", True),
        ("is the lamp on", "Turning on the lamp.", True),
        ("is the lamp on", "Yes, the floor lamp is on.", False),
        ("is the lamp on", "I can turn it on if you like.", False),
        ("how is ice made", "Turning water into ice takes a temperature below zero and some time.", False),
        ("dim the lamp and tell me where Dusty is", "The lamp is nice and low.", True),
        ("dim the lamp and tell me where Dusty is", "Dusty is docked.", False),
        ("I'm bored", "How about a walk?", False),
        ("mach es gemütlich", "Das Licht ist gedimmt.", True),
    ],
)
def test_claims(said, sentence, claim):
    mood = read_mood(said)
    assert (is_claim(sentence, mood) or may_mislead(sentence, mood, LEXICON, "")) is claim
