"""Ids of reviews, playbooks and workers."""

import secrets

import regex as re


def new_id() -> str:
    return secrets.token_hex(16)


def is_id(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{32}", text) is not None
