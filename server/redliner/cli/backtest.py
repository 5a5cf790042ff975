"""`redline playbook test`: from a folder of past redlines to a table by point."""

import json
from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager
from pathlib import Path

from docx_ops import Document, DocxError
from redliner.cli.console import say, show
from redliner.engines.protocol import Engine
from redliner.errors import RedlinerError
from redliner.evals.backtest import Backtest, backtest
from redliner.playbook import Playbook

_COLUMNS = ("agreed", "unneeded", "missed", "raised")
_KEY = """\
agreed: both changed it. unneeded: only Redliner did. missed: only the lawyer did.
raised: the lawyer changed it, and Redliner would have asked a person."""


async def backtest_folder(
    folder: Path,
    playbook: Playbook,
    opening: AbstractAsyncContextManager[Engine],
    party: str | None,
    author: str | None,
) -> dict[str, Backtest]:
    """A file that cannot be used is passed over, with the reason. Word's lock files start "~$"."""
    files = [f for f in folder.iterdir() if f.suffix.lower() == ".docx" and f.name[:2] != "~$"]
    results = {}
    async with opening as engine:
        for file in sorted(files):
            try:
                redline = Document.open(file)
                results[file.name] = await backtest(redline, playbook, engine, party, author)
            except (DocxError, RedlinerError) as reason:
                say(f"{file.name} was left out. {reason}")
    if not results:
        raise RedlinerError(f"{folder} holds no Word file with tracked changes that could be used.")
    return results


def show_backtests(playbook: Playbook, results: Mapping[str, Backtest], *, as_json: bool) -> None:
    files = {
        point.id: {
            column: [name for name, result in results.items() if result.points[point.id] == column]
            for column in _COLUMNS
        }
        for point in playbook.points
    }
    elsewhere = sum(result.elsewhere for result in results.values())
    if as_json:
        points = [{"id": p.id, "title": p.title, **files[p.id]} for p in playbook.points]
        show(
            json.dumps({"format": 1, "files": [*results], "points": points, "elsewhere": elsewhere})
        )
        return
    show(f"{'Point':<40}" + "".join(f"{column:>10}" for column in _COLUMNS))
    for point in playbook.points:
        counts = "".join(f"{len(names):>10}" for names in files[point.id].values())
        show(f"{point.title[:39]:<40}{counts}")
    show(
        f"\n{_KEY}\nRedlines read: {len(results)}. Paragraphs changed under no point: {elsewhere}."
    )
    for point in playbook.points:
        for column in ("unneeded", "missed"):
            if names := files[point.id][column]:
                show(f"{point.title}, {column}: {', '.join(names)}")
