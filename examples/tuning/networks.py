"""The two published models, frozen, with low-rank corrections (LoRA) that can be tuned on a processor."""

from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer

MEANING = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ENTAILMENT = "cross-encoder/nli-deberta-v3-xsmall"
RANK = 16
# The corrections for conversations are shipped apart from the weights, so they are kept thinner.
TALK_RANK = 8
# What turns the cosines with three prototypes into logits.
SHARPNESS = 12
# The lower layers of the meaning model stay as they are, so that its pack serves for both.
SHARED_LAYERS = 6
MAX_TOKENS = 128
# As in `src/text/meaning/pack.rs`.
MAGNITUDES = torch.tensor([0.128, 0.388, 0.657, 0.942, 1.256, 1.618, 2.069, 2.733])


class Corrected(nn.Module):
    """A frozen linear layer, plus `up @ down`."""

    def __init__(self, frozen: nn.Linear) -> None:
        super().__init__()
        self.frozen = frozen
        self.restart(RANK)

    def restart(self, rank: int) -> None:
        self.down = nn.Parameter(torch.randn(rank, self.frozen.in_features) / self.frozen.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(self.frozen.out_features, rank))

    def forward(self, rows: Tensor) -> Tensor:
        return self.frozen(rows) + functional.linear(functional.linear(rows, self.down), self.up)


def correct(layers: Sequence[nn.Module]) -> None:
    for module in [module for layer in layers for module in layer.modules()]:
        for name, child in list(module.named_children()):
            if isinstance(child, nn.Linear):
                setattr(module, name, Corrected(child))


def tuned(network: nn.Module) -> dict[str, Tensor]:
    return {name: weights for name, weights in network.named_parameters() if weights.requires_grad}


class Points(nn.Module):
    """The meaning model, tuned to place cards that make one point together."""

    def __init__(self) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(MEANING)
        self.model = AutoModel.from_pretrained(MEANING).requires_grad_(False)
        correct(self.model.encoder.layer[SHARED_LAYERS:])

    def forward(self, texts: list[str]) -> Tensor:
        order = sorted(range(len(texts)), key=lambda place: len(texts[place]))
        runs = [[texts[place] for place in order[start : start + 12]] for start in range(0, len(order), 12)]
        return torch.cat([self.pooled(run) for run in runs])[torch.tensor(order).argsort()]

    def pooled(self, texts: list[str]) -> Tensor:
        tokens = self.tokenizer(texts, padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt")
        rows = self.model(**tokens).last_hidden_state * tokens["attention_mask"][..., None]
        return functional.normalize(rows.sum(1), dim=-1)


class Pairs(nn.Module):
    """The entailment model, tuned to read two texts. Its outputs are conflict, same and different for two cards,
    then against, for and neither for a card and a question. Both sets start as its own three."""

    def __init__(self) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(ENTAILMENT)
        self.model = AutoModelForSequenceClassification.from_pretrained(ENTAILMENT).requires_grad_(False)
        correct(self.model.deberta.encoder.layer)
        self.head = nn.Linear(self.model.classifier.in_features, 6)
        self.head.load_state_dict(
            {name: torch.cat([it, it]) / 2 for name, it in self.model.classifier.state_dict().items()}
        )

    def forward(self, pairs: list[tuple[str, str]]) -> Tensor:
        """As the library's own, which is slower since it projects every distance, however short the texts."""
        tokens = self.tokenizer(pairs, padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt")
        deberta, (count, length) = self.model.deberta, tokens["input_ids"].shape
        state = deberta.embeddings.LayerNorm(deberta.embeddings.word_embeddings(tokens["input_ids"]))
        table = deberta.encoder.get_rel_embedding()
        distances = table[len(table) // 2 - length + 1 : len(table) // 2 + length][None]
        apart = (torch.arange(length)[:, None] - torch.arange(length) + length - 1).expand(count, 6, -1, -1)
        padding = (1.0 - tokens["attention_mask"][:, None, None]) * -1e9
        for layer in deberta.encoder.layer:
            own = layer.attention.self
            queries, keys, values = (by_head(it(state)) for it in (own.query_proj, own.key_proj, own.value_proj))
            scores = queries @ keys.mT + (queries @ by_head(own.key_proj(distances)).mT).gather(-1, apart)
            scores = scores + (keys @ by_head(own.query_proj(distances)).mT).gather(-1, apart.mT).mT
            attended = (scores / (3 * 64) ** 0.5 + padding).softmax(-1) @ values
            state = layer.attention.output(attended.transpose(1, 2).flatten(2), state)
            state = layer.output(layer.intermediate(state), state)
        return self.head(self.model.pooler(state)).unflatten(-1, (2, 3))


def by_head(rows: Tensor) -> Tensor:
    return rows.unflatten(-1, (6, 64)).transpose(1, 2)


def load(network: nn.Module, name: str) -> None:
    network.load_state_dict(load_file(Path(__file__).parent / f"{name}.safetensors"), strict=False)


@torch.no_grad()
def build_on(network: nn.Module, name: str) -> None:
    """Freezes the corrections that were tuned for boards into the weights, and starts new ones."""
    load(network, name)
    for layer in [module for module in network.modules() if isinstance(module, Corrected)]:
        layer.frozen.weight += layer.up @ layer.down
        layer.restart(TALK_RANK)


@torch.no_grad()
def as_packed(rows: Tensor) -> Tensor:
    """Rounds embeddings to four bits, as the pack does, so that the tuning allows for what that loses."""
    spread = rows.pow(2).mean(1, keepdim=True).sqrt()
    scales = [spread * (0.85 + 0.05 * step) for step in range(12)]
    steps = (MAGNITUDES[1:] + MAGNITUDES[:-1]) / 2
    tries = torch.stack([MAGNITUDES[torch.bucketize(rows.abs() / it, steps)] * it * rows.sign() for it in scales])
    return tries[(tries - rows).pow(2).sum(2).argmin(0), range(len(rows))]


class Stances(Pairs):
    """Whether a sentence of a reply is against an earlier position, for it, or neither."""

    def __init__(self) -> None:
        super().__init__()
        build_on(self, "pairs")
        words = self.model.deberta.embeddings.word_embeddings.weight
        words.copy_(torch.cat([as_packed(rows) for rows in words.split(4096)]))

    def forward(self, pairs: list[tuple[str, str]]) -> Tensor:
        return super().forward(pairs)[:, 1]


class Acts(Points):
    """What a piece of a conversation does. Each kind of piece has three prototypes, and the nearest wins."""

    def __init__(self) -> None:
        super().__init__()
        build_on(self, "points")
        self.prototypes = nn.Parameter(torch.randn(3, 3, self.model.config.hidden_size) / 20)

    def forward(self, texts: list[str]) -> Tensor:
        prototypes = functional.normalize(self.prototypes, dim=-1)
        return SHARPNESS * torch.einsum("td,pkd->tpk", super().forward(texts), prototypes)
