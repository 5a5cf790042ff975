"""The flags that choose an engine and its ceilings, for every command that runs one."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from functools import wraps
from inspect import Parameter, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Option

from redliner.cli.console import say

if TYPE_CHECKING:
    from redliner.engines.protocol import Engine
    from redliner.settings import Settings


def _engine(words: str) -> Any:
    return Option(help=words, rich_help_panel="Engine")


def _spend(words: str, least: int | None = None) -> Any:
    return Option(help=words, rich_help_panel="Spend", min=least)


@dataclass(frozen=True, kw_only=True)
class EngineFlags:
    """None means that the flag was not given."""

    engine: Annotated[
        Literal["offline", "claude", "local"] | None, _engine("Offline unless you choose another.")
    ] = None
    model: Annotated[str | None, _engine("The model's id.")] = None
    base_url: Annotated[str | None, _engine("The model server's address.")] = None
    max_usd: Annotated[float | None, _spend("Ceiling in dollars.", 0)] = None
    max_calls: Annotated[int | None, _spend("Ceiling on calls.", 0)] = None
    ledger: Annotated[Path | None, _spend("The ledger's file.")] = None
    authorization: Annotated[str | None, _spend("A name for ceilings that several runs share.")] = (
        None
    )

    def choose(self, **other_flags: object) -> "ChosenEngine":
        """Refuses an engine that cannot run, and says where contracts will go."""
        from redliner.engines.choose import check_engine, leaves_machine
        from redliner.settings import load_settings

        flags = dict(vars(self))
        ledger, authorization = flags.pop("ledger"), flags.pop("authorization")
        settings = load_settings(**flags, **other_flags)
        check_engine(settings)
        if host := leaves_machine(settings):
            say(f"The text of each contract goes to {host}.")
        return ChosenEngine(settings, ledger, authorization)


@dataclass(frozen=True, slots=True)
class ChosenEngine:
    settings: "Settings"
    ledger: Path | None
    authorization: str | None

    def open(self) -> AbstractAsyncContextManager["Engine"]:
        from redliner.engines.choose import open_engine

        return open_engine(self.settings, ledger=self.ledger, authorization=self.authorization)


def with_engine_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Shows Typer each field of the command's `flags` as a flag of its own."""
    fields = signature(EngineFlags).parameters
    own: list[Parameter] = [p for p in signature(command).parameters.values() if p.name != "flags"]

    @wraps(command)
    def run(**given: Any) -> None:
        flags = EngineFlags(**{name: given.pop(name) for name in fields})
        command(flags=flags, **given)

    shown = [*own, *fields.values()]
    vars(run)["__signature__"] = signature(command).replace(parameters=shown)
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in shown}
    return run
