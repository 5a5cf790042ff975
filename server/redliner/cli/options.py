"""Flags that several commands share. None means that the flag was not given."""

from typing import Annotated

from typer import Option

Json = Annotated[bool, Option("--json", help="Print only JSON on standard output.")]
Author = Annotated[str | None, Option(help="The name on the tracked changes and comments.")]
Party = Annotated[
    str | None, Option(help="Who we are: a party's name, or a role such as recipient.")
]
Thorough = Annotated[
    bool | None,
    Option("--thorough", help="Have a model debate every change.", rich_help_panel="Engine"),
]
