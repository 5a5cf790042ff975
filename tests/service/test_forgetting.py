"""Once a review's objects are gone, none of its words stay in the process."""

import asyncio
import gc

from docx_ops import Document
from redliner.engines.offline import OfflineEngine
from redliner.playbook import load_playbook
from redliner.report import download
from redliner.review import Options, review
from tests.drafts import docx

WORDS = ["narwhal", "tusks"]


def reviewed():
    secret = " ".join(WORDS)
    document = Document(
        docx(
            f"The Recipient shall keep all {secret} confidential for ten (10) years.",
            f"The Recipient shall pay for {secret} within 30 days.",
            f"The Recipient shall pay for {secret} within 45 days.",
            "This Agreement is governed by the laws of Singapore.",
        )
    )
    playbook, options = load_playbook("nda-recipient"), Options(deal_note=f"We need {secret}.")
    result = asyncio.run(review(document, playbook, OfflineEngine(), options))
    return download("with-changes", document, playbook, result), result


def texts_left():
    """The collector does not list a container of plain values, so each is followed down."""
    gc.collect()
    waiting, seen, found = gc.get_objects(), set(), []
    while waiting:
        for inner in gc.get_referents(waiting.pop()):
            if type(inner) is str:
                found += [inner] * (f"{WORDS[0]} {WORDS[1]}" in inner)
            elif (
                type(inner) in (dict, tuple) and not gc.is_tracked(inner) and id(inner) not in seen
            ):
                seen.add(id(inner))
                waiting.append(inner)
    return found


def test_no_cache_keeps_a_sentence_of_the_contract_or_the_deal_note():
    held = reviewed()
    assert texts_left()
    del held
    assert texts_left() == []
