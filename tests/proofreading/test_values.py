import pytest

from docx_ops import Document
from redliner.proofreading import proofread
from tests.drafts import docx

BETWEEN = ["Headings are for convenience.", "Notices go by post.", "Waivers are in writing."]


def conflicts_in(*paragraphs):
    return [note for note in proofread(Document(docx(*paragraphs))) if note.kind == "conflict"]


def apart(first, second):
    return conflicts_in(first, *BETWEEN, second)


def together(first, second):
    return conflicts_in(f"{first} {second}")


@pytest.mark.parametrize("placed", [apart, together])
@pytest.mark.parametrize(
    ("first", "second"),
    [
        (
            "The Keeper shall clean the lantern glass within ten (10) days after each storm.",
            "The lantern glass must be cleaned no later than three weeks after a storm.",
        ),
        (
            "The Hirer shall pay a mooring charge of £400 for each berth.",
            "The mooring charge for a berth is five hundred pounds.",
        ),
        (
            "The Customer shall pay each invoice within thirty (30) days of receipt.",
            "Invoices are payable within 60 days.",
        ),
        (
            "This Agreement renews automatically for successive periods of one (1) year.",
            "Each renewal term shall be two years.",
        ),
        (
            "This Agreement shall remain in force until 31 December 2031.",
            "The term of this Agreement expires on June 30, 2030.",
        ),
        (
            "This Agreement shall automatically renew for successive periods.",
            "This Agreement shall not renew unless both parties agree in writing.",
        ),
    ],
    ids=["no topic", "a sum", "the time to pay", "the renewal term", "the last day", "renewal"],
)
def test_two_values_for_one_duty_are_quoted_wherever_they_stand(placed, first, second):
    (note,) = placed(first, second)
    assert (note.other.text, note.quote.text) == (first, second)


def test_the_halves_of_one_sentence_are_compared():
    (note,) = conflicts_in(
        "The Keeper shall clean the lantern glass within ten days; "
        "the lantern glass shall be cleaned within 20 days."
    )
    assert note.statement.endswith("“ten days” and “20 days”.")


def test_a_note_says_where_the_other_value_is():
    (note,) = apart("1. The deposit is $9,000.", "2. Fees. The deposit is $8,000.")
    assert note.statement.endswith("“$9,000” and “$8,000”. See clause 1.")


@pytest.mark.parametrize("placed", [apart, together])
@pytest.mark.parametrize(
    ("first", "second"),
    [
        (
            "The Keeper shall clean the lantern glass within 14 days.",
            "The lantern glass must be cleaned within two weeks.",
        ),
        (
            "The Keeper shall clean the lantern glass within 10 days after a storm.",
            "The lantern glass must be cleaned within 20 days after an inspection.",
        ),
        (
            "The Keeper shall clean the north lantern glass within 10 days.",
            "The Keeper shall clean the south lantern glass within 20 days.",
        ),
        (
            "The Supplier will invoice the monthly charges within 15 days.",
            "The Customer will pay the monthly charges within 30 days.",
        ),
        (
            "The Keeper shall clean the lantern glass within 10 days.",
            "If a gale blows, the lantern glass must be cleaned within 20 days.",
        ),
        (
            "The Keeper shall clean the lantern glass within 10 days.",
            "Notwithstanding that, the lantern glass may be cleaned within 20 days.",
        ),
        (
            "The mooring charge for a berth shall be at least £400.",
            "The mooring charge for a berth shall not exceed £900.",
        ),
        (
            "The Buyer shall pay 30% of the hull price as a deposit.",
            "Then 70% of the hull price is due.",
        ),
    ],
    ids=[
        "one value",
        "counted from different events",
        "different things",
        "two steps",
        "a special case",
        "one overrides",
        "a floor and a ceiling",
        "parts of a whole",
    ],
)
def test_values_that_can_both_hold_are_left_alone(placed, first, second):
    assert placed(first, second) == []


def test_the_items_of_a_timetable_are_left_alone():
    items = [f"({n}) a berth charge within {days} days;" for n, days in (("a", 30), ("b", 90))]
    assert conflicts_in("The Hirer shall pay for the mooring:", *items) == []


@pytest.mark.parametrize(("echo", "count"), [("45-day", 1), ("thirty (30) day", 0)])
def test_words_that_point_back_to_a_period_must_give_the_same_one(echo, count):
    notes = together(
        "The Keeper has 30 days to look over the boat.",
        f"Silence during such {echo} period counts as a yes.",
    )
    assert len(notes) == count


def test_each_party_may_have_its_own_notice_to_leave():
    assert not together(
        "The Company may terminate this Agreement by giving the Contractor 60 days' notice.",
        "The Contractor can terminate this Agreement on 90 days' prior notice to the Company.",
    )
