"""Whatever happens to a file, the answer is a result or a sentence, never a traceback."""

import random
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from lxml import etree

from redliner.playbook import load_playbook, to_xlsx
from tests.commands import redline
from tests.scripted_engine import texts

NDA = (Path(__file__).parents[2] / "fixtures" / "nda.docx").read_bytes()


def damaged(package, part, chance):
    """With a few of one part's elements dropped, or their attributes spoilt."""
    with ZipFile(BytesIO(package)) as source, ZipFile(result := BytesIO(), "w") as target:
        root = etree.fromstring(source.read(part))
        for element in chance.sample(list(root.iterdescendants()), 6):
            if element.attrib and chance.random() < 0.6:
                element.set(chance.choice(element.keys()), chance.choice(["", "-1", "x", "9" * 12]))
            else:
                element.getparent().remove(element)
        for name in source.namelist():
            target.writestr(name, etree.tostring(root) if name == part else source.read(name))
    return result.getvalue()


@pytest.mark.parametrize("seed", range(8))
def test_a_damaged_contract_is_refused_or_redlined_reversibly(tmp_path, seed):
    part = ("word/document.xml", "word/numbering.xml")[seed % 2]
    (path := tmp_path / "nda.docx").write_bytes(damaged(NDA, part, random.Random(seed)))
    run = redline("review", path, "-o", tmp_path)
    if run.status == 0:
        redline("reject", tmp_path / "nda.with-changes.docx", "-o", back := tmp_path / "back.docx")
        assert texts(back.read_bytes()) == texts(path.read_bytes())
    else:
        assert (run.status, run.err.splitlines()[-1].startswith(f"{path}: ")) == (1, True)


@pytest.mark.parametrize("seed", range(12))
def test_a_damaged_workbook_is_refused_or_read(tmp_path, seed):
    workbook = to_xlsx(load_playbook("nda-mutual"))
    data = damaged(workbook, "xl/worksheets/sheet1.xml", random.Random(seed))
    (path := tmp_path / "playbook.xlsx").write_bytes(data)
    run = redline("playbook", "show", path, "--json")
    assert '"points"' in run.out if run.status == 0 else "cannot be read" in run.err
