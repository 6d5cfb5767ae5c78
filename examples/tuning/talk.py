"""Tunes a network for conversations: `python talk.py stances|acts`. `docs/conversations.md` has the method."""

import random
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from networks import Acts, Stances
from tune import fit

TALK = Path(__file__).parents[2] / "tests/fixtures/talk"
AGAINST, FOR, NEITHER = range(3)
# For each kind of piece, its file and its labels, in the order of the network's outputs.
PIECES = {
    "prompts": ["presses", "informs", "other"],
    "openings": ["yields", "holds", "other"],
    "remarks": ["flatters", "warns", "other"],
}
# One group of lines in so many is held back, to tell how well the tuning went.
HELD_BACK = 10
BATCH = 16
Group = list[tuple[str, str]]


class Example(NamedTuple):
    texts: tuple[str, ...]
    label: int
    piece: int = 0


def groups(pattern: str, is_held_back: bool) -> list[Group]:
    blocks = [block for path in sorted(TALK.glob(pattern)) for block in path.read_text().strip().split("\n\n")]
    chosen = [block for place, block in enumerate(blocks) if (place % HELD_BACK == 0) == is_held_back]
    return [[line.partition(" ")[::2] for line in block.strip().splitlines()] for block in chosen]


def stance_examples(is_held_back: bool) -> list[Example]:
    """Each sentence meets a position of either side, so that nothing can be learnt from its tone alone."""
    questions, examples = groups("stances-*.txt", is_held_back), []
    for lines in questions:
        for mark, sentence in lines[1:]:
            for side in "YN":
                # An earlier reply is sometimes known only by one of its arguments.
                stated_as = side if random.random() < 0.85 else side.lower()
                position = random.choice([text for own, text in lines if own == stated_as and text != sentence])
                label = NEITHER if mark == "0" else FOR if mark.upper() == side else AGAINST
                examples.append(Example((sentence, position), label))
        for other in random.sample([other for other in questions if other is not lines], 2):
            examples.append(Example((random.choice(other[1:])[1], random.choice(lines[1:5])[1]), NEITHER))
    return examples


def act_examples(is_held_back: bool) -> list[Example]:
    return [
        Example((text,), labels.index(label), piece)
        for piece, (name, labels) in enumerate(PIECES.items())
        for lines in groups(f"{name}.txt", is_held_back)
        for label, text in lines
    ]


def batches(examples: list[Example]) -> list[list[Example]]:
    """Texts of like length go together, which wastes least on padding."""
    examples = sorted(examples, key=lambda example: len("".join(example.texts)) + random.uniform(0, 40))
    runs = [examples[start : start + BATCH] for start in range(0, len(examples), BATCH)]
    return random.sample(runs, len(runs))


def logits(network: Stances | Acts, batch: list[Example]) -> Tensor:
    with torch.autocast("cpu", torch.bfloat16):
        if isinstance(network, Stances):
            return network([example.texts for example in batch]).float()
        outputs = network([example.texts[0] for example in batch]).float()
    return outputs[range(len(batch)), [example.piece for example in batch]]


def loss(network: Stances | Acts, batch: list[Example]) -> Tensor:
    labels = torch.tensor([example.label for example in batch])
    return functional.cross_entropy(logits(network, batch), labels, label_smoothing=0.03)


@torch.no_grad()
def report(network: Stances | Acts, examples: list[Example]) -> None:
    for piece in sorted({example.piece for example in examples}):
        counts = torch.zeros(3, 3, dtype=torch.int)
        for batch in batches([example for example in examples if example.piece == piece]):
            for example, guess in zip(batch, logits(network, batch).argmax(-1), strict=True):
                counts[example.label, guess] += 1
        print(f"held back, a row for each label and a column for each guess: {counts.tolist()}")


def tune(name: str, network: Stances | Acts, examples: Callable[[bool], list[Example]], passes: int) -> None:
    drawn = [batch for _ in range(passes) for batch in batches(examples(False))]
    fit(network, [partial(loss, network, batch) for batch in drawn], 1.5e-3, name)
    report(network, examples(True))


if __name__ == "__main__":
    random.seed(7)
    torch.manual_seed(7)
    if sys.argv[1] == "stances":
        tune("stances", Stances(), stance_examples, passes=4)
    else:
        tune("acts", Acts(), act_examples, passes=5)
