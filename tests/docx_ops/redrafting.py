"""A later draft made by seeded, untracked changes, and what must hold for any blackline."""

import random
from copy import deepcopy

import regex as re
from lxml import etree

from docx_ops import Document, compare
from tests.docx_ops.boilerplate import W
from tests.docx_ops.notation import pack, unpack
from tests.docx_ops.oracle import NAMESPACES, appearance, broken_rules

NEW_WORD = "zebra"
_STORY = re.compile(r"word/(?:document|footnotes|endnotes|header\d*|footer\d*)\.xml")
_WORD = re.compile(r"(?<= )\p{Ll}{4,}(?= )")
_TEXTS = "//w:t[not(ancestor::w:txbxContent)]"
_SELF_CONTAINED = (
    "[.//w:t][not(ancestor::w:txbxContent)][not(.//w:sectPr | .//w:fldChar | .//w:bookmarkStart"
    " | .//w:bookmarkEnd | .//w:footnoteReference | .//w:endnoteReference | .//w:footnoteRef"
    " | .//w:drawing | .//w:pict | .//w:sdt)]"
)
_PARAGRAPHS = f"//w:p[following-sibling::*[1][self::w:p]]{_SELF_CONTAINED}"
_ROWS = f"//w:tr[following-sibling::w:tr]{_SELF_CONTAINED}"


def blackline(old, new):
    """The blackline, checked apart from its own proof."""
    made = compare(Document(old), Document(new), author="Us")
    marked = Document(made.data)
    assert set(broken_rules(made.data)) <= set(broken_rules(old))
    assert made.added_notes or appearance(marked.reject()) == appearance(old)
    assert made.unmarked or _wording(marked.accept()) == _wording(new)
    return made


def _wording(data):
    return [(p.story, p.text) for p in Document(data).paragraphs if p.text]


def redrafted(data, seed, count, acts=None):
    """The file after `count` changes, nine in ten of them in the body."""
    chance, parts = random.Random(seed), unpack(data)
    roots = {name: etree.fromstring(parts[name]) for name in parts if _STORY.fullmatch(name)}
    while count:
        name = "word/document.xml" if chance.random() < 0.9 else chance.choice(sorted(roots))
        act, path = chance.choice(acts or ACTS)
        found = roots[name].xpath(path, namespaces=NAMESPACES)
        if found := [e for e in found if path != _TEXTS or _WORD.search(e.text or "")]:
            act(chance.choice(found), chance, found)
            count -= 1
    return pack(parts | {name: etree.tostring(root) for name, root in roots.items()})


def _rewriting(pattern):
    def rewrite(text, chance, _):
        word = chance.choice(list(_WORD.finditer(text.text)))
        text.text = text.text[: word.start()] + pattern.format(word[0]) + text.text[word.end() :]

    return rewrite


def _embolden(text, *_):
    run = text.getparent()
    for look in run.findall("w:rPr", NAMESPACES):
        run.remove(look)
    run.insert(0, etree.fromstring(f'<w:rPr xmlns:w="{W}"><w:b/></w:rPr>'))


def _remove(block, *_):
    block.getparent().remove(block)


def _add(block, chance, _):
    block.addprevious(copy := deepcopy(block))
    for element in copy.iter(f"{{{W}}}p", f"{{{W}}}tr"):
        element.attrib.clear()
    for text in copy.iter(f"{{{W}}}t"):
        text.text = f"{NEW_WORD}{chance.randrange(1000)}"


def _move(paragraph, chance, others):
    if (other := chance.choice(others)) is not paragraph:
        other.addprevious(paragraph)


def _split(paragraph, chance, _):
    paragraph.addprevious(first := paragraph.makeelement(paragraph.tag))
    content = paragraph.xpath("*[not(self::w:pPr)]", namespaces=NAMESPACES)
    first.extend(map(deepcopy, paragraph.findall("w:pPr", NAMESPACES)))
    first.extend(content[: chance.randint(1, len(content))])


def _join(paragraph, *_):
    following = paragraph.getnext()
    at = len(following.findall("w:pPr", NAMESPACES))
    following[at:at] = paragraph.xpath("*[not(self::w:pPr)]", namespaces=NAMESPACES)
    _remove(paragraph)


ONE_WORD = [(_rewriting(NEW_WORD), _TEXTS)]
ACTS = [
    *ONE_WORD,
    *((act, _TEXTS) for act in (_rewriting(""), _rewriting("not {}"), _embolden)),
    *((act, _PARAGRAPHS) for act in (_remove, _add, _move, _split, _join)),
    *((act, _ROWS) for act in (_remove, _add)),
]
