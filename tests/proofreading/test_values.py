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


@pytest.mark.parametrize(
    ("first", "second", "wrong", "right"),
    [
        (
            "On signing, the Hirer shall pay a Launch Fee of $500 by cheque.",
            "If the crane fails, the {} Launch Fee will be returned.",
            "$700",
            "$500",
        ),
        (
            "During the term and for two years thereafter the Pilot shall not guide rival ships "
            "through the northern channel.",
            "The Pilot warrants that for the term and {} thereafter no rival ships will get a "
            "guide through the northern channel, by day or by night, in any weather.",
            "one year",
            "24 months",
        ),
        (
            "The Berth Agreement dated May 3, 2030 is between the Hirer and the Harbour.",
            "This map is part of the Berth Agreement dated {}.",
            "May 13, 2030",
            "3 May 2030",
        ),
        (
            "The term starts on January 1, 2030 and runs for three years.",
            "The hire period is that commencing January 1, 2030 and ending {}.",
            "December 31, 2033",
            "December 31, 2032",
        ),
        (
            "The Harbour grants the Hirer an exclusive right to use the Slipway.",
            "It is agreed that the right to launch from the Slipway is {}.",
            "non-exclusive",
            "exclusive",
        ),
        (
            "The Hirer agrees to keep the dinghy dry and not to lend the dinghy to visitors.",
            "The Hirer shall paint the dinghy and may lend the dinghy to {}.",
            "visitors",
            "the coastguard",
        ),
    ],
    ids=["one name", "one restraint", "its date", "its end", "opposites", "a ban"],
)
def test_what_is_said_twice_must_agree(first, second, wrong, right):
    (note,) = apart(first, second.format(wrong))
    assert (note.other.text, note.quote.text) == (first, second.format(wrong))
    assert apart(first, second.format(right)) == []


@pytest.mark.parametrize(
    ("clause", "wrong", "right"),
    [
        ("The hire starts on May 1, 2030 and ends on April 30, {}.", "2029", "2031"),
        ("It runs for two years from May 1, 2030 until April 30, {}.", "2033", "2032"),
        ("It expires on May 1, 2030. It may be extended to May 1, {}.", "2029", "2031"),
        ("The $12,000 is due in four equal instalments of {}.", "$4,000", "$3,000"),
    ],
)
def test_dates_and_instalments_must_add_up(clause, wrong, right):
    assert len(conflicts_in(clause.format(wrong))) == 1
    assert conflicts_in(clause.format(right)) == []


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (
            "The Keeper shall pay a 17% royalty on oil sold from the tower.",
            "The Keeper shall pay a 7% royalty on oil sold from other towers.",
        ),
        (
            "The harbour plan will be agreed at least 30 days after the season.",
            "The harbour plan will be agreed at least 60 days before the season.",
        ),
        (
            "Invoices are due and payable 30 days from the invoice date.",
            "The Hirer shall give notice of dispute within 10 days of the due date of an invoice.",
        ),
    ],
    ids=["the rest", "before and after", "paying and disputing"],
)
def test_two_cases_side_by_side_are_left_alone(first, second):
    assert together(first, second) == []


def test_a_renewal_that_is_said_twice_and_denied_is_one_note():
    renews = "This Agreement shall automatically renew for successive periods."
    assert len(conflicts_in(renews, renews, "This Agreement shall not renew.")) == 1
