"""The playbooks that a user can see: their own, those shared with the team, and the built-in."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, count
from typing import Any

import sqlalchemy as sa

from redliner.errors import RedlinerError
from redliner.playbook import Playbook, advise, builtin_names, load_playbook, playbook_version
from redliner.playbook.reading import revised
from redliner.playbook.yaml_text import written
from redliner.service.database import erase_deleted
from redliner.service.errors import NotAllowedError, NotFoundError, WrongStateError
from redliner.service.ids import is_id, new_id
from redliner.service.tables import playbooks


@dataclass(frozen=True, slots=True)
class StoredPlaybook:
    """`version` is the playbook's own, and then "-2" if it has been unshared twice."""

    id: str
    playbook: Playbook
    version: str
    owner: str | None = None
    shared: bool = False
    remarks: tuple[str, ...] = ()


@dataclass(frozen=True)
class Playbooks:
    database: sa.Engine

    def visible_to(self, user: str) -> list[StoredPlaybook]:
        """The user's own first, the built-in last."""
        stored = self._where(user)
        stored.sort(key=lambda entry: (entry.owner != user, entry.playbook.name.casefold()))
        return [*stored, *map(_builtin, builtin_names())]

    def get(self, user: str, wanted: str) -> StoredPlaybook:
        """By id or by name. Never by path: the server's files are not the user's."""
        if wanted in builtin_names():
            return _builtin(wanted)
        if is_id(wanted):
            found = self._where(user, playbooks.c.id == wanted)
        else:
            found = [entry for entry in self.visible_to(user) if entry.playbook.name == wanted]
            found = [entry for entry in found if entry.owner == user] or found
        if len(found) > 1:
            raise WrongStateError(f"{len(found)} playbooks are called “{wanted}”. Give the id.")
        if not found:
            builtin = ", ".join(builtin_names())
            raise NotFoundError(f"You have no playbook “{wanted}”. Built in are {builtin}.")
        return found[0]

    def to_teach(self, user: str, used: str) -> StoredPlaybook:
        """The playbook that a review used or, if that is not the user's own, their copy of it."""
        try:
            entry = self.get(user, used)
        except NotFoundError:
            raise NotFoundError("This review's playbook has been deleted or unshared.") from None
        own = (other for other in self._where(user) if other.owner == user)
        copies = (other for other in own if other.playbook.name == _copy_name(entry.playbook))
        return entry if entry.owner == user else next(copies, entry)

    def add(self, user: str, playbook: Playbook, remarks: Sequence[str] = ()) -> StoredPlaybook:
        """If its name is taken, it becomes "House rules (2)"."""
        taken = self._names(user)
        names = chain([playbook.name], (f"{playbook.name} ({n})" for n in count(2)))
        free = next(name for name in names if _folded(name) not in taken)
        playbook = playbook.model_copy(update={"name": free})
        entry = StoredPlaybook(
            new_id(), playbook, playbook_version(playbook), user, remarks=tuple(remarks)
        )
        with self.database.begin() as connection:
            connection.execute(playbooks.insert(), _row(entry))
        return entry

    def duplicate(self, user: str, wanted: str) -> StoredPlaybook:
        original = self.get(user, wanted).playbook
        copy = original.model_copy(update={"name": _copy_name(original)})
        return self.add(user, copy, tuple(advise(copy)))

    def save(
        self, user: str, wanted: str, playbook: Playbook, *, based_on: str, shared: bool | None
    ) -> StoredPlaybook:
        """Store a new version, with fresh remarks. Reviews keep the version that they used."""
        before = self._own(user, wanted)
        shared = before.shared if shared is None else shared
        is_newly_seen = playbook.name != before.playbook.name or (shared and not before.shared)
        if is_newly_seen and _folded(playbook.name) in self._names(user, but_for=before.id):
            raise RedlinerError(f"Another playbook is called “{playbook.name}”. Rename this one.")
        playbook = revised(before.playbook, playbook)
        entry = replace(
            before,
            playbook=playbook,
            version=_version(before, playbook, shared=shared),
            shared=shared,
            remarks=tuple(advise(playbook)),
        )
        unchanged = sa.and_(playbooks.c.id == entry.id, playbooks.c.version == based_on)
        with self.database.begin() as connection:
            saved = connection.execute(playbooks.update().where(unchanged).values(_row(entry)))
        if not saved.rowcount:
            raise WrongStateError("The playbook has changed since you opened it. Open it again.")
        return entry

    def delete(self, user: str, wanted: str) -> None:
        entry = self._own(user, wanted)
        with self.database.begin() as connection:
            connection.execute(playbooks.delete().where(playbooks.c.id == entry.id))
        erase_deleted(self.database)

    def _own(self, user: str, wanted: str) -> StoredPlaybook:
        entry = self.get(user, wanted)
        if entry.owner != user:
            whose = f"{entry.owner}’s" if entry.owner else "built in"
            raise NotAllowedError(f"This playbook is {whose}. Duplicate it to make your own.")
        return entry

    def _names(self, user: str, but_for: str = "") -> set[str]:
        """Those that the user can see, and the built-in playbooks' ids."""
        names = (entry.playbook.name for entry in self.visible_to(user) if entry.id != but_for)
        return {*map(_folded, names), *builtin_names()}

    def _where(self, user: str, *conditions: sa.ColumnElement[bool]) -> list[StoredPlaybook]:
        visible = sa.or_(playbooks.c.owner == user, playbooks.c.shared)
        with self.database.connect() as connection:
            rows = connection.execute(playbooks.select().where(visible, *conditions))
            return [_stored(row) for row in rows]


def nearest(visible: Sequence[StoredPlaybook], builtin_name: str) -> str:
    """The id of the first playbook that speaks for the same side as this built-in one."""
    side = _builtin(builtin_name).playbook.side
    alike = (entry.id for entry in visible if (entry.playbook.side or "").casefold() == side)
    return next(alike, builtin_name)


@cache
def _builtin(name: str) -> StoredPlaybook:
    playbook = load_playbook(name)
    return StoredPlaybook(name, playbook, playbook_version(playbook))


def _copy_name(playbook: Playbook) -> str:
    return f"{playbook.name} (copy)"


def _folded(name: str) -> str:
    return " ".join(name.casefold().split())


def _version(before: StoredPlaybook, playbook: Playbook, *, shared: bool) -> str:
    """Unsharing makes a new version too, so that no save from before it can share again."""
    unshared = int(before.version.partition("-")[2] or 0) + (before.shared and not shared)
    return playbook_version(playbook) + f"-{unshared}" * bool(unshared)


def _row(entry: StoredPlaybook) -> dict[str, object]:
    return {
        "id": entry.id,
        "owner": entry.owner,
        "shared": entry.shared,
        "version": entry.version,
        "playbook": json.dumps(written(entry.playbook)).encode(),
        "remarks": json.dumps(entry.remarks).encode(),
    }


def _stored(row: sa.Row[Any]) -> StoredPlaybook:
    playbook = Playbook.model_validate_json(row.playbook)
    remarks = tuple(json.loads(row.remarks))
    return StoredPlaybook(row.id, playbook, row.version, row.owner, row.shared, remarks)
