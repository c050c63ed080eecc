"""The first release had a model fill in a flat form. Say such a form in the plain language, so that it stays of use."""

import re
from calendar import day_abbr, day_name, month_abbr, month_name
from collections.abc import Mapping
from typing import Any

type _Row = Mapping[str, Any]

_IN_FULL = {a.lower(): b for a, b in zip((*day_abbr, *month_abbr[1:]), (*day_name, *month_name[1:]), strict=True)}
_KEPT = {"turn_on": "on", "turn_off": "off", "close": "closed", "lock": "locked", "arm": "armed", "play": "playing"}
_EVENTS = {"open": "opens", "closed": "closes", "on": "turns on", "off": "turns off", "home": "arrives home"}
_EVENTS |= {"away": "leaves home"}
_TELLS = {"notify": "tell {}", "alert": "urgently tell {}", "announce": "announce"}


def as_answer(sheet: _Row) -> dict[str, str]:
    """Return the answer that says what a stored form did. Entity ids stand for names."""
    question = sheet.get("question", "")
    return {"sentences": "" if question else " ".join(map(_sentence, sheet["rules"])), "question": question}


def _sentence(part: _Row) -> str:
    moments = [row for row in part["when"] if row["what"] not in ("days", "months") and " to " not in row["is"]]
    facts = {row["what"] + row["is"]: _fact(row) for row in (*part["when"], *part["while"]) if row not in moments}
    hours, days = (next((key for key in facts if key.startswith(what)), "") for what in ("time", "days"))
    if hours and days:
        # Friday night runs on into Saturday.
        facts[hours] += facts.pop(days).replace("it is", " on", 1)
    conditions = " and ".join(facts.values())
    if not moments:
        kept = " and ".join(f"keep {_things(row['what'])} {_state(row)}" for row in part["do"])
        return f"While {conditions}, {kept}." if conditions else f"{kept}."
    triggers = (
        f"at {_time(row['is'])}" if row["what"] == "time" else f"when {_fact(row, happens=True)}" for row in moments
    )
    steps = ", then ".join(map(_step, part["do"]))
    return ", ".join(filter(None, (", or ".join(triggers), conditions and f"if {conditions}", steps))) + "."


def _things(what: str, every: str = "all the", joint: str = " and ") -> str:
    def one(name: str) -> str:
        if name.startswith("every."):
            kind = name.rpartition(".")[2].replace("_", " ") + " sensor" * ("sensor." in name)
            return f"{every} {kind}{'s' * (every != 'any')}"
        return f"the {name}" if "." in name and not name.startswith("person.") else name

    return joint.join(one(each.strip()) for each in what.split(","))


def _time(said: str) -> str:
    if sun := re.fullmatch(r"(sun\w+) ?([+-]) ?(\d+)", said):
        return f"{sun[3]} minutes {'after' if sun[2] == '+' else 'before'} {sun[1]}"
    clock = re.fullmatch(r"(\d+):(\d\d)(?::00)?", said)
    return f"{int(clock[1]) % 12 or 12}:{clock[2]} {'pm' if 12 <= int(clock[1]) < 24 else 'am'}" if clock else said


def _fact(row: _Row, *, happens: bool = False) -> str:
    what, said, minutes = row["what"], row["is"], row.get("minutes")
    if what == "time":
        return f"it is between {' and '.join(map(_time, said.split(' to ')))}"
    if what in ("days", "months"):
        named = re.sub(r"\w+", lambda word: _IN_FULL.get(word[0].lower(), word[0]), said).replace(",", " or")
        return f"it is {'from ' * (' to ' in named)}{named}"
    subject = _things(what, *(("all the", " and ") if said.startswith("all ") else ("any", " or ")))
    state = said.removeprefix("all ").replace("setpoint", "set").replace("_", " ")
    if minutes:
        return f"{subject} has been {state} for {minutes:g} minutes"
    event = f"goes {state}" if state.startswith(("above", "below")) else _EVENTS.get(state)
    return f"{subject} {event}" if happens and event and subject != "everyone" else f"{subject} is {state}"


def _state(row: _Row) -> str:
    return f"at {row['value']}" if row.get("value") else _KEPT.get(row["action"]) or str(row["action"])


def _step(row: _Row) -> str:
    action, value, things = row["action"], row.get("value", ""), _things(row["what"])
    span = f"{row['minutes']:g} minutes" if row.get("minutes") else ""
    if action == "wait":
        return f"wait {span}"
    if action in _TELLS:
        room = f" in the {things}" if action == "announce" and things not in ("", "me", "everyone") else ""
        return f"{_TELLS[action].format(things)} “{value}”{room}"
    words = f"{action.replace('_', ' ')} {things}"
    if value:
        words = f"{words} in {value} mode" if action == "arm" else f"set {things} to {value}"
    return f"{words} for {span}" if span else words
