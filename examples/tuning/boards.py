"""Labelled boards, from the model-written notes and from ArgKP, split so that none is both fitted and reported on."""

import csv
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Split = Literal["tune", "calibrate", "report"]
NOTES = Path(__file__).parents[2] / "tests/fixtures/notes"
SIDES = {"for": "+", "against": "-"}
# Boards of eight different points can only be made from a claim that has so many.
WIDE = 8


@dataclass(frozen=True)
class Card:
    text: str
    side: str
    """`+`, `-`, or `0` for neither."""
    point: str | None = None
    tension: str | None = None


@dataclass(frozen=True)
class Board:
    name: str
    language: str
    is_stuck: bool
    question: str
    cards: list[Card]
    split: Split


def label(mark: str) -> str | None:
    return None if mark == "." else mark


def read_boards(path: Path) -> list[Board]:
    """Of every six boards, or three stuck and three healthy ones, one calibrates and one is reported on."""
    splits: list[Split] = ["tune", "tune", "calibrate", "tune", "tune", "report"]
    boards: list[Board] = []
    seen: dict[str, int] = defaultdict(int)
    for block in ("\n" + path.read_text()).split("\n# ")[1:]:
        heading, question, *lines = block.strip().splitlines()
        name, language, kind = heading.split()
        rows = [line.split(" ", 3) for line in lines]
        cards = [Card(text, side, label(point), label(tension)) for side, point, tension, text in rows]
        boards.append(Board(name, language, kind == "stuck", question[6:], cards, splits[seen[kind] % len(splits)]))
        seen[kind] += 1
    return boards


def notes() -> list[Board]:
    return [board for path in sorted(NOTES.glob("notes-*.txt")) for board in read_boards(path)]


def debates() -> list[Board]:
    return read_boards(NOTES / "debates.txt")


def quartets() -> list[list[str]]:
    """A note, one that contradicts it, one that only shares its subject, and one that repeats it."""
    return [line.split(" | ") for line in (NOTES / "quartets.txt").read_text().splitlines() if " | " in line]


def arguments(path: Path) -> list[Board]:
    """A board for each claim. The wide claims go to the three splits in turn, in alphabetical order."""
    claims: dict[str, list[Card]] = defaultdict(list)
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            claims[row["claim"]].append(Card(row["text"], SIDES[row["side"]], row["point"]))
    wide = sorted(claim for claim, cards in claims.items() if len({card.point for card in cards}) >= WIDE)
    turns: list[Split] = ["report", "tune", "calibrate"]
    splits = {claim: turns[place % len(turns)] for place, claim in enumerate(wide)}
    return [Board(claim, "en", True, claim, cards, splits.get(claim, "tune")) for claim, cards in claims.items()]
