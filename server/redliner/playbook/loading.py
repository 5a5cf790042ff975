"""Find a playbook by name or path, and read it in whatever form it is kept."""

import hashlib
from functools import cache
from pathlib import Path

from redliner.errors import RedlinerError
from redliner.playbook.advice import advise
from redliner.playbook.schema import Imported, Playbook
from redliner.playbook.yaml_text import from_yaml

_BUILTIN = Path(__file__).with_name("builtin")
_LARGEST = 5_000_000


def builtin_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _BUILTIN.glob("*.yaml")))


def load_playbook(name_or_path: str | Path) -> Playbook:
    """A built-in playbook, or the one in a file. Never pass it a name that came over HTTP."""
    return open_playbook(name_or_path).playbook


def open_playbook(name_or_path: str | Path) -> Imported:
    """As `load_playbook`, with the remarks on how a file was read."""
    if str(name_or_path) in builtin_names():
        return Imported(_builtin(str(name_or_path)))
    path = Path(name_or_path)
    if not path.is_file():
        raise RedlinerError(
            f"There is no playbook file “{path}”, and none built in by that name. "
            f"The built-in playbooks are {', '.join(builtin_names())}."
        )
    with path.open("rb") as file:
        return read_playbook(file.read(_LARGEST + 1), path.name)


def read_playbook(data: bytes, filename: str) -> Imported:
    """The file's name says what kind of file it is, and names a playbook that has no name."""
    from redliner.playbook.importing import import_file

    path = Path(filename)
    try:
        if not data.strip():
            raise RedlinerError("It is empty.")
        if len(data) > _LARGEST:
            raise RedlinerError(f"It is larger than {_LARGEST // 1_000_000} MB.")
        imported = import_file(data, path.suffix.lower(), path.stem)
    except RedlinerError as error:
        raise RedlinerError(f"The playbook “{filename}” cannot be read. {error}") from None
    return Imported(imported.playbook, (*imported.remarks, *advise(imported.playbook)))


def playbook_version(playbook: Playbook) -> str:
    """A digest of what the playbook says, whatever file it came from."""
    return hashlib.sha256(playbook.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:12]


@cache
def _builtin(name: str) -> Playbook:
    return from_yaml((_BUILTIN / f"{name}.yaml").read_text(encoding="utf-8"), name)[0]
