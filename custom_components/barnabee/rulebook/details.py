"""The text of a proposal in Repairs."""

from .. import markdown
from .proposals import WARNINGS, Kind, Proposal, Target
from .review import Review

_BY_MODEL = "A model read this rule, so check that the description says what you meant."
_MOST_QUOTED = 8


def details(proposal: Proposal, review: Review | None) -> str:
    """Return the passage, what will happen in plain words, the review and the exact change, as Markdown."""
    escape = markdown.escape
    passages = proposal.passage.splitlines()
    if len(passages) > _MOST_QUOTED:
        passages[_MOST_QUOTED - 1 :] = [f"... and {len(passages) - _MOST_QUOTED + 1} more passages"]
    changes = [edit.words for edit in proposal.edits if edit.words and edit.target is not Target.AUTOMATIONS]
    listed = [each for each in changes if each not in proposal.summary]
    alerts = [
        *(("error", WARNINGS[caution]) for caution in proposal.cautions),
        *(("warning", conflict.text) for conflict in (review.conflicts if review else ())),
        *([("info", _BY_MODEL)] if proposal.by_model else []),
    ]
    parts = (
        markdown.quote("\n".join(passages)),
        escape(proposal.drift),
        _earlier(proposal),
        *(markdown.alert(level, text) for level, text in alerts),
        f"**What will happen:** {escape(proposal.summary)}",
        markdown.bullets(listed),
        _notes(proposal),
        f"**Rehearsal:** {review.rehearsal.markdown(escape)}" if review else "",
        _change(proposal),
        f"[Set it up]({proposal.link}). This issue then goes away by itself." if proposal.link else "",
    )
    return "\n\n".join(filter(None, parts))


def _earlier(proposal: Proposal) -> str:
    record = next((edit.before for edit in proposal.edits if edit.target is Target.APPROVED), None)
    reworded = record and proposal.kind is Kind.UPDATE_AUTOMATION and not proposal.drift
    return f"**It replaces:** {markdown.escape(record['text'])}" if record and reworded else ""


def _notes(proposal: Proposal) -> str:
    notes = markdown.bullets(proposal.notes)
    return f"**Assumed:**\n\n{notes}" if notes and proposal.rule else notes


def _change(proposal: Proposal) -> str:
    if not (diff := proposal.diff):
        return ""
    if proposal.kind is Kind.UPDATE_AUTOMATION:
        return f"**The exact change:**\n\n{markdown.code(diff, 'diff')}"
    # A whole automation would push the buttons out of sight.
    folded = "<details open>" if proposal.cautions else "<details>"
    return f"{folded}<summary>The exact change</summary>\n\n{markdown.code(diff, 'yaml')}\n\n</details>"
