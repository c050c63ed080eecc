"""The embedded store: SQLite with a full-text index. Every call blocks, and they come one at a time."""

import sqlite3
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from ..pipeline.situation import Category, Grade, Situation
from .query import Query, Term

MAX_SITUATIONS = 200_000
_VERSION = 2
"""Version 1 has the same tables. The number keeps a release that knows fewer kinds from calling the file damaged."""
_BODY = TypeAdapter(Situation)
# A row's number is the microsecond at which it was raised. The index then gives the newest matches first and a span
# of time as a range of rows, and never sorts.
_SCHEMA = f"""
BEGIN;
CREATE TABLE situations (
    row INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, open INTEGER NOT NULL, unsent INTEGER NOT NULL, body TEXT NOT NULL
);
CREATE INDEX open ON situations (row) WHERE open;
CREATE INDEX unsent ON situations (row) WHERE unsent;
CREATE VIRTUAL TABLE search USING fts5 (words, facets, tokenize = 'porter unicode61 remove_diacritics 2');
CREATE TABLE notes (key TEXT PRIMARY KEY, value TEXT NOT NULL);
PRAGMA user_version = {_VERSION};
COMMIT;
"""
_TOLD, _ALL = "told", "all"


class NewerDatabase(sqlite3.OperationalError):
    """A newer Barnabee wrote the file."""


class Database:
    """Opens its file on first use, and makes none until there is something to keep."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection: sqlite3.Connection | None = None

    @property
    def exists(self) -> bool:
        """Whether anything has been stored."""
        return self._connection is not None or self.path.exists()

    def close(self) -> None:
        """Close the file."""
        if self._connection:
            self._connection.close()
            self._connection = None

    def put(self, situations: Iterable[tuple[Situation, bool]]) -> None:
        """Store situations. With False, one only replaces itself, and stays forgotten if it was."""
        with self._db as db:
            for situation, add in situations:
                old = db.execute("DELETE FROM situations WHERE id = ? RETURNING row", (situation.id,)).fetchone()
                if old:
                    db.execute("DELETE FROM search WHERE rowid = ?", old)
                elif not add:
                    continue
                row = _row(situation.raised)
                (last,) = db.execute(
                    "SELECT max(row) FROM situations WHERE row BETWEEN ?1 AND ?1 + 999", (row,)
                ).fetchone()
                row = row if last is None else last + 1
                while db.execute("SELECT 1 FROM situations WHERE row = ?", (row,)).fetchone():
                    row += 1
                told, body = situation.grade is not Grade.MINOR, _BODY.dump_json(situation, exclude_defaults=True)
                values = (row, situation.id, situation.closed is None, told, body.decode())
                db.execute("INSERT INTO situations VALUES (?, ?, ?, ?, ?)", values)
                values_of_index = (row, _words(situation), " ".join(_facets(situation)))
                db.execute("INSERT INTO search (rowid, words, facets) VALUES (?, ?, ?)", values_of_index)

    def get(self, situation_id: str) -> Situation | None:
        """Return one situation."""
        return next(iter(self._read("SELECT body FROM situations WHERE id = ?", situation_id)), None)

    def search(self, query: Query) -> list[Situation]:
        """Return the newest that match every term, or else every term as the start of a word, or else any."""
        wanted = [_term(term) for term in query.terms]
        found = self._matching(query, wanted)
        if not found and query.text:
            found = self._matching(query, [_term(term, begun=True) for term in query.terms])
        if not found and len(wanted) > 1 and query.text:
            # What kind of thing is asked for still holds: "smoke from the toaster" must not find the toaster's leak.
            found = self._matching(query, [_any_of(_kinds_asked(query) or wanted)])
        return found

    def among(self, query: Query, ids: Sequence[str]) -> list[Situation]:
        """Return those of some situations that fit all of a query but its loose words, in the order given."""
        kinds = _kinds_asked(query)
        match = _match(query, [_any_of(kinds)] if kinds else [])
        sql = (
            "SELECT body FROM situations WHERE id = ? AND row >= ? AND row < ?"
            " AND EXISTS (SELECT 1 FROM search WHERE search MATCH ? AND rowid = row)"
        )
        return [found for each in ids for found in self._read(sql, each, *_rows(query), match)]

    def prune(self, before: float) -> float:
        """Delete what is older than a time or beyond the limit, and return the time from which all is kept."""
        with self._db as db:
            sql = "SELECT row FROM situations ORDER BY row DESC LIMIT 1 OFFSET ?"
            excess = db.execute(sql, (MAX_SITUATIONS,)).fetchone()
            first = max(_row(before), excess[0] + 1 if excess else 0)
            db.execute("DELETE FROM search WHERE rowid < ?", (first,))
            db.execute("DELETE FROM situations WHERE row < ?", (first,))
        return first / 1e6

    def close_all_but(self, still_open: Collection[str]) -> None:
        """Close the situations that a crash left open."""
        lost = (each for each in self._read("SELECT body FROM situations WHERE open") if each.id not in still_open)
        self.put((replace(each, closed=max(each.raised, *(f.at for f in each.findings))), False) for each in lost)

    def clear(self) -> None:
        """Delete every situation, leaving no trace of it in the file."""
        with self._db as db:
            db.execute("DELETE FROM situations")
            db.execute("DELETE FROM search")
            db.execute("INSERT INTO search (search) VALUES ('rebuild')")
        self._db.execute("VACUUM")

    def unsent(self, limit: int) -> list[Situation]:
        """Return situations that Chroma has yet to get."""
        return self._read("SELECT body FROM situations WHERE unsent ORDER BY row DESC LIMIT ?", limit)

    def mark_sent(self, situations: Iterable[Situation]) -> None:
        """Note that Chroma has these, unless they have changed since."""
        with self._db as db:
            unchanged = [(each.id,) for each in situations if self.get(each.id) == each]
            db.executemany("UPDATE situations SET unsent = 0 WHERE id = ?", unchanged)

    def mark_all_unsent(self) -> None:
        """Note that Chroma has nothing."""
        with self._db as db:
            told = "SELECT rowid FROM search WHERE search MATCH ?"
            db.execute(f"UPDATE situations SET unsent = 1 WHERE NOT unsent AND row IN ({told})", (_facet(_TOLD),))

    def note(self, key: str) -> str | None:
        """Return a stored note."""
        found = self._db.execute("SELECT value FROM notes WHERE key = ?", (key,)).fetchone()
        return str(found[0]) if found else None

    def set_note(self, key: str, value: str) -> None:
        """Store a note."""
        with self._db as db:
            db.execute("INSERT OR REPLACE INTO notes VALUES (?, ?)", (key, value))

    @property
    def _db(self) -> sqlite3.Connection:
        if self._connection is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)
            self._connection = db = sqlite3.connect(self.path, check_same_thread=False)
            try:
                (version,) = db.execute("PRAGMA user_version").fetchone()
                if version > _VERSION:
                    raise NewerDatabase("a newer Barnabee wrote it")
                if not version:
                    db.executescript(_SCHEMA)
                elif version < _VERSION:
                    db.execute(f"PRAGMA user_version = {_VERSION}")
            except sqlite3.Error:
                self.close()
                raise
        return self._connection

    def _matching(self, query: Query, wanted: list[str]) -> list[Situation]:
        return self._read(
            "SELECT body FROM situations WHERE row IN (SELECT rowid FROM search"
            " WHERE search MATCH ? AND rowid >= ? AND rowid < ? ORDER BY rowid DESC LIMIT ?) ORDER BY row DESC",
            _match(query, wanted),
            *_rows(query),
            query.limit,
        )

    def _read(self, sql: str, *values: object) -> list[Situation]:
        try:
            return [_BODY.validate_json(body) for (body,) in self._db.execute(sql, values)]
        except ValidationError:
            raise sqlite3.DatabaseError("a situation in it is unreadable") from None


def _row(at: float) -> int:
    return int(at * 1000) * 1000


def _rows(query: Query) -> tuple[int, int]:
    return _row(query.since or 0), 2**62 if query.until is None else _row(query.until)


def _words(situation: Situation) -> str:
    names = (f"{each.sensor.name} {each.sensor.zone or ''} {each.sensor.type}" for each in situation.findings)
    opinion = (situation.assessment.text, *situation.assessment.tags) if situation.assessment else ()
    return " ".join((situation.summary, *names, *opinion))


def _facets(situation: Situation) -> list[str]:
    facets = [_ALL, *(f"tag {tag}" for tag in situation.tags), *(f"zone {zone}" for zone in situation.zones)]
    return [_token(facet) for facet in (*facets, *([] if situation.grade is Grade.MINOR else [_TOLD]))]


def _token(facet: str) -> str:
    """Make one token that the tokenizer neither splits nor stems."""
    return f"{facet.encode(errors='replace').hex()}0"


def _facet(facet: str) -> str:
    return f"facets:{_token(facet)}"


def _any_of(matches: Iterable[str]) -> str:
    return f"({' OR '.join(matches) or _facet('none')})"


def _term(term: Term, *, begun: bool = False) -> str:
    quoted = ("".join(filter(str.isprintable, phrase)).replace('"', " ") for phrase in term.phrases)
    phrases = (f'words:"{phrase}"{"*" * begun}' for phrase in quoted)
    return _any_of([*(_facet(f"tag {tag}") for tag in term.tags), *phrases])


def _kinds_asked(query: Query) -> list[str]:
    return [_term(term) for term in query.terms if term.tags]


def _match(query: Query, wanted: list[str]) -> str:
    parts = [_facet(_TOLD if query.told else _ALL), *wanted]
    if query.zones is not None:
        parts.append(_any_of(_facet(f"zone {zone}") for zone in query.zones))
    if query.without:
        parts.append(_any_of(_facet(f"tag {category}") for category in Category if category != query.without))
    return " AND ".join(parts)
