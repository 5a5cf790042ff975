"""Flags that several commands share. None means that the flag was not given."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Option

_ENGINE, _SPEND = "Engine", "Spend"

Json = Annotated[bool, Option("--json", help="Print only JSON on standard output.")]
Author = Annotated[str | None, Option(help="The name on the tracked changes and comments.")]
Party = Annotated[
    str | None, Option(help="Who we are: a party's name, or a role such as recipient.")
]

Engine = Annotated[
    Literal["offline", "claude", "local"] | None,
    Option(help="Offline unless you choose another.", rich_help_panel=_ENGINE),
]
Model = Annotated[str | None, Option(help="The model's id.", rich_help_panel=_ENGINE)]
BaseUrl = Annotated[str | None, Option(help="The model server's address.", rich_help_panel=_ENGINE)]
Thorough = Annotated[
    bool | None,
    Option("--thorough", help="Have a model debate every change.", rich_help_panel=_ENGINE),
]

MaxUsd = Annotated[float | None, Option(min=0, help="Ceiling in dollars.", rich_help_panel=_SPEND)]
MaxCalls = Annotated[int | None, Option(min=0, help="Ceiling on calls.", rich_help_panel=_SPEND)]
Ledger = Annotated[Path | None, Option(help="The ledger's file.", rich_help_panel=_SPEND)]
Authorization = Annotated[
    str | None, Option(help="A name for ceilings that several runs share.", rich_help_panel=_SPEND)
]
