from hypothesis import given, settings
from hypothesis import strategies as st

from docx_ops import Document
from redliner.contract import Contract
from redliner.contract.excerpts import cut_into_excerpts
from tests.drafts import docx

SENTENCES = ["Fees are due. ", "4.1 Term. ", f"It shall {'run and ' * 50}end. ", "(a) or; ", " "]


@settings(derandomize=True, max_examples=15, deadline=None)
@given(st.lists(st.lists(st.sampled_from(SENTENCES), max_size=12).map("".join), max_size=6))
def test_a_paragraphs_excerpts_join_up_to_it_and_are_cut_between_sentences(texts):
    contract = Contract(Document(docx(*texts)).paragraphs)
    for paragraph_id, parts in cut_into_excerpts(contract).items():
        text = contract.paragraph(paragraph_id).text
        assert "".join(part.text for part in parts) == text
        assert all(text[part.start : part.end] == part.text for part in parts)
        assert all(part.text.endswith(".") for part in parts[:-1])
