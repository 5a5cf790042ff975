"""The clues to whether a playbook's position wants a topic's statement. Training weighs them.

A position takes an attitude to something that it describes. "Reject any right to audit us" and
"They have no right to audit us" agree, so the two are read apart and offered together.
"""

from itertools import pairwise

import numpy as np
import regex as re

from redliner.topics.clues import Clues, is_a_prohibition, negated, stance_clues
from redliner.topics.finder import Finder
from redliner.topics.model import Picker
from redliner.topics.passages import Passage, position_passage
from redliner.topics.topic import Topic

_REJECTS = re.compile(
    r"""\b(?:unacceptable|reject\w*|refus\w+|resist\w*|declin\w+|avoid\w*|veto\w*|oppos\w+
      | push\sback|strik\w+|struck|deleted?|removed?|drop(?:ped)?|omit\w*|kill|scrap|get\srid
      | (?:taken?|cross(?:ed)?|comes?|leave|left|keep|stays?|strip|mark|line)\s(?:\w+\s){0,2}out
      | (?:must|should|ha(?:s|ve)\sto)\sgo
      | (?:hard|a|say|is|flat)\sno(?=\W*$|[.,;]|\s(?:from|for|to))
      | deal.?breaker|non-?starter|off\sthe\stable|no-go|out\sof\sthe\squestion|red\sline
      | (?:not?|never|cannot|\w+n['’]t)\s(?:\w+\s){0,2}
        (?:accept\w*|agree\w*|sign|want|tolerate|concede\w*|ok(?:ay)?|approved?
          |enter|contain|include)
    )\b""",
    re.VERBOSE | re.IGNORECASE,
)
_DEMANDS = re.compile(
    r"(?i)\b(?:want|needs?|require|insist|ensure|make sure|must.have|essential|mandatory|ask for"
    r"|add|insert|include|fine|acceptable|live with|happy)\b"
)
_WE_DO_NOT = re.compile(r"(?i)\b(?:we|the company) (?:\w+ )?(?:not|never|cannot|\w+n['’]t)\b")
_LACKS = re.compile(r"(?i)\b(?:unless|without|until|lack\w*|missing|silent|omits?|fails?)\b")


def want_clues(
    topic: Topic, position: Passage, subject: Finder, finder: Finder, denial: Picker
) -> Clues:
    """`subject` knows the topic's words in positions; `finder` and `denial` read clauses."""
    words = position.words
    plain = (f"opens {words[:1]}", f"opens {words[:2]}", *words, *pairwise(words))
    clues = stance_clues(topic, position, subject.weights_of(words, topic.id))
    clues |= {f"any {clue}": 0.5 for clue in plain}

    attitude, described = _attitude(position.text)
    worth = finder.weights_of(described.words, topic.id)
    denies = float(np.tanh(denial.log_odds(stance_clues(topic, described, worth)) / 3))
    noes = list(negated(described.words))
    key = int(subject.weights_of(described.words, topic.id).argmax()) if noes else 0
    ours = bool(_WE_DO_NOT.search(position.text))
    shape = f"{attitude} {is_a_prohibition(topic.id)}"
    demanding = f"{attitude} {bool(_DEMANDS.search(described.text))}"
    return clues | {
        **dict.fromkeys((attitude, demanding, f"{shape} {ours} {topic.party}"), 2.0),
        **dict.fromkeys((f"{shape} key {noes[key : key + 1]}", f"{shape} any {any(noes)}"), 1.0),
        f"{topic.id} {attitude}": 0.5,
        f"denies {attitude}": 2 * denies,
        f"denies {demanding}": denies,
    }


def plainly_rejects(position: str) -> bool:
    """Whether it only turns something down. A test that asks for a clause is then in doubt."""
    attitude, described = _attitude(position)
    return attitude == "rejects" and not _DEMANDS.search(described.text)


def _attitude(position: str) -> tuple[str, Passage]:
    """The attitude, and the position without the words that show it."""
    rejection, rest = _REJECTS.search(position), _REJECTS.sub(" ", position)
    if rejection and _LACKS.search(position, rejection.start()):
        return "rejects its lack", position_passage("", _LACKS.sub(" ", rest))
    return "rejects" if rejection else "states", position_passage("", rest)
