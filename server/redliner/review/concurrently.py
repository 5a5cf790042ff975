"""Asking several questions at once."""

import asyncio
from collections.abc import Awaitable, Iterable
from typing import TypeVar

_Result = TypeVar("_Result")


async def all_of(steps: Iterable[Awaitable[_Result]]) -> list[_Result]:
    """Calls under way finish before the first error is raised: they are paid for."""
    results = []
    for result in await asyncio.gather(*steps, return_exceptions=True):
        if isinstance(result, BaseException):
            raise result
        results.append(result)
    return results
