"""The flags that choose an engine and its ceilings, for every command that runs one."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from functools import wraps
from inspect import Parameter, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Option

from redliner.cli.console import say
from redliner.spend.usage import Spend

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
        Literal["offline", "claude", "bedrock", "vertex", "foundry", "openai", "local"] | None,
        _engine("Offline unless you choose another."),
    ] = None
    model: Annotated[str | None, _engine("The model's id.")] = None
    base_url: Annotated[str | None, _engine("The model server's address.")] = None
    effort: Annotated[
        Literal["low", "medium", "high"] | None,
        _engine("How hard the model thinks, in every call. By default it suits the call."),
    ] = None
    max_usd: Annotated[float | None, _spend("Ceiling in dollars, for each contract.", 0)] = None
    max_calls: Annotated[int | None, _spend("Ceiling on calls.", 0)] = None
    ledger: Annotated[Path | None, _spend("The ledger's file.")] = None
    authorization: Annotated[str | None, _spend("A name for ceilings that several runs share.")] = (
        None
    )

    def choose(
        self, *, sends: str = "The text of each contract", **other_flags: object
    ) -> "ChosenEngine":
        """Refuses an engine that cannot run, and says where what it `sends` will go."""
        from redliner.engines.choose import check_engine, leaves_machine
        from redliner.settings import load_settings

        flags = dict(vars(self))
        ledger, authorization = flags.pop("ledger"), flags.pop("authorization")
        settings = load_settings(**flags, **other_flags)
        check_engine(settings)
        if host := leaves_machine(settings):
            say(f"{sends} goes to {host}.")
        return ChosenEngine(settings, ledger, authorization)


@dataclass(frozen=True, slots=True)
class ChosenEngine:
    settings: "Settings"
    ledger: Path | None
    authorization: str | None
    _spends: list[Spend] = field(default_factory=list)

    @asynccontextmanager
    async def open(self) -> AsyncIterator["Engine"]:
        from redliner.engines.choose import open_engine

        opening = open_engine(self.settings, ledger=self.ledger, authorization=self.authorization)
        async with opening as engine:
            try:
                yield engine
            finally:
                self._spends.append(engine.spend)

    @contextmanager
    def totalling(self, contracts: int) -> Iterator[None]:
        """Around the reviews of several contracts: says the ceiling first, and then the cost."""
        if contracts < 2 or self.settings.engine == "offline":
            yield
            return
        ceiling = self.settings.max_usd
        if self.authorization:
            say(f"The ceiling of ${ceiling:,.2f} is for the {contracts} contracts together.")
        else:
            say(
                f"The ceiling of ${ceiling:,.2f} is for each of the {contracts} contracts: "
                f"${ceiling * contracts:,.2f} in total. With --authorization they share one."
            )
        yield
        total = sum(self._spends, Spend())
        say(f"\nIn total: {total.calls} calls, {total.dollars}.")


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
