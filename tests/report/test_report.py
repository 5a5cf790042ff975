import json

import lxml.html

from docx_ops import Document, Edit
from redliner.engines.protocol import Assessment
from redliner.report import read_report, report_html, report_json
from redliner.report.redlines import marked_contract
from tests.drafts import docx
from tests.scripted_engine import TERM, ScriptedEngine, meets, playbook, run, swap

SCRIPT = "<script>alert(1)</script>"
NDA = Document(
    docx(
        f"1. Keep {SCRIPT} secret for five years.",
        "2. “Start Date” means 4 May 2031.",
        "3. “Start Date” means the day of delivery.",
    )
)


def reviewed():
    engine = ScriptedEngine({"term": [swap(NDA, "five years", "two years", note=SCRIPT)]})
    return run(NDA, engine, playbook(TERM | {"title": SCRIPT}))


def test_the_json_report_has_the_promised_fields_and_reads_back_whole():
    review = reviewed()
    report = json.loads(report_json(review))
    assert report["format"] == 1
    assert {"points", "conflicts", "their_changes", "hidden_changes", "spend"} <= set(report)
    promised = "id title verdict outcome code confidence quotes edits comment note"
    assert set(promised.split()) <= set(report["points"][0])
    assert read_report(report_json(review)) == review


def test_the_page_shows_the_redline_links_both_conflicting_clauses_and_runs_no_script():
    page = lxml.html.fromstring(report_html(NDA, reviewed(), SCRIPT))
    assert (page.xpath("//del/text()"), page.xpath("//ins/text()")) == (["five"], ["two"])
    targets = [href[1:] for href in page.xpath("//blockquote/a/@href")]
    assert [page.get_element_by_id(target).text_content().strip()[0] for target in targets] == [
        "2",
        "3",
    ]
    assert page.xpath("//textarea/text()")
    assert not page.xpath("//script")
    assert page.findtext(".//h1") == SCRIPT


def test_the_whole_contract_shows_our_edits_over_earlier_revisions():
    plain = Document(docx("Pay in ten days by cheque."))
    home = plain.paragraphs[0].id
    theirs = Document(plain.redline([Edit("replace", home, "ten", "five")], author="Them"))
    edits = [
        Edit("replace", home, "cheque", "card"),
        Edit("insert_after", home, new_text="Thanks."),
    ]
    marks = {"kept": "{}", "deleted": "[-{}]", "inserted": "[+{}]"}
    assert [
        "".join(marks[piece.kind].format(piece.text) for piece in paragraph.pieces)
        for paragraph in marked_contract(theirs, edits)
    ] == ["Pay in [-ten][+five] days by [-cheque][+card].", "[+Thanks.]"]


def test_what_was_checked_is_quoted_and_linked_apart_from_what_was_not_found():
    contract = Document(docx("Opening.", "Secrecy lasts two years. Then it ends."))
    audit = {"id": "audit", "title": "Audit", "position": "No audits."}
    answers = {
        "term": [meets(contract, "Secrecy lasts two years.")],
        "audit": [Assessment("not_covered", 0.9, True)],
    }
    review = run(contract, ScriptedEngine(answers), playbook(TERM, audit))
    page = report_html(contract, review, "nda.docx")
    checked, _, not_found = page.partition('id="checked"')[2].partition('id="not_found"')
    assert '<a class="number" href="#p2">Clause</a>Secrecy lasts two years.' in checked
    assert ("Audit" in checked, "<h3>Audit</h3>" in not_found) == (False, True)
    assert '<div id="p2">' in page
