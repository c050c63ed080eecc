"""The text of `rulebook_automations.yaml`. One rule's entries are replaced, and the rest stays byte for byte."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from textwrap import indent
from typing import Any

import yaml
from yaml import CSafeDumper, CSafeLoader

from ...const import AUTOMATION_PREFIX
from ..document.wording import digest
from ..errors import failure
from .yaml_text import appended, ended, margin

FILE_NAME = "rulebook_automations.yaml"
HEADER = (
    "# Automations that were approved from rulebook.md. To change one, change its rule.\n"
    "# Keep this file for as long as configuration.yaml includes it, or Home Assistant won't start.\n"
)
EMPTY = f"{HEADER}[]\n"

_RULE_ID = re.compile(rf"({AUTOMATION_PREFIX}[0-9a-f]{{12}})(?:_\d+)?")
_EMPTY_LIST = re.compile(r"^(\ufeff?(?:---(?= ))?) *\[\s*\]([^\n]*\n?)", re.M)

type Config = dict[str, Any]


class _Loader(CSafeLoader):
    """Leaves `!secret` and its kin unresolved."""


class _Dumper(CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        # An anchor would tie one entry to another.
        return True


_Loader.add_multi_constructor("!", lambda _loader, tag, node: f"!{tag} {node.value}")


@dataclass(frozen=True, slots=True)
class Written:
    """The automations of one rule, as they are in the file."""

    configs: tuple[Config, ...]
    source: str
    """Without the indent of the file."""
    spans: tuple[tuple[int, int], ...]
    """The lines that they take up."""


def rule_id_of(automation_id: object) -> str | None:
    """Return the id of the rule that an automation belongs to, if it is one of the rulebook's."""
    return found[1] if (found := _RULE_ID.fullmatch(str(automation_id))) else None


def read_text(path: Path) -> str | None:
    """Return the file's text, or None if it is missing. This blocks."""
    try:
        return path.read_bytes().decode()
    except FileNotFoundError:
        return None
    except (OSError, UnicodeDecodeError) as err:
        raise failure("unreadable", file=path.name, cause=getattr(err, "strerror", None) or "not UTF-8") from err


def to_yaml(configs: list[Config]) -> str:
    """Write automations as entries of the file."""
    return "\n".join(
        yaml.dump([config], Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=110) for config in configs
    )


def fingerprint(configs: tuple[Config, ...] | list[Config]) -> str:
    """Return what changes with the meaning of automations, but not with their layout or comments."""
    return digest(json.dumps(configs, default=str))


@lru_cache(maxsize=2)
def rules_in(text: str) -> Mapping[str, Written]:
    """Return each rule's automations. Entries that the user added are left out. Raises if the YAML is broken."""
    loader = _Loader(text)
    try:
        root = loader.get_single_node()
        configs = loader.construct_document(root) if root else []
    except (yaml.YAMLError, ValueError) as err:
        mark = getattr(err, "problem_mark", None)
        raise failure("broken_yaml", line=str(mark.line + 1 if mark else 1)) from err
    if not configs:
        return {}
    if not isinstance(root, yaml.SequenceNode) or root.flow_style:
        raise failure("not_a_list")
    outer = len(margin(text))
    lines = [line[:outer].lstrip(" ") + line[outer:] for line in text.splitlines(keepends=True)]
    starts = [_dash_line(lines, node.start_mark.line) for node in root.value]
    found: dict[str, list[tuple[Config, tuple[int, int]]]] = {}
    for config, (start, end) in zip(configs, pairwise([*starts, len(lines)]), strict=True):
        # A comment in the margin belongs to the entry below it.
        while end > start and (not lines[end - 1].strip() or lines[end - 1].startswith(("#", "..."))):
            end -= 1
        if isinstance(config, dict) and (own := rule_id_of(config.get("id"))):
            found.setdefault(own, []).append((config, (start, end)))
    return {
        rule_id: Written(
            tuple(config for config, _ in entries),
            "\n".join(ended("".join(lines[start:end])) for _, (start, end) in entries),
            tuple(span for _, span in entries),
        )
        for rule_id, entries in found.items()
    }


def with_rule(text: str | None, rule_id: str, source: str | None) -> str:
    """Return the file's text with one rule's automations added, replaced or, for None, removed."""
    text = text or HEADER
    if old := rules_in(text).get(rule_id):
        lines = text.splitlines(keepends=True)
        for start, end in reversed(old.spans):
            kept = indent(source, margin(text)) if source and start == old.spans[0][0] else ""
            gap = not kept and start > 0 and not lines[start - 1].strip()
            lines[start - gap : end] = [kept]
        text = "".join(lines)
    elif source:
        text = appended(_EMPTY_LIST.sub(_rest_of_line, text) or HEADER, f"\n{source}")
    if not re.search(r"^[\ufeff\s]*(?:--- +)?(?:-(?!--)|\[)", text, re.M):
        text = appended(text, "[]\n")
    rules_in(text)  # Entries that were tied together by hand may not survive, and then this raises.
    return text


def _rest_of_line(empty_list: re.Match[str]) -> str:
    rest = empty_list[1] + empty_list[2]
    return rest.lstrip(" ") if rest.strip() else ""


def _dash_line(lines: list[str], line: int) -> int:
    while line > 0 and not lines[line].lstrip("\ufeff \t").startswith("-"):
        line -= 1
    return line
