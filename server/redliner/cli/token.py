"""`redline token`."""

from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

import typer

from redliner.cli.console import say, show
from redliner.cli.serve import DatabaseUrl

if TYPE_CHECKING:
    from redliner.service.tokens import Tokens

app = typer.Typer(help="Let people and scripts use the server.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(help="The person's name, as their changes should carry it.")]


@app.command()
def add(name: Name, database_url: DatabaseUrl = None) -> None:
    """Print a new token. It cannot be shown again."""
    show(_tokens(database_url).add(name))


@app.command("list")
def list_tokens(database_url: DatabaseUrl = None) -> None:
    """Show who has a token, and since when."""
    issued = _tokens(database_url).issued()
    for user, created in issued:
        show(f"{datetime.fromtimestamp(created, UTC):%Y-%m-%d}  {user}")
    if not issued:
        say("Nobody has a token. Make one with: redline token add NAME")


@app.command()
def revoke(name: Name, database_url: DatabaseUrl = None) -> None:
    """End all of a person's tokens. A new token of the same name sees their reviews again."""
    _tokens(database_url).revoke(name)
    say(f"“{name}” no longer has a token.")


def _tokens(database_url: str | None) -> "Tokens":
    from redliner.service.database import open_database
    from redliner.service.tokens import Tokens
    from redliner.settings import load_settings

    return Tokens(open_database(load_settings(database_url=database_url)))
