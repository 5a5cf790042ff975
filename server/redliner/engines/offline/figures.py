"""Judging a point that limits a topic's figure: a period, an amount, a percentage or a cap."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import regex as re

from redliner.drafting.swapping import Swap
from redliner.engines.offline.inquiry import SURE, WORTH_A_LOOK, Inquiry, Judgement
from redliner.playbook.limits import IncomparableError, bound_broken, described
from redliner.playbook.schema import Limit
from redliner.topics import TOPICS
from redliner.topics.provisions import LIKELY, Provision
from redliner.topics.values import Value

_SURE_OF_A_FIGURE = 0.75
_PLAINLY_MORE = 0.4
_WHICHEVER_IS_MORE = re.compile(r"(?i)\b(?:greater|higher|larger)\b")


@dataclass(frozen=True, slots=True)
class Figure:
    """`chance` is the probability that this is the value that the point is about."""

    provision: Provision
    value: Value
    chance: float

    @property
    def text(self) -> str:
        return self.provision.sentence.text

    @property
    def says(self) -> str:
        words = self.text[self.value.start : self.value.end]
        return "sets no end date" if self.value.is_endless else f"says “{words}”"


def figures_in(provisions: Sequence[Provision]) -> list[Figure]:
    """Those worth a look, likeliest first."""
    figures = (
        Figure(p, value, p.bearing * chance) for p in provisions for value, chance in p.values
    )
    return sorted((f for f in figures if f.chance >= WORTH_A_LOOK), key=lambda f: -f.chance)


def own_figures(inquiry: Inquiry) -> list[Figure]:
    """The topic's figures, less those that are plainly a related topic's."""
    topic = inquiry.topic
    rivals = [t.id for t in TOPICS.values() if t.measure == topic.measure and t.overlaps(topic)]
    rivals.remove(topic.id)
    claims = [
        f
        for rival in rivals
        for f in figures_in(inquiry.reader.provisions(rival, _SURE_OF_A_FIGURE))
    ]
    return [
        figure
        for figure in figures_in(inquiry.reading.provisions)
        if not any(
            (claim.provision.sentence, claim.value) == (figure.provision.sentence, figure.value)
            and claim.chance > max(_SURE_OF_A_FIGURE, figure.chance + _PLAINLY_MORE)
            for claim in claims
        )
    ]


def judge_figures(inquiry: Inquiry, limit: Limit, figures: Sequence[Figure]) -> Judgement:
    broken, unclear = _compared(limit, figures)
    likely = [figure for figure in figures if figure.chance >= LIKELY]
    if beyond := [figure for figure in likely if figure in broken]:
        # Another figure in the same sentence may be the one, or may add to it.
        homes = [figure.provision for figure in beyond]
        beside = [f for f in figures if f.provision in homes and f.chance >= 2 * WORTH_A_LOOK]
        return _departure(limit, {figure: broken[figure] for figure in beyond}, likely + beside)
    if odd := [figure for figure in unclear if figure in likely or not likely]:
        doubt = "That cannot be compared with the playbook's limit as it is written."
        return Judgement(None, 0.0, odd[0].says, [odd[0].provision], doubt)
    # Beside a figure that is plainly the one, a faint second is most often something else.
    if faint := [f for f in broken if not likely or f.chance >= 2 * WORTH_A_LOOK]:
        judgement = _departure(limit, {faint[0]: broken[faint[0]]}, likely)
        return replace(judgement, doubt="Check that this is the figure that the point is about.")
    if likely:
        return Judgement("meets", likely[0].chance, likely[0].says, [f.provision for f in likely])
    return _no_figure(inquiry, figures)


def _compared(limit: Limit, figures: Sequence[Figure]) -> tuple[dict[Figure, Swap], list[Figure]]:
    """Those that break the limit, each with its cure, and those that cannot be held against it."""
    bounds = {}
    for figure in figures:
        with suppress(IncomparableError):
            bounds[figure] = bound_broken(limit, figure.value, figure.text)
    # "The greater of $1,000 and twelve months' fees" is as good as the better of the two.
    enough = {
        figure.provision
        for figure, bound in bounds.items()
        if not bound and not limit.max and _WHICHEVER_IS_MORE.search(figure.text)
    }
    rest = [figure for figure in figures if figure.provision not in enough]
    broken = {f: Swap(f.provision.sentence, f.value, b) for f in rest if (b := bounds.get(f))}
    return broken, [figure for figure in rest if figure not in bounds]


def _departure(limit: Limit, broken: dict[Figure, Swap], likely: Sequence[Figure]) -> Judgement:
    first = next(iter(broken))
    judgement = Judgement(
        "deviates",
        first.chance,
        f"{first.says}, and the playbook asks for {described(limit)}",
        [figure.provision for figure in broken],
        contrary=True,
        swaps=list(broken.values()),
    )
    if min(figure.chance for figure in broken) < _SURE_OF_A_FIGURE:
        return judgement.doubting("Check that this is the figure that the point is about.")
    if len({f.value.quantity and f.value.quantity.key for f in likely}) > 1:
        return judgement.doubting("The contract sets more than one figure, so check which applies.")
    return judgement


def _no_figure(inquiry: Inquiry, faint: Sequence[Figure]) -> Judgement:
    """What is left: a clause that rules the thing out, one that sets no figure, or nothing."""
    reading = inquiry.reading
    if reading.stance == "denies" and reading.provisions:
        return _ruled_out(inquiry)
    if faint and not inquiry.is_needed and faint[0].provision is reading.provisions[0]:
        return Judgement("meets", faint[0].chance, faint[0].says, [faint[0].provision])
    if reading.stance == "affirms" and reading.provisions:
        doubt = "It gives no figure that can be held against the limit."
        return Judgement(None, 0.0, "deals with this", reading.showing("affirms")[:3], doubt)
    least = WORTH_A_LOOK * (1 if inquiry.is_needed else 2)
    return inquiry.silence(
        reading.confidence, [p for p in reading.provisions if p.bearing >= least][:2]
    )


def _ruled_out(inquiry: Inquiry) -> Judgement:
    """No interest at all is within any ceiling, but no notice at all is short of what we asked."""
    reading, gainer = inquiry.reading, inquiry.topic.gainer
    shown = reading.showing("denies")
    side = shown[0].holder.side
    if inquiry.is_needed or inquiry.ask.is_for_our_benefit or (gainer and side == gainer):
        is_sure = bool(inquiry.wording) and reading.confidence >= SURE
        doubt = "" if is_sure else "Check whether you need it."
        return Judgement("deviates", reading.confidence, "rules this out", shown, doubt, not doubt)
    is_sure = reading.odds["affirms"] <= 1 - SURE and bool(side or not gainer)
    doubt = "" if is_sure else "Please confirm that this suits you."
    return Judgement("meets", reading.confidence, "rules this out", shown, doubt)
