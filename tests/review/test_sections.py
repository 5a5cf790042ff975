"""Reading a long contract in sections, and what each point is then shown."""

import pytest
import regex as re

from docx_ops import Document
from redliner.contract import Contract
from redliner.review.sections import cut_into_sections
from tests.drafts import docx
from tests.long_contracts import contract_text_sent, filler, points_on, script_a_review
from tests.model_reviews import INSURANCE, NDA, PERIOD, reviewed
from tests.scripted_model import HttpError, assessment, edit, finding, notes, swap

UNNUMBERED = [" ".join(line.partition(" ")[2] for line in filler([1])[1:3])] * 7
LONG = (
    NDA[0],
    "1. Definitions",
    "1.1 “Quiet Period” means the time from signing to completion.",
    "1.2 “Site” means the works at Dunmore.",
    *filler(range(2, 9)),
    *UNNUMBERED,
    "9. Secrecy",
    "9.1 Subject to clause 16.1, the Recipient shall, during the Quiet Period:",
    "(a) stay silent for five years.",
    "(b) lock its cabinets.",
    *filler(range(10, 16)),
    *UNNUMBERED,
    "16. Regulators",
    "16.1 Nothing here binds a whistleblower.",
    "17. General",
    "17.1 Headings are for convenience.",
    "18. More definitions",
    "18.1 “Day” means a working day.",
    "Signed by the parties.",
)


def noting(*wanted):
    """A script that finds these (words, point...) wherever they are."""
    return lambda call: notes(
        *(finding(call.quote(words), *points) for words, *points in wanted if words in call.text)
    )


def inserting(call):
    last = [p for p in call.paragraphs if "Signed" not in p["text"]][-1]["id"]
    clause = edit("insert_after", last, new_text="The Discloser shall insure itself.")
    return assessment("missing", edits=[clause])


def test_every_paragraph_is_in_one_section_and_no_clause_is_cut():
    contract = Contract(Document(docx(*LONG)).paragraphs)
    sections = cut_into_sections(contract)
    assert len(sections) > 2
    assert [p for section in sections for p in section.paragraphs] == list(contract.paragraphs)
    starts = {clause.paragraphs[0].id for clause in contract.clauses}
    assert {section.paragraphs[0].id for section in sections} <= starts


@pytest.mark.parametrize("words", ["the Recipient shall, during", "stay silent"])
def test_a_point_reads_its_list_references_definitions_and_the_outline(model, words):
    model.script["read"] = noting((words, "period"))
    reviewed(model.settings(), contract=LONG)
    (call,) = model.asked("assess")
    shown = {paragraph["clause"] for paragraph in call.paragraphs if "clause" in paragraph}
    assert {"9.1(a)", "9.1", "9.1(b)", "16.1", "1.1"} <= shown
    assert not {"1.2", "17.1"} & shown
    assert "17 General" in call.text


def test_a_clause_that_no_section_has_is_inserted_after_the_last_one(model):
    model.script["assess"] = inserting
    result = reviewed(model.settings(), [INSURANCE], LONG)
    (added,) = result.points[0].edits
    assert Document(docx(*LONG)).paragraph(added.paragraph).text.startswith("17.1")


def failing(call):
    return HttpError(400) if "whistleblower" in call.text else notes()


def misquoting(call):
    return notes(finding({"paragraph": call.paragraphs[0]["id"], "text": "Not there."}))


@pytest.mark.parametrize("reading", [failing, misquoting])
def test_a_section_that_was_not_read_is_reported_and_nothing_is_then_missing(model, reading):
    model.script |= {"read": reading, "assess": inserting}
    result = reviewed(model.settings(), [INSURANCE], LONG)
    assert any(re.search(r"from clause .* was not read", notice) for notice in result.notices)
    assert (result.points[0].verdict, result.points[0].outcome) == (None, "for_person")


@pytest.mark.parametrize("contract", [NDA, LONG], ids=["short", "long"])
def test_a_model_that_has_read_the_lookalike_clause_is_not_overruled_by_a_search(model, contract):
    model.script["assess"] = inserting
    lookalike = "4. Insurance. The Recipient insures its vans."
    (point,) = reviewed(model.settings(), [INSURANCE], (NDA[0], lookalike, *contract[1:])).points
    assert "its vans" in model.asked("assess")[0].text
    assert point.outcome == "changed"


def test_a_point_is_not_missing_if_a_search_finds_what_the_model_was_not_shown(model):
    model.script["assess"] = inserting
    many = [f"{n}. Insurance. Policy {n} is kept in force." for n in range(20, 26)]
    (point,) = reviewed(model.settings(), [INSURANCE], (*LONG[:-1], *many)).points
    assert (point.outcome, point.edits) == ("for_person", ())


def test_stock_words_alone_do_not_make_the_search_disagree(model):
    audit = {
        "id": "audit",
        "title": "Audit",
        "position": "Audits need thirty days' written notice.",
    }
    model.script["assess"] = [assessment("missing")]
    contract = (*NDA, "4. Price rises need thirty days' written notice.")
    assert reviewed(model.settings(), [audit], contract).points[0].outcome == "no_change"


def test_a_risky_clause_is_shown_only_if_no_point_covers_it(model):
    model.script["read"] = lambda call: notes(
        *(
            finding(call.quote(words), point, risky=True, summary="Foreign law.")
            for words, point in (("five years", "period"), ("whistleblower", "no-such-point"))
            if words in call.text
        )
    )
    (risky,) = reviewed(model.settings(), contract=LONG).risky_clauses
    assert (risky.statement, risky.outcome) == ("Foreign law.", "for_person")


def test_the_reconciler_reads_findings_and_keeps_only_pairs_quoted_from_them(model):
    model.script["read"] = noting(("stay silent",), ("binds a whistleblower",))
    general = next(p for p in Document(docx(*LONG)).paragraphs if "Headings" in p.text)

    def pair(call):
        first, second = (
            {"paragraph": found["paragraph"], "text": found["quote"]}
            for found in call.block("findings")
        )
        others = {
            "grounded": second,
            "invented quote": second | {"text": "binds nobody"},
            "invented clause": second | {"paragraph": "p9999"},
            "not a finding": {"paragraph": general.id, "text": "Headings"},
        }
        shared = {"kind": "right_removed", "first": first}
        return {"conflicts": [shared | {"second": q, "statement": s} for s, q in others.items()]}

    model.script["reconcile"] = pair
    model.script["assess"] = [assessment("missing")]
    result = reviewed(model.settings(), contract=[p.replace("Subject to", "See") for p in LONG])
    assert [conflict.statement for conflict in result.conflicts] == ["grounded"]
    assert "cabinets" not in model.asked("reconcile")[0].whole


def test_a_repair_rereads_only_the_paragraphs_that_the_answer_used(model):
    model.script["read"] = noting(("stay silent", "period"))
    model.script["assess"] = [
        lambda call: swap(call, "five years", "two years}"),
        lambda call: swap(call, "five years", "two years"),
    ]
    assert reviewed(model.settings(), [PERIOD], LONG).points[0].outcome == "changed"
    assert [p["clause"] for p in model.asked("assess")[1].paragraphs] == ["9.1(a)"]


PAGE = " ".join(line.partition(" ")[2] for line in filler(range(1, 3)) if "shall" in line)
IN_PAGES = (NDA[0], *[PAGE] * 4, f"{PAGE} Secrets last five years. {PAGE}", *[PAGE] * 4)


def striking(call):
    quote = call.quote("five years")
    return assessment(
        "deviates", quotes=[quote], edits=[edit("delete_paragraph", quote["paragraph"])]
    )


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [(lambda call: swap(call, "five years", "two years"), "changed"), (striking, "for_person")],
)
def test_a_page_long_paragraph_is_read_in_part_and_so_is_never_struck(model, answer, outcome):
    model.script |= {"read": noting(("five years", "period")), "assess": answer}
    assert reviewed(model.settings(), contract=IN_PAGES).points[0].outcome == outcome
    (shown,) = (p for p in model.asked("assess")[0].paragraphs if "five years" in p["text"])
    assert shown["excerpt"]
    assert len(shown["text"]) < len(PAGE)


def test_at_most_three_times_the_contract_is_sent_even_if_every_point_is_repaired(model):
    """Twenty pages is the tight case: the share falls as the contract grows."""
    contract = filler(range(1, 21))
    script_a_review(model)
    result = reviewed(model.settings(), points_on(range(25)), contract)
    assert {point.outcome for point in result.points} == {"changed"}
    assert len(model.asked("assess")) == 50
    assert 2 < contract_text_sent(model.calls) / len("\n".join(contract)) <= 3
