import re

import pytest

from custom_components.barnabee.language.names.lexicon import Lexicon
from custom_components.barnabee.language.names.things import Area, Thing
from custom_components.barnabee.rulebook.talk.wishes import Heard, Wish, hear

NAMES = {"light.porch": "Porch Light", "switch.heater": "Heater", "binary_sensor.door": "Front Door", "fan.a": "Fan"}
HOME = Lexicon([Thing(key, name, (name,)) for key, name in NAMES.items()], [Area("kitchen", "Kitchen")])
LAST = "Turn on the Porch Light"


def repunctuated(text):
    bare = re.sub(r"[,.?:]", "", text)
    return bare, f"{bare}?", f"{bare}.", bare.replace(" ", ", ", 1)


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("always turn the porch light on at sunset", None),
        ("Turn off the heater whenever the front door opens", None),
        ("when the front door opens turn on the porch light", None),
        ("Every night at 11, turn off the fan.", None),
        ("the heater should never be on when nobody is home", None),
        ("never let the heater run for more than an hour", None),
        ("From now on, turn the fan off at midnight", None),
        ("let me know if the front door is left open", None),
        ("I want the porch light on every evening", None),
        ("Can you always turn the fan on at noon?", "always turn the fan on at noon"),
        ("always do that at sunset", "always turn on the Porch Light at sunset"),
        ("Okay, do that every day at 7 pm", "turn on the Porch Light every day at 7 pm"),
        ("whenever the front door opens, do that", "whenever the front door opens, turn on the Porch Light"),
        ("add a rule that the fan goes off at 9 pm", "the fan goes off at 9 pm"),
        ("New rule: no heater after midnight", "no heater after midnight"),
        ("add the fan is in the kitchen to my rulebook", "the fan is in the kitchen"),
    ],
)
def test_hears_a_rule(text, rule):
    assert hear(text, HOME, LAST) == Heard(Wish.DRAFT, rule or text)
    assert {hear(each, HOME, LAST).wish for each in repunctuated(text)} == {Wish.DRAFT}


@pytest.mark.parametrize(
    ("text", "wish"),
    [
        ("What doesn't match my rulebook?", Wish.DIFFERENCES),
        ("are there any proposals", Wish.DIFFERENCES),
        ("list the pending proposals", Wish.DIFFERENCES),
        ("What's waiting for my approval?", Wish.DIFFERENCES),
        ("check my rule book", Wish.DIFFERENCES),
        ("do you have any questions about the rulebook?", Wish.QUESTIONS),
        ("what are the open questions", Wish.QUESTIONS),
        ("approve the porch light rule", Wish.APPROVE),
        ("reject that proposal", Wish.DISMISS),
        ("what are my rules?", Wish.RULES),
        ("what does the rulebook say about the heater", Wish.RULES),
        ("which rules do we have for the kitchen", Wish.RULES),
        ("Why does the porch light come on?", Wish.WHY),
        ("how come the heater keeps turning off", Wish.WHY),
        ("why does the porch light always come on at night", Wish.WHY),
    ],
)
def test_hears_a_wish(text, wish):
    assert {hear(each, HOME).wish for each in (text, *repunctuated(text))} == {wish}


@pytest.mark.parametrize(
    "text",
    [
        "I always turn the porch light on at sunset",
        "my mum always said turn off the heater when you leave",
        "he never turns the fan off",
        "you always leave the porch light on",
        "what if I turned the heater on every night",
        "if I asked you to turn on the fan, would you?",
        "should the heater always be off at night?",
        "is it safe to always leave the heater on",
        "does the porch light come on when the front door opens",
        "we should always turn off the heater",
        "when did the front door last open",
        "when was the front door opened",
        "when will the heater turn off",
        "when does the porch light turn on",
        "when should the fan run",
        "if the front door opens will the porch light turn on",
        "how often does the fan start when it is hot",
        "the fan is always noisy",
        "when I open the front door it creaks",
        "never mind the fan",
        "never do that again",
        "always look on the bright side of life",
        "turn the fan on if you can",
        "why is the sky blue",
        "why don't you put the fan on",
        "why would anyone leave the heater on",
        "why is the heater so expensive",
        "what are the rules of chess",
        "what are the house rules for poker",
        "how do I write a business proposal",
        "what is a good marriage proposal",
        "tell me a joke",
        "accept my apology",
        "",
    ],
)
def test_leaves_other_talk_alone(text):
    assert {hear(each, HOME, LAST) for each in (text, *repunctuated(text))} == {None}
