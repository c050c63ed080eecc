"""Keep the ledger in step with the files, and forget the decisions about passages that have changed."""

from collections.abc import Mapping

from ...language.rules.uses import entities_of
from ..proposals import Survey, Target
from .whole import Sources

type Corrections = Mapping[tuple[Target, str], object]
"""The new value of each entry of the ledger, or None to remove it."""


def corrections(sources: Sources, survey: Survey) -> Corrections:
    """Return what must change in the ledger."""
    decided, rules, entities = sources.view.decided, sources.rules, sources.view.entities
    used = {*decided[Target.ANSWER].values(), *(each for live in survey.live for each in entities_of(live.rule))}
    wanted = rules.corrections | dict.fromkeys((Target.REGISTERED, e) for e in decided[Target.REGISTERED].keys() - used)
    wanted |= {(Target.REGISTERED, each): entities[each].id for each in used if each in entities}
    # With no passage left, the file is more likely being saved than meant to be empty.
    if not survey.problem and any(each.passage.first_line and not each.passage.title for each in survey.passages):
        wanted |= dict.fromkeys(_obsolete(sources, survey))
    return {(target, name): value for (target, name), value in wanted.items() if decided[target].get(name) != value}


def _obsolete(sources: Sources, survey: Survey) -> list[tuple[Target, str]]:
    decided, rules = sources.view.decided, sources.rules
    keys = {"", *(each.passage.key for each in survey.passages)}
    in_file = {each.passage.key for each in survey.passages if each.passage.first_line}
    rule_ids = {*rules.removals, *(case.rule_id for case in rules.cases.values())}
    return [
        *((Target.DISMISSED, mark) for mark, key in decided[Target.DISMISSED].items() if key not in keys),
        *((Target.ANSWER, name) for name in decided[Target.ANSWER] if name.partition("/")[0] not in keys),
        *((Target.REPLACES, key) for key in decided[Target.REPLACES].keys() - keys),
        *((Target.DRAFT, key) for key in decided[Target.DRAFT].keys() & in_file),
        *((Target.OPENING, rule_id) for rule_id in decided[Target.OPENING].keys() - rule_ids),
    ]
