"""A legal team's positions: the schema, the built-in playbooks, and reading and writing files."""

from redliner.playbook.advice import advise, offline_check
from redliner.playbook.loading import (
    builtin_names,
    load_playbook,
    open_playbook,
    playbook_version,
    read_playbook,
)
from redliner.playbook.schema import Ask, Fallback, Imported, Limit, Playbook, Point
from redliner.playbook.tables.export import to_xlsx
from redliner.playbook.vagueness import vague_word
from redliner.playbook.yaml_text import to_yaml

__all__ = [
    "Ask",
    "Fallback",
    "Imported",
    "Limit",
    "Playbook",
    "Point",
    "advise",
    "builtin_names",
    "load_playbook",
    "offline_check",
    "open_playbook",
    "playbook_version",
    "read_playbook",
    "to_xlsx",
    "to_yaml",
    "vague_word",
]
