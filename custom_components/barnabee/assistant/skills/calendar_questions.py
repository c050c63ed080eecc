"""Say which events are meant, to ask about them or to remove them. These are actions of `calendar.yaml`."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Annotated, Any

from ...language.parse.chart import Costed
from ...language.times.build_periods import between, moment_period
from ...language.times.types import Clock, Period, Rolling, When
from ..answers.calendars import CalendarQuestion, Detail, Subject
from .forms import Said
from .heard import Heard
from .pieces import Piece, by_role, is_condition, one_period
from .skill import Claim

_LONGEST_SUBJECT = 6
_FAR_FETCHED = 10
_DETAILS = {
    "count": Detail.COUNT,
    "length": Detail.LENGTH,
    "where": Detail.WHERE,
    "free": Detail.FREE,
    "busy": Detail.BUSY,
    "when": Detail.WHEN,
}
_OPEN = {"what", "how", "which", "who", "show", "list"}
_YES_OR_NO = {"is", "are", "am", "do", "does", "did", "have", "was", "were", "will", "if", "whether", "anything", "any"}
_NOW, _NEXT_WEEK = Period("just now", Rolling(60)), Period("in the next week", Rolling(7 * 86400))

type _Roles = dict[str, list[Any]]


@dataclass(frozen=True, slots=True)
class AskCalendar:
    """A question, and how surely it is about the calendar."""

    question: CalendarQuestion
    calendar_id: str | None = None
    claim: Claim = Claim.FIRST


@dataclass(frozen=True, slots=True)
class RemoveEvents:
    """Remove events from the calendar, once the user agrees."""

    words: Annotated[str, Said("Words of the title")] = ""
    period: Annotated[Period | None, Said('In words, such as "on Friday"', "period")] = None
    names: str = ""
    every: bool = False
    is_next: bool = False
    calendar_id: str | None = None
    claim: Claim = Claim.FIRST

    @property
    def subject(self) -> Subject:
        """What the events are about."""
        return Subject(self.words, self.names)


@dataclass(frozen=True, slots=True)
class Unable:
    """Something that can't be done to a calendar, and the words that say so."""

    speech: str
    claim: Claim


def hours(first: Clock, last: Clock, extent: range) -> Piece | None:
    """Read "2 to 4"."""
    start, end = moment_period(When(clock=first)), moment_period(When(clock=last))
    return Piece("period", period, extent) if start and end and (period := between(start, end)) else None


def is_elsewhere(heard: Heard) -> bool:
    """Say whether the words are for a list, an alarm or the like."""
    lists_events = ("list", "of") in pairwise(heard.words) and not {"appointments", "meetings"}.isdisjoint(heard.words)
    return (heard.says("elsewhere") or heard.words[-1] == "list") and not (heard.says("book") or lists_events)


def _subject(pieces: tuple[Piece, ...], heard: Heard) -> Subject:
    """Gather the words that have no other role. In "Sam's party" and "lunch with Sam", Sam is a name."""
    words = [each for each in pieces if each.role == "word" and each.value != "one"]
    names = [each for each in words if each.value.endswith("'s") or heard.words[: each.extent.start][-1:] == ("with",)]
    return Subject(*(" ".join(each.value for each in some) for some in (words, names)))


def _calendar_id(roles: _Roles) -> str | None:
    return next(filter(None, roles.get("calendar", ())), None)


def _costed(wish: AskCalendar | RemoveEvents) -> Costed:
    """Keep a reading that only the calendar's contents could bear out from crowding out the others."""
    return Costed(wish, _FAR_FETCHED * (wish.claim is Claim.NONE))


def question(pieces: tuple[Piece, ...], extent: range, context: Heard) -> Costed | None:
    """Read a question."""
    roles, (period, agrees) = by_role(pieces), one_period(pieces, context)
    words = [each for each in pieces if each.role == "word"]
    if not agrees or len(words) > _LONGEST_SUBJECT or is_elsewhere(context) or is_condition(context):
        return None
    if any(context.finds("orders", each.extent) for each in words) or _is_no_question(roles, extent, context):
        return None
    ends = {each.extent.stop for each in pieces if each.role == "period"}
    if any(each.extent.start - 1 in ends and context.words[each.extent.start - 1] == "of" for each in words):
        return None  # Only part of a date was read, as in "the 30th of February".
    detail = _detail(roles, context)
    if words and roles.keys() & {"free", "busy"} and not roles.keys() & {"mine", "calendar"}:
        return None  # Much else can be free or busy.
    subject = Subject() if detail in {Detail.FREE, Detail.BUSY} else _subject(pieces, context)
    is_next = "next" in roles and "many" not in roles and "meetings" not in context.words
    if period is None and "now" in roles:
        period = _NOW if "doing" in roles else None
    elif period is None and detail in {Detail.FREE, Detail.BUSY} and "calendar" in roles:
        period = _NEXT_WEEK  # "Am I free?" is about now, and "is my calendar empty?" is not.
    claim = _claim(roles, context)
    may_be_general = claim is Claim.IF_LIKELY and not (period or _is_mine(roles, context))
    asked = CalendarQuestion(period, subject, detail, is_next, "past" in roles, "last" in roles, may_be_general)
    return _costed(AskCalendar(asked, _calendar_id(roles), claim))


def _is_no_question(roles: _Roles, extent: range, heard: Heard) -> bool:
    """Spot "I have lunch on Friday" and "schedule lunch", whose pieces are those of a question."""
    is_asking = bool(roles.keys() & {"what", "who", "show", "count", "when", "where"}) or heard.says("checking")
    is_order = heard.words[extent.start] == "schedule" and "word" in roles
    is_stated = heard.finds("stating", range(1)) or heard.opens_with("stating")
    return is_order or (is_stated and not is_asking) or heard.says("called_off")


def _detail(roles: _Roles, heard: Heard) -> Detail:
    detail = next((detail for role, detail in _DETAILS.items() if role in roles), Detail.WHAT)
    if detail is Detail.WHEN and "end" in roles:
        return Detail.END
    if detail not in {Detail.WHAT, Detail.FREE, Detail.BUSY} or "when" in roles:
        return detail
    opener = next((word for word in heard.words if word in _YES_OR_NO | _OPEN), "")
    # In "tell me anything that is planned", "is" opens no question.
    is_quoted = ("me", opener) in pairwise(heard.words) and not opener.startswith("any")
    is_told = "show" in roles and opener not in {heard.words[0], "if", "whether"} and not is_quoted
    if (opener not in _YES_OR_NO or is_told or "what" in roles) and not heard.says("checking"):
        return Detail.WHAT
    return Detail.WHETHER if detail is Detail.WHAT else detail


def _is_mine(roles: _Roles, heard: Heard) -> bool:
    return bool(roles.keys() & {"mine", "calendar"} or {"my", "our"} & set(heard.words))


def _claim(roles: _Roles, heard: Heard) -> Claim:
    """Say how surely some pieces are a question about the calendar."""
    said = roles.keys()
    has_subject = any(not word.startswith("meet") for word in roles.get("word", ()))
    is_named = bool(said & {"calendar", "events", "many"}) or heard.says("meeting")
    is_mine = _is_mine(roles, heard)
    is_agenda = bool(said & {"doing", "anything", "free", "busy"}) or {"period", "mine"} <= said
    is_asked = bool(said & {"mine", "past", "exists", "show", "what", "who", *_DETAILS}) or heard.words[0] in _YES_OR_NO
    is_heading = bool(said & {"calendar", "many"}) or "meetings" in heard.words or (is_agenda and "period" in said)
    if not (is_asked or (is_heading and not has_subject)):
        return Claim.NONE
    if heard.says("own_book") or (is_mine and not has_subject and (is_named or (is_agenda and "period" in said))):
        return Claim.CERTAIN
    if "calendar" in said:
        return Claim.FIRST
    if is_named or (is_agenda and (is_mine or (not has_subject and "period" in said))):
        return Claim.FIRST_IF_LIKELY
    is_placed = is_mine or bool(said & {"period", "when", "where"})
    # Any other subject may be general knowledge, and is only answered if the calendar has it.
    is_personal = (is_mine and said & {"mine", "when", "where"}) or (heard.says("occasion") and is_placed)
    return Claim.IF_LIKELY if has_subject and is_personal else Claim.NONE


def choice(pieces: tuple[Piece, ...], context: Heard) -> RemoveEvents | None:
    """Read which of several events is meant."""
    roles, (period, agrees), subject = by_role(pieces), one_period(pieces, context), _subject(pieces, context)
    every = "every" in roles or "both" in context.words
    words = "" if subject.words == "both" else subject.words
    return RemoveEvents(words, period, subject.names, every, "next" in roles, _calendar_id(roles)) if agrees else None


def removal(pieces: tuple[Piece, ...], context: Heard) -> Costed | None:
    """Read what to remove. "Clear Friday" and "delete my events" mean all of them."""
    roles, wish, words = by_role(pieces), choice(pieces, context), set(context.words)
    is_asked = context.opens_with("asks") or roles.keys() & {"what", "when", "who"} or "confirm" in words
    is_denied = context.words[:2] == ("do", "not") or "never" in words or "not" in roles.get("word", ())
    is_taken_along = "take" in words and words.isdisjoint({"off", "out", "away", "from", "of"}) and "verb" not in roles
    if not wish or is_asked or is_denied or is_taken_along or is_elsewhere(context):
        return None
    if len(roles.get("word", ())) > _LONGEST_SUBJECT:
        return None
    is_plural = "many" in roles or "meetings" in words
    is_one = not is_plural and (wish.words or roles.keys() & {"events", "next"})
    is_all = is_plural or wish.period or context.says("sweep") or words.isdisjoint({"that", "this", "it"})
    is_sure = bool(roles.keys() & {"calendar", "events", "many"}) or context.says("meeting")
    is_possible = wish.period or context.says("occasion")
    claim = Claim.FIRST if is_sure and "item" not in words else Claim.FIRST_IF_LIKELY if is_possible else Claim.NONE
    every = wish.every or bool(is_all and not is_one)
    claim = Claim.CERTAIN if context.says("own_book") else Claim.FIRST if "calendar" in roles else claim
    return _costed(replace(wish, every=every, claim=claim))


def kept_free(pieces: tuple[Piece, ...], context: Heard) -> RemoveEvents | None:
    """Read "keep Friday clear"."""
    wish = choice(pieces, context)
    claim = Claim.FIRST if context.says("book") else Claim.IF_LIKELY
    is_bounded = wish and not wish.words and (wish.period or claim is Claim.FIRST)
    return replace(wish, every=True, claim=claim) if wish and is_bounded else None


def moving(pieces: tuple[Piece, ...], context: Heard) -> Unable | None:
    """Read "move the dentist to Friday"."""
    is_event = by_role(pieces).keys() & {"calendar", "events"} or context.says("meeting") or context.says("occasion")
    if not is_event or is_elsewhere(context) or context.says("remove") or "me" in context.words[1:2]:
        return None
    return Unable("I can't change an event, but I can remove it and add a new one.", Claim.IF_LIKELY)


def about_rooms(before: str = "") -> Unable | None:
    """Read any request for a meeting room. "In the meeting room" only says where an event is."""
    is_a_place = before.lower().endswith(("in", "in the", "at the"))
    return None if is_a_place else Unable("I can't book a meeting room, or see which are free.", Claim.IF_LIKELY)
