"""`redline doctor`."""

import typer

from redliner.cli.console import show
from redliner.cli.serve import DatabaseUrl
from redliner.errors import RedlinerError


def doctor(database_url: DatabaseUrl = None) -> None:
    """Check the disk, certificate, manifest, database and engine, and say what to do."""
    from redliner.cli.checkups import CHECKUPS, NotYetError
    from redliner.settings import load_settings

    settings, is_broken = load_settings(database_url=database_url), False
    for subject, check in CHECKUPS.items():
        try:
            state, finding = "ok", check(settings)
        except NotYetError as step:
            state, finding = "to do", str(step)
        except (RedlinerError, OSError) as error:
            state, finding, is_broken = "BROKEN", str(error), True
        show(f"{subject:<13}{state:<8}{finding}")
    if is_broken:
        raise typer.Exit(1)
