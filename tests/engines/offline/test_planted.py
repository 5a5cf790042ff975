"""The measure of the engine as a whole: planted deviations found, compliant twins left alone."""

from collections import Counter
from functools import cache

import pytest
import regex as re

from docx_ops import Document
from redliner.contract import Contract
from tests.engines.offline.planted import NDAS
from tests.engines.offline.reviewing import KNOWN_MISS, reviewed

ENDING = re.compile(r"[;.]( or| and)?$")
each_nda = pytest.mark.parametrize("nda", NDAS, ids=lambda nda: nda.name)


@cache
def deviating(nda):
    return reviewed(nda.docx("deviating"), nda.playbook)


def outcomes():
    return Counter(deviating(nda).point(point).outcome for nda in NDAS for point in nda.points)


@pytest.mark.parametrize("share", [0.6, pytest.param(0.7, marks=KNOWN_MISS)])
def test_most_deviations_are_edited(share):
    assert outcomes()["changed"] >= share * outcomes().total()


def test_almost_no_deviation_passes_unseen():
    assert outcomes()["no_change"] <= 0.05 * outcomes().total()


@each_nda
def test_a_compliant_twin_gets_no_edit(nda):
    assert reviewed(nda.docx("compliant"), nda.playbook).having("changed") == set()


@each_nda
def test_only_planted_points_change(nda):
    assert deviating(nda).having("changed") <= nda.points


@each_nda
def test_a_second_review_finds_the_changes_settled(nda, request):
    if nda.name in ("evaluation-paper", "uk-mutual-automatic"):
        request.applymarker(KNOWN_MISS)
    result = deviating(nda)
    again = reviewed(result.accepted(), nda.playbook)
    assert result.having("changed") <= again.having("no_change")
    assert again.having("changed") == set()


@each_nda
def test_no_sentence_of_the_twin_is_lost(nda):
    result, twin = deviating(nda), Document(nda.docx("compliant"))
    shared = sentences(result.document) & sentences(twin)
    sent = " ".join(result.lines())
    # A list that gains or loses an item changes only in its punctuation.
    assert [text for text in shared if ENDING.sub("", text) not in sent] == []


def sentences(document):
    return {sentence.text for sentence in Contract(document.paragraphs).sentences}
