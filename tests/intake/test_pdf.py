import pytest

from docx_ops import Document, DocxError
from redliner.contract import Contract
from redliner.intake import pdf as limits
from redliner.intake import read_document
from redliner.intake.pdf.convert import convert
from tests.intake.pdfs import SCAN, line, mutated, pdf, prose, stream, text

DUTY = (
    "The Recipient shall keep the Confidential Information secret and shall use it only for the"
    " Purpose, and shall protect it with the care that it gives to its own secrets."
)
LAW = (
    "This Agreement is governed by the laws of the State of Ohio, and the courts of that State"
    " have jurisdiction over any dispute."
)
TYPED = [prose(DUTY, 100), prose(LAW, 160)]


def read(*pages, **options):
    return Document(convert(pdf(*pages, **options)))


def body(document):
    return [p.text for p in document.paragraphs if p.story == "body" and p.text]


def test_lines_are_joined_into_paragraphs():
    assert body(read(TYPED)) == [DUTY, LAW]


def test_paragraphs_with_no_space_between_them_are_told_by_their_short_last_lines():
    assert body(read([prose(DUTY, 100), prose(LAW, 136)])) == [DUTY, LAW]


def test_a_paragraph_goes_on_past_the_footer_the_page_number_and_the_header():
    start, rest = DUTY[:78], DUTY[78:].strip()

    def page(number, *content):
        page = text(f"Page {number} of 3", 750, 460)
        footer = [text("Strictly", 738), text("private", 750), page]
        return [*footer, text("Quill and Tern", 40), *content]

    document = read(page(1, text(start, 700)), page(2, prose(rest, 90)), page(3, prose(LAW, 90)))
    assert body(document) == [DUTY, LAW]
    margins = {p.story: p.text for p in document.paragraphs if p.story != "body"}
    assert margins == {"header": "Quill and Tern", "footer": "Strictly private"}


def test_numbers_headings_and_bold_are_kept():
    heading = [text("4.", 100, bold=True), text("Secrecy", 100, 108, bold=True)]
    clause = [text("Duty.", 124, 108, bold=True), text("Keep it secret.", 124, 144)]
    document = read([*heading, *clause, prose(LAW, 160), text("4.1", 124)])
    first, second, _ = document.paragraphs
    assert (first.text, first.is_heading) == ("4.\tSecrecy", True)
    assert (second.text, second.lead) == ("4.1\tDuty. Keep it secret.", "Duty.")
    assert Contract.of(document).number(second.id) == "4.1"


def test_a_figure_in_brackets_at_the_start_of_a_line_is_no_new_item():
    first = "The duties of the Recipient under this Agreement last in every case for two"
    assert body(read([text(first, 100), text("(2) years.", 112), prose(LAW, 160)])) == [
        f"{first} (2) years.",
        LAW,
    ]


@pytest.mark.parametrize(
    ("end", "start", "word"),
    [("non-", "exclusive", "non-exclusive"), ("Confi-", "dential", "Confidential")],
)
def test_a_hyphen_at_the_end_of_a_line_goes_only_if_the_word_is_spelt_whole_elsewhere(
    end, start, word
):
    first = "The Supplier grants to the Customer, for the whole of the Term, only the"
    page = [text(f"{first} {end}", 100), text(f"{start} rights.", 112), prose(DUTY, 160)]
    assert body(read(page))[0] == f"{first} {word} rights."


def test_a_ruled_table_keeps_its_cells():
    rules = [line(72, top, 540, top) for top in (188, 220, 240)]
    bars = [line(left, 188, left, 240) for left in (72, 200, 540)]
    fee = "The Customer pays the monthly fee within thirty days of each invoice."
    cells = [text("Fees", 200, 76), prose(fee, 200, 204, 50)]
    cells += [text("Term", 232, 76), text("Two years", 232, 204)]
    document = read([*TYPED, *rules, *bars, *cells])
    assert [p.text for p in document.paragraphs if p.in_table] == ["Fees", fee, "Term", "Two years"]


def test_two_columns_are_read_one_after_the_other():
    words = " ".join([DUTY] * 6)
    left, right = words[:540].rsplit(" ", 1)[0], words[len(words[:540].rsplit(" ", 1)[0]) + 1 :]
    assert body(read([prose(left, 100, 72, 36), prose(right, 100, 320, 36)])) == [words]


def test_a_page_that_is_turned_is_read_upright():
    assert body(read(["0 1 -1 0 792 0 cm", prose(DUTY, 400)])) == [DUTY]


def test_a_watermark_is_no_part_of_the_body():
    mark = text("DRAFT", 792, 0, size=60, before="0.7 0.7 -0.7 0.7 200 300 cm")
    assert body(read([mark, *TYPED])) == [DUTY, LAW]


def test_a_raised_note_number_does_not_join_a_figure():
    page = [text("The cap is USD 500", 100), text("1", 96, 180, size=6), prose(LAW, 160)]
    assert body(read(page))[0] == "The cap is USD 500¹"


def test_what_was_typed_into_a_form_is_read_in_its_place():
    look = stream(
        "BT /R 10 Tf 0 2 Td (ten) Tj ET", "/BBox [0 0 20 12] /Resources << /Font << /R 3 0 R >> >>"
    )
    field = "/Annots [<< /Subtype /Widget /F 4 /Rect [156 690 176 702] /AP << /N 5 0 R >> >>]"
    page = [text("The term lasts", 100, 66), text("years.", 100, 180), prose(LAW, 160)]
    assert body(read(page, page_entries=field, more=[look])) == ["The term lasts ten years.", LAW]


@pytest.mark.parametrize(
    "marks",
    [
        [text("Ohio", 100, 144, before="1 g")],
        [text("Ohio", 100, 144, before="3 Tr")],
        [text("Ohio", 100, 144), line(144, 97, 168, 97)],
    ],
    ids=["white", "invisible", "crossed out"],
)
def test_words_that_do_not_show_or_are_crossed_out_do_not_count(marks):
    document = read([text("The laws of", 100), *marks, text("Texas apply.", 100, 174)])
    assert Contract.of(document).text.split() == ["The", "laws", "of", "Texas", "apply."]


def test_white_words_on_a_dark_band_count():
    band = "q 0 g 70 686 200 20 re f Q"
    assert not read([band, text("Fees", 100, before="1 g"), prose(LAW, 160)]).paragraphs[0].void


def test_a_scanned_page_among_typed_ones_is_kept_as_a_picture_and_said_to_be_unread():
    document = read(TYPED, [SCAN, text("Envelope 12", 20)])
    assert body(document) == [DUTY, LAW]
    assert document.unread == (
        "One page is scanned or drawn (page 2), and any text there was not read.",
    )


ENCRYPTED = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'1' * 64}> /U <{'2' * 64}> >>"
RED = "1 0 0 rg"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (pdf([SCAN]), "scan"),
        (pdf([SCAN, "3 Tr", *TYPED]), "scan"),
        (pdf(TYPED, trailer=ENCRYPTED), "encrypted"),
        (pdf(TYPED, [text("five", 100, before=RED), line(72, 97, 96, 97)]), "Page 2 .* redline"),
        (
            pdf([text("ten", 100, before=RED), line(72, 101, 90, 101), line(50, 90, 50, 103)]),
            "redline",
        ),
        (pdf(TYPED, page_entries="/Annots [<< /Subtype /StrikeOut /Rect [0 0 9 9] >>]"), "redline"),
        (pdf(*[[]] * 501), "more than 500 pages"),
        (b"%PDF-1.4 and no more", "damaged"),
    ],
    ids=["scan", "OCR", "encrypted", "struck", "inserted", "annotated", "long", "damaged"],
)
def test_what_cannot_be_converted_is_refused_with_its_cause(data, cause):
    with pytest.raises(DocxError, match=cause):
        convert(data)


def test_a_coloured_link_is_no_redline():
    link = [text("our terms", 220, before="0 0 1 rg"), line(72, 221, 126, 221)]
    assert body(read([*TYPED, *link]))[-1] == "our terms"


def test_the_child_process_gives_the_document_or_the_refusal():
    document = read_document(pdf(TYPED))
    assert body(document) == [DUTY, LAW]
    assert "PDF was converted" in document.notices[0]
    with pytest.raises(DocxError, match="is a scan"):
        read_document(pdf([SCAN]))


def test_a_conversion_that_runs_past_its_time_is_ended(monkeypatch):
    monkeypatch.setattr(limits, "MOST_SECONDS", 0.001)
    with pytest.raises(DocxError, match=r"more than 0\.001 seconds"):
        read_document(pdf(TYPED))


def test_a_mutated_file_gives_a_document_or_a_refusal():
    whole = pdf([*TYPED, line(72, 200, 540, 200), text("1", 750, 300)], [prose(LAW, 100)])
    converted = 0
    for seed in range(20):
        try:
            converted += bool(Document(convert(mutated(whole, seed))).paragraphs)
        except DocxError as refusal:
            assert "PDF" in str(refusal)  # noqa: PT017
    assert 0 < converted < 20
