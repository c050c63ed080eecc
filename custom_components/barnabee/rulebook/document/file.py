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
    if raw.startswith(_WORD_PROCESSORS):
        raise refusal("not_text")
    try:
        text = raw.decode(encoding := _encoding(raw))
    except UnicodeDecodeError as err:
        raise refusal("bad_encoding", line=str(raw.count(b"\n", 0, err.start) + 1)) from err
    if _BINARY.search(text):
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


def _encoding(raw: bytes) -> str:
    """Return which of the three documented encodings a file is in."""
    if raw.startswith(codecs.BOM_UTF8):
        return "utf-8-sig"
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if 0 in raw[:2]:
        return "utf-16-le" if raw[0] else "utf-16-be"
    return "cp1252" if not raw.isascii() and raw.decode(errors="ignore").isascii() else "utf-8"
