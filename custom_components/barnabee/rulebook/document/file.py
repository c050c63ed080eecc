"""Read `rulebook.md` as any editor saves it, and save it the same way. This blocks, so run it in an executor."""

import codecs
import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from ..disk import replace_file
from ..errors import failure, refusal

FILE_NAME = "rulebook.md"
MAX_BYTES = 1_000_000
MAX_LINES = 40_000

# UTF-32 comes first, because its mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WORD_PROCESSORS = (b"{\\rtf", b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0")
_LINE_END = re.compile("\r{0,2}\n|[\r\x85\u2028\u2029]")
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")


@dataclass(frozen=True, slots=True)
class Document:
    """The text of the rulebook, with plain line ends."""

    text: str = ""
    revision: str = ""
    """Changes whenever the file's content does. Empty when there is no file."""
    encoding: str = "utf-8"
    newline: str = "\n"


def read_document(path: Path) -> Document:
    """Read the rulebook. A missing file is an empty one; anything else that can't be read raises."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        return Document()
    except OSError as err:
        raise failure("unreadable", file=path.name, cause=err.strerror or str(err)) from err
    if len(raw) > MAX_BYTES:
        raise refusal("too_large")
    try:
        text, encoding = _decode(raw)
    except UnicodeDecodeError as err:
        raise refusal("not_text") from err
    if raw.startswith(_WORD_PROCESSORS) or _BINARY.search(text):
        raise refusal("not_text")
    newline = "\r\n" if "\r\n" in text else "\n"
    text = _LINE_END.sub("\n", text)
    _check_lines(text)
    return Document(text, hashlib.sha256(raw).hexdigest()[:16], encoding, newline)


def save_document(path: Path, text: str, revision: str) -> Document:
    """Replace the text, unless the file has changed since that revision was read."""
    old = read_document(path)
    if old.revision != revision:
        raise refusal("newer_edit")
    if _BINARY.search(text):
        raise refusal("not_text")
    _check_lines(_LINE_END.sub("\n", text))
    text = _LINE_END.sub(old.newline, text)
    try:
        raw = text.encode(old.encoding)
    except UnicodeEncodeError:
        # The mark tells the editor that wrote Windows-1252 about the change.
        raw = text.encode("utf-8-sig", "replace")
    if len(raw) > MAX_BYTES:
        raise refusal("too_large")
    replace_file(path, raw)
    return read_document(path)


def _check_lines(text: str) -> None:
    if text.count("\n") > MAX_LINES:
        raise refusal("too_many_lines")


def _decode(raw: bytes) -> tuple[str, str]:
    marked = next((name for mark, name in _MARKS if raw.startswith(mark)), None)
    if marked is None and raw.count(0) > len(raw) / 4:
        marked = "utf-16-le" if raw[1::2].count(0) > raw[::2].count(0) else "utf-16-be"
    if marked and marked != "utf-8-sig":
        return raw.decode(marked), marked
    try:
        return raw.decode("utf-8-sig"), marked or "utf-8"
    except UnicodeDecodeError:
        # Line by line, since two editors may each have written a part.
        lines = raw.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
        return "".join(_decode_line(line) for line in lines), "cp1252"


def _decode_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")
