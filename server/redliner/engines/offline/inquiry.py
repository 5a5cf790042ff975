"""One point with a topic, put to one text: what every way of judging it starts from and gives."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from redliner.contract.mentions import Side
from redliner.drafting.drafts import Wording, word
from redliner.drafting.paper import Paper
from redliner.drafting.swapping import Swap
from redliner.engines.protocol import Verdict
from redliner.playbook.schema import Ask, Limit
from redliner.text.sentences import Sentence
from redliner.topics import Topic
from redliner.topics.likeness import known_stance
from redliner.topics.provisions import Provision, Reading
from redliner.topics.reader import Reader
from redliner.topics.topic import Stance

# The confidence that it takes to settle a point without a person.
SURE = 0.88
# A sentence at least this likely to go against us is never passed over unshown.
WORTH_A_LOOK = 0.12
_SAME_CLAUSE = 0.45
_SHORT, _KNOWN = 25, 0.95


@dataclass(frozen=True, slots=True)
class Judgement:
    """`finding` completes "Clause 4 …" for the first of `provisions`, or stands alone without any.

    Provisions that are `contrary` have to go or change; others are only shown. With a `doubt`, the
    point goes to a person.
    """

    verdict: Verdict | None
    confidence: float
    finding: str
    provisions: Sequence[Provision] = ()
    doubt: str = ""
    contrary: bool = False
    swaps: Sequence[Swap] = ()

    @property
    def sentences(self) -> list[Sentence]:
        return list(dict.fromkeys(provision.sentence for provision in self.provisions))

    def doubting(self, doubt: str) -> "Judgement":
        return replace(self, doubt=self.doubt or doubt)


@dataclass(frozen=True)
class Inquiry:
    """`reader` reads the paper as it stands or, to verify an edit, as it would be."""

    paper: Paper
    reader: Reader
    ask: Ask
    topic: Topic

    @property
    def side(self) -> Side | None:
        """Whose clause the point is about; None for either party's."""
        return None if self.ask.whose == "either" or not self.paper.party else self.ask.whose

    @cached_property
    def limit(self) -> Limit | None:
        """A target is a floor if more would suit us, and a ceiling if less would."""
        limit, holder = self.ask.limit, self.reader.names.side_of(self.topic.role)
        if not limit or not limit.target or holder not in ("us", "them"):
            return limit and limit.exactly()
        is_floor = (holder == "us") == self.topic.more_suits_holder
        return Limit(min=limit.target) if is_floor else Limit(max=limit.target)

    @property
    def against(self) -> Stance:
        """The stance that goes against the point."""
        return "denies" if self.ask.want else "affirms"

    @property
    def is_needed(self) -> bool:
        """Whether silence has to be filled."""
        return self.ask.required and self.ask.want

    @cached_property
    def wording(self) -> Wording | None:
        return word(self.paper, self.ask.wording)

    @cached_property
    def provisions(self) -> list[Provision]:
        """Those that the topic's finder gives, and any very like the point's own examples."""
        found = {p.sentence: self._by_example(p) for p in self.reader.provisions(self.topic.id)}
        own = [self.wording.text] if self.wording and self.ask.want else []
        for example in (*own, *self.ask.examples):
            for sentence, likeness in self.paper.reader.most_like(example, _SAME_CLAUSE):
                bearing = min(0.98, likeness + 0.2)
                is_news = sentence not in found or found[sentence].bearing < bearing
                # Our wording may share no more than its opening words with a sentence.
                is_on_it = example not in own or self.paper.touches_on(self.topic.id, sentence)
                if is_news and is_on_it and sentence in self.reader:
                    found[sentence] = self.reader.provision(self.topic.id, sentence, bearing)
        return list(found.values())

    def _by_example(self, provision: Provision) -> Provision:
        """A short sentence gives the finder little to go on, but may be one that it knows."""
        passage = self.reader.passage(provision.sentence)
        if len(passage.words) > _SHORT or not WORTH_A_LOOK < provision.bearing < _KNOWN:
            return provision
        is_known = known_stance(self.topic.id, passage) in ("affirms", "denies")
        return replace(provision, bearing=_KNOWN) if is_known else provision

    @cached_property
    def reading(self) -> Reading:
        return self.reading_for(self.side)

    def reading_for(self, side: Side | None) -> Reading:
        return self.reader.reading(self.topic.id, self.provisions, side)

    def silence(self, confidence: float, near: Sequence[Provision] = ()) -> Judgement:
        """Nothing was found; or nothing for sure, if some provisions come `near`."""
        if near:
            return Judgement("missing", confidence, "may deal with this", near, "Please check it.")
        return Judgement("missing", confidence, "No clause on this was found.")
