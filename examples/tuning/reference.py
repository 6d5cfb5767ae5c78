"""Writes what the library's own code makes of the tuned networks, for `tests/device/`: `python reference.py`."""

import json
from pathlib import Path

import torch

import boards
import talk
from networks import MAX_TOKENS, Acts, Pairs, Points, Stances, load

HERE = Path(__file__).parent
UNUSUAL = [
    ("Costs rose 12.5% (about £3,400) in Q3", "costs fell — by a LOT — last quarter…"),
    ("The café isn’t open on Sundays", "Zoë's café opens every day"),
    ("we keep coming back to the lease, " * 9, "the lease is what we keep coming back to"),
]


def rounded(values: torch.Tensor) -> list[float]:
    return [round(value, 3) for value in values.flatten().tolist()]


@torch.no_grad()
def main() -> None:
    points, pairs, stances, acts = Points().eval(), Pairs().eval(), Stances().eval(), Acts().eval()
    for network, name in ((points, "points"), (pairs, "pairs"), (stances, "stances"), (acts, "acts")):
        load(network, name)
    reported = [board for board in boards.notes() if board.split == "report"]
    texts = [(board.cards[0].text, board.cards[1].text) for board in reported[::3]]
    likeness = [(a, b, *rounded(points([a])[0] @ points([b])[0])) for a, b in texts + UNUSUAL]
    sides = []
    for a, b in [(it.cards[2].text, it.question) for it in reported if it.language == "en"] + UNUSUAL:
        tokens = pairs.tokenizer(a, b, truncation=True, max_length=MAX_TOKENS, return_tensors="pt")
        outputs = pairs.head(pairs.model.pooler(pairs.model.deberta(**tokens).last_hidden_state))
        sides.append((a, b, *rounded(outputs[0, 3:].softmax(0)[:2])))
    said = [(lines[5][1], lines[1 + place % 4][1]) for place, lines in enumerate(talk.groups("stances-*.txt", True))]
    stands = [(a, b, *rounded(stances([(a, b)])[0].softmax(0)[:2])) for a, b in said]
    does = [
        (piece, text, *rounded(acts([text])[0, piece].softmax(0)[:2]))
        for (text,), _, piece in talk.act_examples(True)[::11]
    ]
    lines = ",\n".join(
        f'"{name}": [\n' + ",\n".join(json.dumps(row, ensure_ascii=False) for row in rows) + "\n]"
        for name, rows in (("likeness", likeness), ("sides", sides), ("stances", stands), ("acts", does))
    )
    (HERE.parents[1] / "tests/fixtures/judge-reference.json").write_text(f"{{\n{lines}\n}}\n")


if __name__ == "__main__":
    main()
