"""However the rulebook is saved or laid out, it holds the same passages."""

import codecs
import re
import textwrap
from pathlib import Path

import pytest
import yaml
from homeassistant.exceptions import HomeAssistantError

from custom_components.barnabee.rulebook.description.outline import read_outline
from custom_components.barnabee.rulebook.document.file import read_document, save_document

ROOT = Path(__file__).parents[3]
EXAMPLE = (ROOT / "RULEBOOK_EXAMPLE.md").read_text(encoding="utf-8") + '- Say "Zoë\'s home" if it is over 21 °C.\n'
RULES = [each["rule"] for each in yaml.safe_load((ROOT / "tests/cases/rules/rules.yaml").read_text())["rules"]]


def wrapped(text, width, indent=""):
    return "\n".join(textwrap.fill(line, width, subsequent_indent=indent) for line in text.split("\n"))


def meaning(tmp_path, content):
    (tmp_path / "rulebook.md").write_bytes(content if isinstance(content, bytes) else content.encode())
    outline = read_outline(read_document(tmp_path / "rulebook.md").text, ())
    return [fact for _, fact in outline.facts], [(each.text, each.room) for each in outline.rules]


CURLY = re.sub(r'"(.*)"', r"“\1”", EXAMPLE).replace("'", "’")
FORMS = {
    "crlf": EXAMPLE.replace("\n", "\r\n"),
    "cr": EXAMPLE.replace("\n", "\r"),
    "utf-8 mark": EXAMPLE.encode("utf-8-sig"),
    "utf-16": EXAMPLE.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + EXAMPLE.encode("utf-16-be"),
    "utf-16 unmarked": EXAMPLE.encode("utf-16-le"),
    "windows-1252": CURLY.encode("cp1252"),
    "curly": CURLY,
    "decomposed": EXAMPLE.replace("ë", "e\u0308"),
    "no-break spaces": EXAMPLE.replace(" the ", "\u00a0the  "),
    "numbered": re.sub(r"^- ", "12. ", EXAMPLE, flags=re.M),
    "bracketed": re.sub(r"^- ", "3) ", EXAMPLE, flags=re.M),
    "word bullets": re.sub(r"^- ", "•\t", EXAMPLE, flags=re.M),
    "tasks": re.sub(r"^- ", "* [x] ", EXAMPLE, flags=re.M),
    "indented": textwrap.indent(EXAMPLE, "    "),
    "double spaced": EXAMPLE.replace("\n", "\n\n"),
    "plain": re.sub(r"^(#+|-) ", "", EXAMPLE, flags=re.M),
    "plain and tight": re.sub(r"^(#+|-) ", "", EXAMPLE, flags=re.M).replace("\n\n", "\n"),
    "underlined": re.sub(r"^## (.*)", r"\1\n------", EXAMPLE, flags=re.M),
    "bold headings": re.sub(r"^## (.*)", r"**\1:**", EXAMPLE, flags=re.M),
    **{f"wrapped at {width}": wrapped(EXAMPLE, width) for width in (30, 40, 50, 60, 72, 80)},
    **{f"hanging at {width}": wrapped(EXAMPLE, width, "  ") for width in (40, 72)},
}


@pytest.mark.parametrize("form", FORMS)
def test_example_reads_the_same(tmp_path, form):
    assert meaning(tmp_path, FORMS[form]) == meaning(tmp_path, EXAMPLE)


@pytest.mark.parametrize("joint", ["\n\n", "\n- ", "\n7. "])
def test_rules_survive_wrapping_at_any_width(tmp_path, joint):
    for width in (*range(32, 101, 3), 500):
        _, rules = meaning(tmp_path, wrapped(joint.join(["## Rules", *RULES]), width))
        assert [text for text, _ in rules] == RULES, width


def test_one_rule_on_each_line(tmp_path):
    assert [text for text, _ in meaning(tmp_path, "\n".join(RULES))[1]] == RULES


@pytest.mark.parametrize("width", [40, 60, 72, 80])
def test_one_rule_on_each_line_and_wrapped(tmp_path, width):
    rules = [rule for rule in RULES if rule.endswith(".")]
    assert [text for text, _ in meaning(tmp_path, wrapped("\n".join(rules), width))[1]] == rules


@pytest.mark.parametrize(
    ("content", "key"),
    [
        (b"a" * 1_000_001, "too_large"),
        (b"{\\rtf1 Rules}", "not_text"),
        (b"PK\x03\x04", "not_text"),
        (bytes(64), "not_text"),
        ("Zoë\n".encode() + "21 °C".encode("cp1252"), "bad_encoding"),
    ],
    ids=["large", "rtf", "docx", "zeroed", "two encodings"],
)
def test_what_is_not_a_rulebook_is_refused(tmp_path, content, key):
    with pytest.raises(HomeAssistantError) as refused:
        meaning(tmp_path, content)
    assert refused.value.translation_key == f"rulebook_{key}"


def test_saving_keeps_the_editors_format_and_the_link(tmp_path):
    real, link = tmp_path / "notes.txt", tmp_path / "rulebook.md"
    real.write_bytes("Zoë\r\n".encode("cp1252"))
    real.chmod(0o600)
    link.symlink_to(real)

    save_document(link, "Zoë\nJosé\n", read_document(link).revision)

    assert real.read_bytes() == "Zoë\r\nJosé\r\n".encode("cp1252")
    assert link.is_symlink()
    assert real.stat().st_mode & 0o777 == 0o600
