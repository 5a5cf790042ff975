import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from docx_ops import Document, Edit
from redliner.checks import check_markup
from redliner.contract import Contract
from tests.drafts import docx

PLAIN = "Fees fall due in ten days."


def faults(new, old="ten days.", contract=PLAIN, comment=""):
    paragraphs = Document(docx(contract)).paragraphs
    edit = Edit("replace", paragraphs[0].id, old, new, comment=comment)
    return check_markup(Contract(paragraphs), [edit])


@pytest.mark.parametrize(
    "tail",
    [
        *("}", "},", '"}', '"}]}', '",', "',", ",", "`", "```", ")", ") ,", "]", " (or", ' "so'),
        *('","', '", "', '","comment', "</", ">", " [rest of clause unchanged]", " *now*"),
        *("</invoke>", "</parameter", "<br/>", "<b>", '<parameter name="x">', "<|end|>"),
        *("](#top)", " [more](https://example.org)", " **Note**", " ...", " …", " [...]"),
        *("\\n", "\\u201d", '\\"', " &amp; more", '", "comment": "', "','note':'"),
    ],
)
def test_what_a_model_writes_past_the_end_of_a_field_is_refused(tail):
    assert [fault.code for fault in faults(f"sixty days.{tail}")] == ["MARKUP"]
    assert [fault.code for fault in faults("sixty days.", comment=f"Fair.{tail}")] == ["MARKUP"]


@pytest.mark.parametrize(
    "words",
    [
        "[____] days.",
        "[__](i) days.",
        "(a) sixty days or (b) ninety days.",
        "sixty days (the “Credit Period”).",
        'sixty days (the "Credit Period").',
        "sixty days if arrears are <3% and >1%.",
        "sixty days of the buyers’ or sellers' notice.",
        "sixty days, payable to Fernhill Tools Inc.,",
        "sixty days, counted at 5 p.m.,",
        "2*30 days per __rule__.",
    ],
)
def test_ordinary_contract_words_pass(words):
    assert faults(words) == []


@pytest.mark.parametrize(
    ("native", "allowed", "refused"),
    [
        ("Write to {Buyer}.", "{Days} days.", "sixty days.}"),
        ("Write to {Buyer}.", "{Days} days.", '{"days": 60}'),
        ("Goods are a) parts and b) tools.", "a) sixty days or b) more.", "sixty days.) ,"),
        ("Write to <buyer name>.", "<number> days.", "sixty days.</text>"),
        ("Write to <buyer name>.", "<number> days.", "<em>sixty days."),
        ("The price is [***].", "[***] days.", "**sixty** days."),
        ("Name: ..........", "......... days.", "sixty ... days."),
    ],
)
def test_a_contracts_own_mark_is_allowed_only_in_its_own_shape(native, allowed, refused):
    assert faults(allowed) != []
    assert faults(allowed, contract=f"{PLAIN} {native}") == []
    assert faults(refused, contract=f"{PLAIN} {native}") != []


def test_new_words_close_exactly_what_the_old_ones_did():
    contract = "Pay promptly (within ten days)."
    assert faults("sixty days).", "ten days).", contract) == []
    assert (
        "where the replaced words left )"
        in faults("sixty days.", "ten days).", contract)[0].message
    )
    assert faults("", "(within", contract) != []


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text("ab ()[]{}<>/`*.\\\"',:", min_size=1, max_size=30))
def test_words_may_always_keep_the_marks_that_they_had(old):
    assert faults(f"so {old}", f"as {old}", f"as {old}") == []
