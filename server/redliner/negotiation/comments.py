"""The other side's comments that wait for an answer, and the point that each speaks to."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

import regex as re

from docx_ops import Comment, Document
from redliner.negotiation.exchanges import Exchange
from redliner.outcomes import TheirComment

_LOOKS_INTERNAL = re.compile(
    r"""
    \b (?: internal(?:ly)? | privileged? | attorney.client | work\ product | playbook | fall.?back
         | walk.?away | bottom\ line | red\ line | note\ to\ (?:self|client|team|file)
         | (?:do\ not|don.t|never)\ (?:send|share|tell|show|mention|forward|reveal|let\ them)
         | (?:remove|delete|strip)\ (?:this\ )?(?:\w+\ )?before | before\ (?:we\ send|sending)
         | between\ us | our\ eyes | if\ (?:they\ push|pushed|pressed|they\ insist)
         | (?:we|client)\ (?:can|could|would)
           \ (?:live\ with|settle|go\ (?:up|down|to|as)|concede|give\ (?:this|way))
       ) \b
    """,
    re.VERBOSE | re.IGNORECASE,
)


def looks_internal(text: str) -> bool:
    """Whether it reads like a note among colleagues, such as "we can live with 3 years"."""
    return bool(_LOOKS_INTERNAL.search(text))


def unanswered_comments(
    document: Document,
    ours: Collection[str],
    sent: Document | None,
    exchanges: Collection[Exchange],
) -> tuple[TheirComment, ...]:
    """Open threads in which the other side has had the last word since the draft that we sent."""
    had = {(c.author, c.text, c.date[:16]) for c in sent.comments} if sent else set()
    scrubbed = {text for _, text, _ in had}
    return tuple(
        TheirComment(
            id=f"comment-{last.id}",
            comment_id=first.id,
            author=last.author,
            paragraph=first.paragraph,
            text=last.text,
            point=_point_of(thread, exchanges),
        )
        for thread in threads_of(document)
        for first, last in [(thread[0], thread[-1])]
        if not first.resolved and last.author not in ours
        if (last.author, last.text, last.date[:16]) not in had
        if last.date or last.text not in scrubbed
    )


def threads_of(document: Document) -> Iterable[list[Comment]]:
    threads = defaultdict(list)
    for comment in document.comments:
        threads[comment.parent or comment.id].append(comment)
    return threads.values()


def _point_of(thread: Sequence[Comment], exchanges: Collection[Exchange]) -> str | None:
    """The point whose comment it answers, or else the only one whose clause it hangs on."""
    texts, home = {comment.text for comment in thread}, thread[0].paragraph
    answered = [each for each in exchanges if each.comment and each.comment in texts]
    here = [each for each in exchanges if any(s.paragraph == home for s in each.in_returned)]
    for candidates in (
        answered,
        [each for each in here if each in answered],
        [each for each in here if each.we_ever_asked],
        here,
    ):
        if len(candidates) == 1:
            return candidates[0].last.id
    return None
