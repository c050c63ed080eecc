"""The text of a proposal or a question in Repairs."""

from .. import markdown
from .issues import PANEL
from .proposals import LACKS, WARNINGS, Kind, OpenQuestion, Proposal, Target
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
    changes = [item.words for item in proposal.items] or changes
    listed = [each for each in changes if each not in proposal.summary]
    alerts = [
        *(("error", WARNINGS[caution]) for caution in proposal.cautions),
        *(("warning", text) for text in proposal.warnings),
        *(("warning", conflict.text) for conflict in (review.conflicts if review else ())),
        *([("info", _BY_MODEL)] if proposal.by_model else []),
    ]
    parts = (
        markdown.quote("\n".join(passages)),
        escape(proposal.drift),
        f"**It replaces:** {escape(proposal.replaces)}" if proposal.replaces else "",
        *(markdown.alert(level, text) for level, text in alerts),
        f"**Barnabee reads this as:** {escape(proposal.reading)}" if proposal.reading else "",
        f"**What will happen:** {escape(proposal.summary)}",
        markdown.bullets(listed),
        _notes(proposal),
        f"**Rehearsal:** {review.rehearsal.markdown(escape)}" if review else "",
        f"**If you dismiss this:** {escape(proposal.dismissal)}" if proposal.dismissal else "",
        _change(proposal),
        f"[Set it up]({proposal.link}). This issue then goes away by itself." if proposal.link else "",
    )
    return "\n\n".join(filter(None, parts))


def question_details(question: OpenQuestion) -> str:
    """Return the question, what is lacking, and the way to the builder, as Markdown."""
    if not question.about_rule or question.remark:
        return markdown.escape(question.text)
    builder = f"You can also put the rule together in [the panel]({PANEL})."
    return f"{markdown.escape(question.text)}\n\n{LACKS[question.lack]} {builder}"


def _notes(proposal: Proposal) -> str:
    notes = markdown.bullets(proposal.notes)
    return f"**Assumed:**\n\n{notes}" if notes and proposal.rule else notes


def _change(proposal: Proposal) -> str:
    if not (diff := proposal.diff):
        return ""
    if proposal.kind is Kind.UPDATE_AUTOMATION and not proposal.items:
        return f"**The exact change:**\n\n{markdown.code(diff, 'diff')}"
    # A whole automation would push the buttons out of sight.
    folded = "<details open>" if proposal.cautions else "<details>"
    return f"{folded}<summary>The exact change</summary>\n\n{markdown.code(diff, 'yaml')}\n\n</details>"
