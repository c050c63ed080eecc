"""For a rule that names something the home lacks, find the trees that name something like it."""

from collections.abc import Iterator
from dataclasses import replace

from ..names.kinds import variants
from ..names.lexicon import Lexicon
from ..names.resembling import resembling
from .form import Question, Rule
from .ground.facts import SIGN_CLASSES
from .ground.phrase import phrase_of
from .ground.scope import missing_key
from .ground.things import OTHER_NAMES
from .tree import Detection, Noun, Quantity, Tree
from .uses import rewritten, walk

_MOST_TRIED = 8


def missed_noun(tree: Tree, result: Rule | Question) -> Noun | None:
    """Return the noun of a tree that a question says the home lacks."""
    key = result.key if isinstance(result, Question) else None
    return next((each for each in walk(tree) if isinstance(each, Noun) and missing_key(phrase_of(each)) == key), None)


def with_near_names(tree: Tree, question: Question, lexicon: Lexicon) -> Iterator[tuple[Tree, str]]:
    """Yield the tree with each likely stand-in for the noun that a question misses, and that noun's words."""
    noun = missed_noun(tree, question)
    if noun is None or noun.quantity is not Quantity.THE or not (noun.name or phrase_of(noun).where):
        return  # One thing can't stand in for "any window", and nothing is like "in there".
    phrase = phrase_of(noun)
    classes = [("sensor", phrase.measure)] * bool(phrase.measure)
    classes += [
        ("binary_sensor", SIGN_CLASSES.get(each.sign, ""))
        for each in walk(tree)
        if isinstance(each, Detection) and each.source == noun
    ]
    of_its_class = [lexicon.by_class[each] for each in classes]
    others = {word for other in variants(phrase.words, OTHER_NAMES) for word in other} - set(phrase.words)
    hints = [*of_its_class, *(lexicon.by_word[word] for word in sorted(others))]
    said = f"{noun.place} {noun.name}".strip()
    likely = resembling(said, lexicon, None, hints)
    likely.sort(key=lambda each: not any(each in ids for ids in of_its_class))
    for entity in likely[:_MOST_TRIED]:
        yield rewritten(tree, noun, replace(noun, name=lexicon.things[entity].name, place="", mine=False)), said
