"""Lists a crate's public items from rustdoc's JSON: one line for each path that a program can name.

A type is written by its last name alone, so moving it behind a `pub use` changes no line.
"""

import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

Node = dict[str, Any]

# Of the traits that the compiler implements by itself, those that a program is likely to rely on.
AUTOMATIC_TRAITS = {"Send", "Sync"}


def variant(node: Node | str) -> tuple[str, Any]:
    """The name and the content of a Rust enum, as serde writes it."""
    return (node, None) if isinstance(node, str) else next(iter(node.items()))


class Crate:
    def __init__(self, doc: Node) -> None:
        self.items: dict[str, Node] = doc["index"]
        self.paths: dict[str, Node] = doc["paths"]
        self.root: Node = self.items[str(doc["root"])]

    def members(self, ids: Iterable[int | None]) -> list[Node]:
        return [self.items[str(id)] for id in ids if str(id) in self.items]

    def types(self, nodes: Iterable[Node]) -> str:
        return ", ".join(map(self.type, nodes))

    def path(self, node: Node) -> str:
        known = self.paths.get(str(node["id"]))
        name = known["path"][-1] if known else node["path"].split("::")[-1]
        match variant(node["args"] or "none"):
            case "angle_bracketed", inner:
                parts = [self.type(arg["type"]) for arg in inner["args"] if "type" in arg]
                for constraint in inner["constraints"]:
                    equal = constraint["binding"].get("equality", {})
                    parts += [f"{constraint['name']} = {self.type(equal['type'])}"] if "type" in equal else []
                return f"{name}<{', '.join(parts)}>" if parts else name
            case "parenthesized", inner:
                return f"{name}({self.types(inner['inputs'])}){self.result(inner['output'])}"
        return name

    def bounds(self, nodes: list[Node]) -> str:
        return " + ".join(self.path(node["trait_bound"]["trait"]) for node in nodes if "trait_bound" in node)

    def result(self, node: Node | None) -> str:
        return f" -> {self.type(node)}" if node else ""

    def signature(self, node: Node) -> str:
        return f"({self.types(type for _, type in node['inputs'])}){self.result(node['output'])}"

    def type(self, node: Node) -> str:
        match variant(node):
            case (("primitive" | "generic"), name):
                return name
            case "resolved_path", inner:
                return self.path(inner)
            case "borrowed_ref", inner:
                return f"&{'mut ' if inner['is_mutable'] else ''}{self.type(inner['type'])}"
            case "tuple", inner:
                return f"({self.types(inner)})"
            case "slice", inner:
                return f"[{self.type(inner)}]"
            case "array", inner:
                return f"[{self.type(inner['type'])}; {inner['len']}]"
            case "impl_trait", inner:
                return f"impl {self.bounds(inner)}"
            case "dyn_trait", inner:
                return "dyn " + " + ".join(self.path(bound["trait"]) for bound in inner["traits"])
            case "function_pointer", inner:
                return f"fn{self.signature(inner['sig'])}"
            case "qualified_path", inner:
                return f"{self.type(inner['self_type'])}::{inner['name']}"
        raise ValueError(f"A type of a kind that is not known here: {node}")

    def implementations(self, path: str, ids: list[int]) -> Iterator[str]:
        for block in (item["inner"]["impl"] for item in self.members(ids)):
            if block["trait"] is None:
                for member in self.members(block["items"]):
                    yield from self.lines(f"{path}::{member['name']}", member)
            elif not block["blanket_impl"] and not block["is_negative"]:
                trait = self.path(block["trait"])
                if not block["is_synthetic"] or trait in AUTOMATIC_TRAITS:
                    yield f"{path}: impl {trait} for {self.type(block['for'])}"

    def fields(self, path: str, shape: Node | str) -> Iterator[str]:
        content = variant(shape)[1] or []
        for field in self.members(content["fields"] if isinstance(content, dict) else content):
            yield f"{path}.{field['name']}: {self.type(field['inner']['struct_field'])}"

    def contents(self, path: str, module: Node) -> Iterator[str]:
        for member in self.members(module["inner"]["module"]["items"]):
            use = member["inner"].get("use")
            if use is None:
                yield from self.lines(f"{path}::{member['name']}", member)
            elif str(use["id"]) not in self.items:
                yield f"{path}::{use['name']}: use"
            elif use["is_glob"]:
                yield from self.contents(path, self.items[str(use["id"])])
            else:
                yield from self.lines(f"{path}::{use['name']}", self.items[str(use["id"])])

    def lines(self, path: str, item: Node) -> Iterator[str]:
        kind, inner = variant(item["inner"])
        match kind:
            case "module" if not inner["is_stripped"]:
                yield f"{path}: mod"
                yield from self.contents(path, item)
            case "function":
                yield f"{path}: {'const ' if inner['header']['is_const'] else ''}fn{self.signature(inner['sig'])}"
            case "constant" | "assoc_const" | "static" | "type_alias":
                yield f"{path}: {kind} {self.type(inner['type'])}"
            case "struct":
                yield f"{path}: struct"
                yield from self.fields(path, inner["kind"])
                yield from self.implementations(path, inner["impls"])
            case "variant":
                yield f"{path}: variant"
                yield from self.fields(path, inner["kind"])
            case "enum" | "trait":
                yield f"{path}: {kind}"
                for member in self.members(inner["variants" if kind == "enum" else "items"]):
                    yield from self.lines(f"{path}::{member['name']}", member)
                yield from self.implementations(path, inner.get("impls", []))
            case "macro":
                yield f"{path}: macro"


def main() -> None:
    lines: set[str] = set()
    for file in sys.argv[1:]:
        crate = Crate(json.loads(Path(file).read_text(encoding="utf-8")))
        lines.update(line.removeprefix("::") for line in crate.contents("", crate.root))
    print("\n".join(sorted(lines)))


if __name__ == "__main__":
    main()
