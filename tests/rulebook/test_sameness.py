"""A new reading that does what was approved is no reason to ask for approval again."""

from custom_components.barnabee.language.meaning import Action, Verb
from custom_components.barnabee.language.rules.form import Becomes, Do, OneOf, Reaction, Rule, State, Tell, TimeNow
from custom_components.barnabee.rulebook.compare.sameness import means_the_same

A, B, PHONE = "binary_sensor.a", "binary_sensor.b", ("notify.phone",)
ON, OFF = OneOf(("on",)), OneOf(("off",))
LIGHT = Do(("light.a",), Action(Verb.TURN_ON))


def rule(*steps, watched=((A,),), match=ON, every=False):
    return Rule((Reaction(tuple(Becomes(State(each, match, every=every)) for each in watched), steps=steps),))


def test_another_form_means_the_same():
    assert means_the_same(rule(Tell("", PHONE)), rule(Tell("A is open", PHONE)))
    assert means_the_same(rule(Tell("The bell has rung")), rule(Tell("has rung", named=True)))
    assert means_the_same(rule(LIGHT, watched=((B,), (A,))), rule(LIGHT, watched=((A, B),)))
    assert means_the_same(rule(LIGHT, match=OneOf(("on",), negated=True)), rule(LIGHT, match=OFF))


def test_another_deed_does_not():
    assert not means_the_same(rule(Tell("Bins", PHONE)), rule(Tell("Isla", PHONE)))
    assert not means_the_same(rule(Tell("", parts=(TimeNow(),))), rule(Tell("The time")))
    assert not means_the_same(rule(Tell("", PHONE, urgent=True)), rule(Tell("A is wet", PHONE)))
    assert not means_the_same(rule(LIGHT, watched=((A,), (B,))), rule(LIGHT, watched=((A, B),), every=True))
    assert not means_the_same(rule(LIGHT, watched=((A, B),)), rule(LIGHT))
    assert not means_the_same(rule(LIGHT, Tell("")), rule(Tell(""), LIGHT))
