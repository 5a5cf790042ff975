"""What a contract says on a topic, from the classifier and the phrasing rules together."""

from dataclasses import dataclass

from redliner.engines.offline.classifier import Reading
from redliner.engines.offline.classifier.cues import Stance
from redliner.engines.offline.reading.exceptions import EXCEPTIONS, unexplained_exceptions
from redliner.engines.offline.reading.paper import Paper
from redliner.engines.offline.reading.phrasing import PHRASINGS
from redliner.text.sentences import Sentence

# The rules give no probability. These mark a settled reading apart from a doubtful one.
SURE, UNSURE = 0.9, 0.5
_LIKELY, _AGREEING = 0.5, 0.7


@dataclass(frozen=True, slots=True)
class Said:
    """`sentences` show the stance, or come nearest. They are `plain` if a rule matched them.

    The stance is `contested` if the classifier leans the other way, however slightly, or another
    sentence denies it.
    """

    stance: Stance
    sure: bool
    sentences: tuple[Sentence, ...] = ()
    plain: bool = False
    contested: bool = False


def as_read(reading: Reading) -> Said:
    """The classifier's view alone."""
    likely = [item.sentence for item in reading.evidence if item.probability >= _LIKELY]
    nearest = [item.sentence for item in reading.evidence[:1]]
    shows_nothing = reading.stance == "silent" and reading.settled
    return Said(reading.stance, reading.settled, () if shows_nothing else tuple(likely or nearest))


def what_is_said(paper: Paper, topic: str, reading: Reading | None) -> Said:
    """Plain words decide, unless the classifier is sure of the opposite. Silence takes both."""
    seen = paper.sightings(topic)
    read = as_read(reading) if reading else Said("silent", sure=True)
    if seen.affirming or seen.denying:
        denied = seen.denying and (PHRASINGS[topic].denial_prevails or not seen.affirming)
        stance: Stance = "denies" if denied else "affirms"
        contested = read.stance not in (stance, "silent")
        sentences = seen.denying if denied else seen.affirming
        sure = not (contested and read.sure)
        contested |= bool(seen.denying) and not denied
        return Said(stance, sure, _best_first(sentences, read), plain=True, contested=contested)
    if topic in EXCEPTIONS and not seen.mentioning and not (read.sure and read.stance != "silent"):
        odd = tuple(unexplained_exceptions(paper))
        return Said("silent", not odd, odd)
    if read.stance != "silent":
        is_likely = read.sure or (reading is not None and reading.confidence >= _AGREEING)
        agreed = is_likely and bool(set(read.sentences) & set(seen.mentioning))
        return Said(read.stance, agreed, read.sentences)
    if seen.mentioning:
        return Said("silent", False, _best_first(seen.mentioning, read)[:3])
    hints = (
        tuple(item.sentence for item in reading.evidence if item.probability >= _LIKELY)
        if reading
        else ()
    )
    return Said("silent", sure=True) if read.sure else Said("silent", not hints, hints)


def _best_first(sentences: tuple[Sentence, ...], read: Said) -> tuple[Sentence, ...]:
    rank = {sentence: n for n, sentence in enumerate(read.sentences)}
    return tuple(sorted(sentences, key=lambda sentence: rank.get(sentence, len(rank))))
