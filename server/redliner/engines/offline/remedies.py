"""Draft: the edits that could cure what was judged, the smallest first."""

from collections.abc import Iterator, Sequence

from redliner.drafting import law
from redliner.drafting.drafts import Draft, Taken, Wording, overriding, word
from redliner.drafting.inserting import insert
from redliner.drafting.softening import soften
from redliner.drafting.striking import replace_ending, rewrite, strike, waive_condition
from redliner.drafting.swapping import bring_within, for_us_alone
from redliner.engines.offline.inquiry import Inquiry, Judgement
from redliner.engines.offline.places import places_chosen
from redliner.playbook.limits import places_in
from redliner.text.sentences import Sentence

_SURE_OF_A_SENTENCE = 0.7


def remedies(inquiry: Inquiry, judgement: Judgement, taken: Taken) -> Iterator[Draft]:
    """None where nothing is wrong. One may have only a doubt, and no edits."""
    if judgement.contrary:
        doubt = _shared(inquiry, judgement)
        yield from (draft.doubting(doubt) for draft in _cures(inquiry, judgement, taken))
    elif _may_lack_it(inquiry, judgement):
        yield _insertion(inquiry, taken)


def _may_lack_it(inquiry: Inquiry, judgement: Judgement) -> bool:
    """Whether our wording is needed, or would be if a person agreed with the doubt."""
    if judgement.verdict == "deviates":
        return inquiry.topic.measure != "jurisdiction"
    if judgement.verdict == "missing" and inquiry.is_needed:
        return True
    return bool(judgement.doubt and inquiry.wording and inquiry.ask.want and not inquiry.limit)


def _cures(inquiry: Inquiry, judgement: Judgement, taken: Taken) -> Iterator[Draft]:
    paper, topic, ask = inquiry.paper, inquiry.topic, inquiry.ask
    sentences = judgement.sentences
    if judgement.swaps and not (ask.limit and ask.limit.exclusive):
        if _shared(inquiry, judgement) and (split := for_us_alone(paper, judgement.swaps[0])):
            yield Draft(split)
            return
        if (draft := bring_within(paper, judgement.swaps)).edits:
            yield draft
            return
    elif ask.limit and ask.limit.one_of:
        draft = law.change_law(paper, places_chosen(inquiry), places_in(ask.limit.one_of))
        yield draft.doubting("" if topic.id == "governing_law" else "Check the court's name.")
        return
    is_plain = judgement.swaps or all(
        p.chance_of(inquiry.against) >= _SURE_OF_A_SENTENCE for p in judgement.provisions
    )
    if inquiry.wording and inquiry.wording.overrides and ask.want and not ask.limit:
        yield _insertion(inquiry, taken)
        return
    doubt = "" if is_plain else "Check that each quoted sentence should change."
    if not ask.want and (draft := soften(paper, topic.id, sentences)).edits:
        yield draft.doubting(doubt)
    if not ask.want and not ask.wording and topic.removable:
        yield strike(paper, topic.id, sentences, taken).doubting(doubt)
    else:
        yield _replacement(inquiry, sentences, taken).doubting(doubt)


def _shared(inquiry: Inquiry, judgement: Judgement) -> str:
    """A doubt where a change that we want for one party would reach the other too."""
    is_mutual = any(provision.holder.side == "both" for provision in judgement.provisions)
    takes_or_gives = not inquiry.ask.want or judgement.swaps
    is_ours_alone = inquiry.topic.role or not any(
        inquiry.reader.passage(sentence).mentions for sentence in judgement.sentences
    )
    if inquiry.side and is_mutual and takes_or_gives and not is_ours_alone:
        return "It applies to both parties, so check what you would give up by changing it."
    return ""


def _insertion(inquiry: Inquiry, taken: Taken) -> Draft:
    wording = _wording_for_here(inquiry)
    if wording is None:
        return _no_words(inquiry)
    return insert(inquiry.paper, inquiry.topic.id, wording, taken)


def _wording_for_here(inquiry: Inquiry) -> Wording | None:
    paper, ask = inquiry.paper, inquiry.ask
    if ask.wording and ask.limit and ask.limit.one_of:
        return word(paper, law.nearest_home(paper, ask.wording, places_in(ask.limit.one_of)))
    return inquiry.wording


def _replacement(inquiry: Inquiry, sentences: Sequence[Sentence], taken: Taken) -> Draft:
    """The wording in place of the sentences or, where that would lose something, over them."""
    paper, topic, wording = inquiry.paper, inquiry.topic, inquiry.wording
    if wording is None:
        return _no_words(inquiry)
    if waived := waive_condition(paper, sentences, wording.text):
        return Draft(waived)
    if inquiry.ask.want and (ending := replace_ending(paper, topic.id, sentences, wording.text)):
        return Draft(ending)
    draft = rewrite(paper, topic.id, sentences, wording.text)
    if draft.edits and not draft.doubt:
        return draft
    doubt = "It is bound up with other terms, so the proposal overrides it and strikes nothing."
    return Draft(insert(paper, topic.id, overriding(paper, wording), taken).edits, doubt)


def _no_words(inquiry: Inquiry) -> Draft:
    if inquiry.ask.wording:
        return Draft(doubt="The playbook's wording uses a name that this contract lacks.")
    return Draft(doubt="The playbook has no wording for it.")
