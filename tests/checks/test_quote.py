from docx_ops import Document
from redliner.checks import check_quotes
from redliner.contract import Contract, Quote
from tests.drafts import docx
from tests.engines.offline.reviewing import playbook_of

CONTRACT = Contract.of(Document(docx("Opening.", "1. Secrets are kept for five years.")))
ASK = playbook_of().points[0].ask


def problems(quote):
    return [fault.message for fault in check_quotes(CONTRACT, [quote], ASK, "", needed=True)]


def test_true_words_under_a_wrong_id_are_refused_and_their_paragraph_is_named():
    assert problems(Quote("p2", "five years")) == []
    assert problems(Quote("1", "five years")) == [
        "The quote “five years” is in paragraph p2, not 1."
    ]


def test_words_that_are_nowhere_are_refused():
    assert problems(Quote("p2", "six years")) == [
        "The quote “six years” is not in paragraph p2 word for word."
    ]
