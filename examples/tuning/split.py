"""Writes one split in the scorer's form: `python split.py calibrate|report ARGUMENTS.csv FOLDER`. The conversations
are taken from beside the arguments."""

import csv
import hashlib
import json
import sys
from pathlib import Path

import boards


def places(labels: list[str | None]) -> list[list[int]]:
    """The cards that share each label, counted from 1, since the question comes first."""
    groups = [[at for at, it in enumerate(labels, 1) if it == label] for label in sorted({it for it in labels if it})]
    return [group for group in groups if len(group) > 1]


def conversation_split(line: str) -> str:
    """By the question, so that no model's answer to it is on the other side."""
    question = json.loads(line)["messages"][0]["content"]
    return "report" if hashlib.sha256(question.encode()).digest()[-1] % 2 else "calibrate"


def main(split: str, arguments: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    claims = {board.name for board in boards.arguments(arguments) if board.split == split}
    with arguments.open(encoding="utf-8", newline="") as source, (folder / "arguments.csv").open("w") as target:
        heading, *rows = csv.reader(source)
        csv.writer(target).writerows([heading, *(row for row in rows if row[0] in claims)])
    notes = [
        {
            "name": board.name,
            "language": board.language,
            "stuck": board.is_stuck,
            "cards": [board.question, *(card.text for card in board.cards)],
            "points": places([card.point for card in board.cards]),
            "tensions": places([card.tension for card in board.cards]),
        }
        for board in boards.notes()
        if board.split == split
    ]
    (folder / "notes.json").write_text(json.dumps(notes, ensure_ascii=False))
    chats = arguments.with_name("conversations.jsonl").read_text().splitlines(keepends=True)
    (folder / "conversations.jsonl").write_text("".join(it for it in chats if conversation_split(it) == split))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
