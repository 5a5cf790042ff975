"""Two values for one duty, however each is spelt and whatever the duty is.

They are taken for one duty's if the reader gives them one topic, or if the words round one only
say again what those round the other say. Anything that tells them apart leaves both standing.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import cache
from itertools import combinations, islice

from redliner.proofreading.conflicts.clash import Clash
from redliner.proofreading.conflicts.duties import Duty
from redliner.proofreading.conflicts.statements import MOST_PAIRS, same_actor, same_scope
from redliner.proofreading.conflicts.subjects import content_words
from redliner.topics import TOPICS

_MOST_COMPARED = 12
_NEIGHBOURS = 3
_MOST_NEW = 2
_SAME_FRAME = 0.6
_PLAINLY, _LIKELY, _BEYOND_DOUBT = 0.1, 0.5, 1.0
_SAME_WORDS = 0.8
_ONE_THING = "the same thing"


def values_set_twice(duties: Sequence[Duty]) -> Iterator[Clash]:
    by_subject: dict[str, dict[tuple[str, str], Clash]] = defaultdict(dict)
    for a, b in _candidates(duties):
        if a.differs_from(b) and (subject := _subject(a, b)) and not _can_both_hold(a, b):
            pair = a.statement.text, b.statement.text
            by_subject[subject].setdefault(pair, a.clash_with(b, subject))
    for clashes in by_subject.values():
        yield from islice(clashes.values(), MOST_PAIRS)


def _candidates(duties: Sequence[Duty]) -> list[tuple[Duty, Duty]]:
    """Pairs that are neighbours, or share a topic or a word, in reading order.

    Only the plainest few with each topic or word are compared, which keeps the work linear.
    """
    groups: dict[tuple[str, str], list[int]] = defaultdict(list)
    for n, duty in enumerate(duties):
        for link in (*duty.topics, *duty.words):
            groups[duty.value.kind, link].append(n)
    pairs = {(m, n) for n in range(len(duties)) for m in range(max(0, n - _NEIGHBOURS), n)}
    for group in groups.values():
        plainest = sorted(group, key=lambda n: len(duties[n].words))[:_MOST_COMPARED]
        pairs.update(combinations(sorted(plainest), 2))
    return [(duties[m], duties[n]) for m, n in sorted(pairs)]


def _are_near(a: Duty, b: Duty) -> bool:
    return a.statement.at == b.statement.at


def _subject(a: Duty, b: Duty) -> str:
    """What both are values of, if they are of one thing."""
    short, long = sorted((a, b), key=lambda duty: len(duty.words))
    own, topic = short.words_lacking_in(long), _shared_topic(a, b)
    usual = _words_usual_to(topic) if topic else frozenset()
    # The next sentence of a clause that brings much that is new is its next step.
    if _are_near(a, b) and len(b.words_lacking_in(a) - usual) > max(1, len(a.words & b.words) / 2):
        return ""
    if topic:
        is_alike = len(own - usual) <= 1
        if (is_alike and _are_near(a, b)) or (
            (is_alike or a.value.kind == "place") and _have_one_scope(short, long, usual)
        ):
            return TOPICS[topic].value
    return _ONE_THING if a.value.kind != "place" and _says_again(short, long) else ""


def _says_again(short: Duty, long: Duty) -> bool:
    """Whether nearly all its words are the other's.

    In one paragraph a sentence leans on the one before, so fewer have to come again.
    """
    shared, own = len(short.words & long.words), short.words_lacking_in(long)
    if short.act and long.act and short.act != long.act:
        return False
    if short.words == long.words:
        return shared >= (1 if short.value.kind == "amount" else 2)
    if _are_near(short, long) and short.value.kind != "date":
        # Two steps are often counted from one event, and taken by each party in turn.
        shared = len(short.words & long.words - short.start - long.start)
        return shared >= max(2, 2 * len(own)) and same_actor(short.statement, long.statement)
    return shared >= max(3, 4 * len(own), len(long.words) / 2)


def _shared_topic(a: Duty, b: Duty) -> str:
    """The likeliest topic of one, if it is the other's too. Far apart, it must be plain."""
    likeliest = {max(d.topics, key=d.topics.__getitem__) for d in (a, b) if d.topics}
    scores = {
        t: (a.topics[t], b.topics[t]) for t in sorted(likeliest) if t in a.topics and t in b.topics
    }
    if not scores:
        return ""
    topic = max(scores, key=lambda topic: min(scores[topic]))
    least, both = min(scores[topic]), sum(scores[topic])
    if least > _PLAINLY or a.words == b.words:
        return topic
    is_likely = both > _BEYOND_DOUBT or (_are_near(a, b) and both > _LIKELY)
    return topic if is_likely and (a.words & b.words or a.pays) else ""


def _have_one_scope(short: Duty, long: Duty, usual: frozenset[str]) -> bool:
    a, b = short.statement, long.statement
    usual |= short.parties | {a.actor, b.actor}
    return same_scope(a.scope - usual, b.scope - usual)


def _can_both_hold(a: Duty, b: Duty) -> bool:
    first, second = a.statement, b.statement
    are_items = first is not second and first.lead_in and first.lead_in == second.lead_in
    if first.makes_room or second.makes_room or are_items:
        return True
    if "threshold" in (a.sense, b.sense) or (a.sense and b.sense and a.sense != b.sense):
        return True
    if _run_from_different_events(a, b) or _are_two_cases(a, b):
        return True
    short, long = sorted((a, b), key=lambda duty: len(duty.words))
    usual = frozenset().union(*map(_words_usual_to, a.topics.keys() & b.topics))
    own_marks = (
        short.marks & short.words_lacking_in(long),
        long.marks & long.words_lacking_in(short),
    )
    if own_marks[0] - usual or all(own_marks):
        return True
    return (
        (_is_a_special_case(a, b) and not _are_near(a, b))
        or _is_a_special_case(b, a)
        or _bind_different_parties(a, b)
        or _are_two_steps(a, b)
        or _make_a_whole(a, b)
        or _are_parallel(a, b)
        or _have_their_own_names(a, b)
        or (first is second and len(a.words ^ b.words) > _MOST_NEW)
    )


def _run_from_different_events(a: Duty, b: Duty) -> bool:
    if a.start and b.start and not a.start & b.start:
        return True
    return {a.direction, b.direction} == {"before", "after"}


def _are_two_cases(a: Duty, b: Duty) -> bool:
    """Each has a condition of its own, or just one is for "other" things."""
    has_each_its_own = a.condition - b.condition and b.condition - a.condition
    return bool(has_each_its_own) or a.is_for_the_rest != b.is_for_the_rest


def _is_a_special_case(one: Duty, other: Duty) -> bool:
    """Whether it holds on a condition that the other says nothing of."""
    is_one_sentence = one.statement is other.statement
    shared = one.condition & (other.words if is_one_sentence else other.statement.words)
    return len(shared) * 3 < len(one.condition)


def _bind_different_parties(a: Duty, b: Duty) -> bool:
    """Side by side, one duty is often told from each party's view, and then names them both."""
    first, second = a.statement, b.statement
    is_named = first.actor in second.words or second.actor in first.words
    is_a_right_each = a.sense == b.sense == "warning"
    return not (same_actor(first, second) or (is_named and _are_near(a, b) and not is_a_right_each))


def _are_two_steps(a: Duty, b: Duty) -> bool:
    """Paying is never the same duty as invoicing, delivering or disputing."""
    has_a_verb = all(duty.pays or duty.has_a_verb for duty in (a, b))
    return a.value.kind == "duration" and has_a_verb and a.pays != b.pays


def _have_their_own_names(a: Duty, b: Duty) -> bool:
    first, second = a.statement.terms_defined, b.statement.terms_defined
    return bool(first and second and first != second)


def _make_a_whole(a: Duty, b: Duty) -> bool:
    """As 30% on order and 70% on delivery do."""
    return a.value.kind == "percentage" and a.value.size + b.value.size == 100


def _are_parallel(a: Duty, b: Duty) -> bool:
    """Whether they were written from one pattern, with a different thing or party in each."""
    first, second = a.part.split(), b.part.split()
    matcher = SequenceMatcher(None, first, second, autojunk=False)
    added = [
        (
            content_words(" ".join(first[i:j])) - content_words(b.part),
            content_words(" ".join(second[k:m])) - content_words(a.part),
        )
        for _, i, j, k, m in matcher.get_opcodes()
    ]
    if matcher.ratio() >= _SAME_WORDS:
        return any(map(any, added))
    return matcher.ratio() >= _SAME_FRAME and any(map(all, added))


@cache
def _words_usual_to(topic_id: str) -> frozenset[str]:
    """Those that name the topic, or that several of its examples use. They narrow nothing."""
    topic = TOPICS[topic_id]
    counts = Counter(word for line in topic.affirms.splitlines() for word in content_words(line))
    named = content_words(" ".join((topic.statement, topic.value, *topic.headings)))
    return named | {word for word, count in counts.items() if count > 1}
