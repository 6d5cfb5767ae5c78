"""Tunes one of the two networks: `python tune.py points|pairs ARGUMENTS.csv`. `docs/reading.md` has the method."""

import itertools
import random
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn import functional

import boards
from boards import Board, Card
from networks import Pairs, Points, tuned

HERE = Path(__file__).parent
CONFLICT, SAME, DIFFERENT = range(3)
SIDES = {"-": 0, "+": 1, "0": 2}
RELATION, SIDE = range(2)
# Two texts, which set of outputs judges them, and the right one of that set.
Example = tuple[str, str, int, int]


def is_same(a: Card, b: Card) -> bool:
    return a.point is not None and a.point == b.point


def is_conflict(a: Card, b: Card) -> bool:
    return a.tension is not None and a.tension == b.tension


def likeness(points: Points, question: str, cards: list[Card]) -> Tensor:
    """Cosines, without what each card owes to the question."""
    vectors = points([question, *(card.text for card in cards)])
    own = functional.normalize(vectors[1:] - (vectors[1:] @ vectors[0])[:, None] * vectors[0], dim=-1)
    return own @ own.T


def sampled(board: Board) -> Board:
    """Up to three arguments for each of eight points."""
    points = sorted({card.point or "" for card in board.cards})
    runs = [[card for card in board.cards if card.point == it] for it in random.sample(points, min(8, len(points)))]
    return replace(board, cards=[card for run in runs for card in random.sample(run, min(3, len(run)))])


def quartet_boards() -> Iterator[Board]:
    quartets = boards.quartets()
    random.shuffle(quartets)
    for start in range(0, len(quartets), 6):
        cards = []
        for note, denial, other, repeat in quartets[start : start + 6]:
            cards += [Card(note, "0", note, note), Card(denial, "0", None, note), Card(other, "0")]
            cards.append(Card(repeat, "0", note, note))
        yield Board("quartets", "en", True, "What should we do?", cards, "tune")


def points_loss(points: Points, board: Board) -> Tensor:
    """Cards of one point should be above a cosine of 0.5, and the others below. A conflict may be either."""
    scores = 12 * (likeness(points, board.question, board.cards) - 0.5)
    same = torch.tensor([[is_same(a, b) and a is not b for b in board.cards] for a in board.cards])
    apart = torch.tensor(
        [[not (is_same(a, b) or is_conflict(a, b) or a is b) for b in board.cards] for a in board.cards]
    )
    excess = [functional.pad(it, (0, 1)) for it in (scores.masked_fill(~apart, -99), (-scores).masked_fill(~same, -99))]
    return excess[0].logsumexp(1).mean() + excess[1].logsumexp(1).mean()


def pair_examples(board: Board, scores: Tensor, most: int) -> list[Example]:
    """Its conflicts, its repeats, and the different cards that are most alike, since only those are asked about."""
    pairs = list(itertools.combinations(range(len(board.cards)), 2))
    pairs.sort(key=lambda pair: -float(scores[pair]) + random.gauss(0, 0.06))
    cards = [(board.cards[a], board.cards[b]) for a, b in pairs]
    same = [pair for pair in cards if is_same(*pair)]
    different = [pair for pair in cards if not is_same(*pair) and not is_conflict(*pair)]
    chosen = {
        CONFLICT: [pair for pair in cards if is_conflict(*pair)],
        SAME: random.sample(same, min(len(same), most * 2 // 3)),
        DIFFERENT: different[:most],
    }
    return [(a.text, b.text, RELATION, label) for label, each in chosen.items() for a, b in each]


def side_examples(board: Board, most: int) -> list[Example]:
    cards = random.sample(board.cards, most) if any(card.side != "0" for card in board.cards) else []
    return [(card.text, board.question, SIDE, SIDES[card.side]) for card in cards]


def pair_batches(points: Points, notes: list[Board], claims: list[Board]) -> list[list[Example]]:
    examples: list[Example] = []
    drawn = [(board, 12, 12) for board in notes if board.language == "en"]
    for board, pairs, sides in drawn + [(sampled(claim), 9, 9) for claim in claims]:
        with torch.no_grad():
            examples += pair_examples(board, likeness(points, board.question, board.cards), pairs)
        examples += side_examples(board, sides)
    for note, denial, other, repeat in boards.quartets():
        examples += [(note, denial, RELATION, CONFLICT), (note, other, RELATION, DIFFERENT)]
        rest = [(note, repeat, SAME), (repeat, denial, CONFLICT), (repeat, other, DIFFERENT)]
        examples += [(a, b, RELATION, label) for a, b, label in random.sample(rest, 2)]
    examples = [
        (b, a, task, label) if task == RELATION and random.random() < 0.5 else (a, b, task, label)
        for a, b, task, label in examples
    ]
    examples.sort(key=lambda example: len(example[0]) + len(example[1]) + random.uniform(0, 12))
    return [examples[start : start + 16] for start in range(0, len(examples), 16)]


def pairs_loss(pairs: Pairs, batch: list[Example]) -> Tensor:
    firsts, seconds, tasks, labels = zip(*batch, strict=True)
    outputs = pairs(list(zip(firsts, seconds, strict=True)))[range(len(batch)), tasks]
    return functional.cross_entropy(outputs, torch.tensor(labels), label_smoothing=0.03)


def fit(network: nn.Module, losses: list[Callable[[], Tensor]], rate: float, name: str) -> None:
    optimiser = torch.optim.AdamW(tuned(network).values(), rate)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, len(losses), pct_start=0.06, anneal_strategy="linear"
    )
    network.eval()
    recent = 0.0
    for step, loss in enumerate(losses, 1):
        value = loss()
        value.backward()
        nn.utils.clip_grad_norm_(tuned(network).values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        recent += value.item()
        if step % 50 == 0:
            print(f"{step} of {len(losses)}: loss {recent / 50:.3f}", flush=True)
            recent = 0.0
    save_file({key: it.detach().half() for key, it in tuned(network).items()}, HERE / f"{name}.safetensors")


def main(name: str, arguments: Path) -> None:
    random.seed(7)
    torch.manual_seed(7)
    notes = [board for board in boards.notes() if board.split == "tune"]
    # People's arguments are few claims of many cards each, so each claim is drawn from many times in a pass.
    claims = 10 * [claim for claim in boards.arguments(arguments) if claim.split == "tune"] + boards.debates()
    points = Points().eval()
    if name == "points":
        drawn: list[Board] = []
        for _ in range(3):
            each = [*notes, *map(sampled, claims), *quartet_boards()]
            drawn += random.sample(each, len(each))
        fit(points, [partial(points_loss, points, board) for board in drawn], 1e-3, name)
    else:
        pairs, batches = Pairs(), []
        for _ in range(2):
            drawn_batches = pair_batches(points, notes, claims)
            batches += random.sample(drawn_batches, len(drawn_batches))
        fit(pairs, [partial(pairs_loss, pairs, batch) for batch in batches], 8e-4, name)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
