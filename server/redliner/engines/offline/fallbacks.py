"""A fallback against one contract: whether it is met, and the edits that would give it."""

from collections.abc import Sequence

from docx_ops import Edit
from redliner.contract import Quote
from redliner.drafting.drafts import Taken, overriding, word
from redliner.drafting.extent import with_dependants
from redliner.drafting.inserting import insert
from redliner.drafting.paper import Paper
from redliner.drafting.striking import SAYS_MORE, rewrite
from redliner.engines.offline.inquiry import Inquiry
from redliner.engines.offline.judging import judge
from redliner.engines.offline.remedies import remedies
from redliner.playbook.schema import Ask
from redliner.topics import TOPICS


def is_met(paper: Paper, ask: Ask) -> bool:
    """A fallback is met by its own words, or by a figure within its limit."""
    wording = word(paper, ask.wording)
    if wording and paper.holds(wording.text):
        return True
    if not ask.topic or not ask.limit:
        return False
    judgement = judge(Inquiry(paper, paper.reader, ask, TOPICS[ask.topic]))
    return judgement.verdict == "meets" and not judgement.doubt


def draft_fallback(paper: Paper, ask: Ask, quotes: Sequence[Quote]) -> tuple[Edit, ...]:
    """Edits that give the quoted clauses the ask's limit or wording, for a person to choose."""
    if not paper.is_english or is_met(paper, ask):
        return ()
    wording, sentences = word(paper, ask.wording), paper.quoted(quotes)
    if ask.topic:
        inquiry = Inquiry(paper, paper.reader, ask, TOPICS[ask.topic])
        judgement = judge(inquiry)
        drafts = remedies(inquiry, judgement, Taken()) if ask.limit else ()
        if edits := next((draft.edits for draft in drafts), ()):
            return edits
        if not ask.want:
            sentences = with_dependants(paper, ask.topic, sentences)
        elif judgement.verdict in ("missing", "deviates") and not judgement.contrary:
            sentences = []
    if wording is None:
        return ()
    if not sentences:
        return insert(paper, ask.topic, wording, Taken()).edits
    rewritten = rewrite(paper, ask.topic, sentences, wording.text)
    if rewritten.edits and not (ask.topic and rewritten.doubt == SAYS_MORE):
        return rewritten.edits
    return insert(paper, ask.topic, overriding(paper, wording), Taken()).edits
