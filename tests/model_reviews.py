"""A small NDA and playbook, reviewed with a scripted model."""

import asyncio

from docx_ops import Document
from redliner.engines.choose import open_engine
from redliner.playbook.schema import Playbook
from redliner.review import Options, review
from tests.drafts import docx

NDA = (
    "This Agreement is between Alder Ltd (the “Discloser”) and Birch Ltd (the “Recipient”).",
    "1. The Recipient shall keep the information secret for five years.",
    "2. The Recipient may share the information with its staff.",
    "3. This Agreement is governed by the laws of Ireland.",
)
PERIOD = {"id": "period", "title": "Period", "position": "Secrecy lasts two years at most."}
INSURANCE = {
    "id": "insurance",
    "title": "Insurance",
    "position": "The discloser carries cyber cover.",
    "required": True,
}


def periods(count):
    return [PERIOD | {"id": f"period-{n}"} for n in range(count)]


def reviewed(settings, points=(PERIOD,), contract=NDA, opening=None, **options):
    """`opening` holds keywords for open_engine."""
    document = Document(contract if isinstance(contract, bytes) else docx(*contract))
    playbook = Playbook(side="recipient", points=points)

    async def run():
        async with open_engine(settings, **(opening or {})) as engine:
            return await review(document, playbook, engine, Options(**options))

    return asyncio.run(run())
