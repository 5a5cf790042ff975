"""The playbooks that a user can see: their own, those shared with the team, and the built-in."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import sqlalchemy as sa

from redliner.playbook import Playbook, builtin_names, load_playbook, playbook_version
from redliner.service.database import erase_deleted
from redliner.service.errors import NotAllowedError, NotFoundError, WrongStateError
from redliner.service.ids import is_id, new_id
from redliner.service.tables import playbooks


@dataclass(frozen=True, slots=True)
class StoredPlaybook:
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
        if len(found) > 1:
            raise WrongStateError(f"{len(found)} playbooks are called “{wanted}”. Give the id.")
        if not found:
            builtin = ", ".join(builtin_names())
            raise NotFoundError(f"You have no playbook “{wanted}”. Built in are {builtin}.")
        return found[0]

    def add(self, user: str, playbook: Playbook, remarks: Sequence[str] = ()) -> StoredPlaybook:
        entry = StoredPlaybook(
            new_id(), playbook, playbook_version(playbook), user, remarks=tuple(remarks)
        )
        with self.database.begin() as connection:
            connection.execute(playbooks.insert(), _row(entry))
        return entry

    def duplicate(self, user: str, wanted: str) -> StoredPlaybook:
        original = self.get(user, wanted).playbook
        return self.add(user, original.model_copy(update={"name": f"{original.name} (copy)"}))

    def save(
        self, user: str, wanted: str, playbook: Playbook, *, based_on: str, shared: bool
    ) -> StoredPlaybook:
        """Store a new version. Reviews keep their own copy of the version that they used."""
        entry = replace(
            self._own(user, wanted),
            playbook=playbook,
            version=playbook_version(playbook),
            shared=shared,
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


def _row(entry: StoredPlaybook) -> dict[str, object]:
    return {
        "id": entry.id,
        "owner": entry.owner,
        "shared": entry.shared,
        "version": entry.version,
        "playbook": entry.playbook.model_dump_json().encode(),
        "remarks": json.dumps(entry.remarks).encode(),
    }


def _stored(row: sa.Row[Any]) -> StoredPlaybook:
    playbook = Playbook.model_validate_json(row.playbook)
    remarks = tuple(json.loads(row.remarks))
    return StoredPlaybook(row.id, playbook, row.version, row.owner, row.shared, remarks)
