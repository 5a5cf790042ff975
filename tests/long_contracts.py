"""Long contracts of made-up words, and a scripted review that leans hard on them."""

import json
import random

import regex as re

from tests.scripted_model import finding, notes, swap

SYLLABLES = ["ba", "do", "fi", "gu", "ke", "lo", "mi", "nu", "ra", "so", "tu", "vi"]


def filler(numbers):
    """A clause of about a page (3,000 characters) for each number."""
    paragraphs = []
    for number in numbers:
        chance = random.Random(number)
        paragraphs.append(f"{number}. {_words(chance, 2).title()}")
        for sub in range(1, 7):
            reference = f"Clause {chance.choice(numbers)}.{chance.randint(1, 6)} applies."
            paragraphs.append(f"{number}.{sub} Each party shall {_words(chance, 65)}. {reference}")
    return paragraphs


def points_on(numbers):
    return [{"id": f"point-{n}", "title": f"Point {n}", "position": "Ours."} for n in numbers]


def script_a_review(model, points=25):
    """Every paragraph is a finding, three in ten bear on a point, and every first draft fails."""

    def read(call):
        return notes(*map(note, call.paragraphs))

    def note(paragraph):
        number = int(re.sub(r"\D", "", paragraph["id"]))
        bears_on = [f"point-{number % (points * 10 // 3)}"]
        return finding({"paragraph": paragraph["id"], "text": paragraph["text"][:250]}, *bears_on)

    def assess(call):
        number = int(call.point.removeprefix("point-"))
        longest = max(call.paragraphs, key=lambda paragraph: len(paragraph["text"]))
        words = " ".join(longest["text"].split()[4 + 2 * number :][:2])
        answer = swap(call, words, "agree" if call.is_repair else "agree}")
        return answer | {"quotes": [{"paragraph": p["id"], "text": p["text"]} for p in [longest]]}

    model.script |= {"read": read, "assess": assess}


def contract_text_sent(calls):
    """Characters of paragraphs, quotes, outlines and old words, over all calls."""
    total = 0
    for call in calls:
        total += sum(len(p if isinstance(p, str) else p["text"]) for p in call.paragraphs)
        total += sum(len(found["quote"]) for found in call.block("findings"))
        total += sum(
            len(q["text"]) for said in call.block("debate") for q in said.get("quotes", ())
        )
        for outline in re.findall(r"outline: (\[.*)", call.text):
            total += sum(map(len, json.loads(outline)))
        total += sum(map(len, re.findall(r'"old_text": "(.*?)"', call.text)))
    return total


def _words(chance, count):
    return " ".join("".join(chance.choices(SYLLABLES, k=3)) for _ in range(count))
