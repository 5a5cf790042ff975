"""`redline decide`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

_MOVED = "If the review's files have moved"


def decide(
    report: Annotated[Path, Argument(help="The NAME.report.json that `review` wrote.")],
    item: Annotated[
        str | None, Argument(help="An item's id or title. Without one, you are asked about each.")
    ] = None,
    choice: Annotated[
        list[str] | None,
        Argument(metavar="[proposal | leave | fallback N | wording TEXT | omit | keep]"),
    ] = None,
    comment: Annotated[
        str | None, Option(help="The margin comment for the other side, to go with the change.")
    ] = None,
    output: Annotated[
        Path | None, Option("--output", "-o", help="A folder for the new files, if not the same.")
    ] = None,
    contract: Annotated[
        list[Path] | None, Option(help="A file that was reviewed.", rich_help_panel=_MOVED)
    ] = None,
    playbook: Annotated[
        str | None, Option(help="The playbook that was used.", rich_help_panel=_MOVED)
    ] = None,
) -> None:
    """Settle what a review left for you, or take back a change, and write its files again."""
    from redliner.cli.deciding import CHOICES, OMITTING, Answer, Desk
    from redliner.cli.saved import open_saved

    typed = " ".join(choice or ())
    answer, omit = Answer.of(typed), OMITTING.get(typed.lower())
    if choice and not answer and omit is None:
        raise BadParameter(f"After the item, give {CHOICES}.")
    if comment is not None and (not answer or answer.action == "leave"):
        raise BadParameter("It goes with a proposal, fallback or wording.", param_hint="--comment")
    desk = Desk(open_saved(report, contract or (), playbook, output))
    if not item:
        desk.ask_about(desk.waiting())
    elif not choice:
        desk.ask_about([item])
    elif answer:
        desk.decide(desk.find(item), answer, comment)
    else:
        desk.omit(item, omit=bool(omit))
    desk.save()
