"""Trains the network of core/vision/network.cpp.

python tools/camera/train.py SUDOKU_DATASET MNIST_FOLDER assets/digits.bin
"""

import argparse
from multiprocessing import Pool
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import newspapers
from cells import turned
from synthetic import Sources, make_cell

SEED = 1
BATCHES_OF_CELLS = 48
CELLS_IN_A_BATCH = 10_000
EPOCHS = 7
CHANNELS = [1, 16, 32, 48, 64]
HIDDEN = 112
# After the scores of a blank and the nine digits.
HANDWRITTEN, TURNED = 10, 11

Example = tuple[np.ndarray, int, bool]


def synthetic_cells(mnist: Path, batches: range) -> list[Example]:
    sources = Sources.load(mnist)
    rngs = [Random(1000 * SEED + batch) for batch in batches]
    return [make_cell(sources, rng) for rng in rngs for _ in range(CELLS_IN_A_BATCH)]


def make_network() -> nn.Sequential:
    layers: list[nn.Module] = []
    for before, after in zip(CHANNELS, CHANNELS[1:], strict=False):
        layers += [nn.Conv2d(before, after, 3, padding=1), nn.MaxPool2d(2), nn.BatchNorm2d(after), nn.ReLU()]
    return nn.Sequential(*layers, nn.Conv2d(CHANNELS[-1], HIDDEN, 2), nn.ReLU(), nn.Conv2d(HIDDEN, 12, 1), nn.Flatten())


def loss_of(scores: Tensor, digits: Tensor, hands: Tensor, turns: Tensor) -> Tensor:
    inked, upright = digits > 0, turns == 0
    chances = scores[:, :10].log_softmax(1)
    # Of a digit on its side, it need only say that there is one.
    right = torch.where(inked & ~upright, chances[:, 1:].logsumexp(1), chances.gather(1, digits[:, None])[:, 0])
    binary = functional.binary_cross_entropy_with_logits
    return (
        -right.mean()
        + 0.4 * binary(scores[:, HANDWRITTEN], hands.float(), (inked & upright).float())
        + 0.3 * binary(scores[:, TURNED], (~upright).float(), inked.float())
    )


def train(examples: list[Example]) -> nn.Sequential:
    torch.manual_seed(SEED)
    rng = Random(SEED)
    network = make_network().to(memory_format=torch.channels_last)
    size = 256
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, EPOCHS * (len(examples) // size), pct_start=0.15)
    for epoch in range(EPOCHS):
        rng.shuffle(examples)
        losses = []
        for start in range(0, len(examples) - size + 1, size):
            patches, digits, hands = zip(*examples[start : start + size], strict=True)
            turns = [rng.randint(1, 7) if rng.random() < 0.14 else 0 for _ in patches]
            inputs = torch.from_numpy(np.stack(list(map(turned, patches, turns))))[:, None] / 64
            with torch.autocast("cpu", torch.bfloat16):
                scores = network(inputs.contiguous(memory_format=torch.channels_last))
            loss = loss_of(scores.float(), torch.tensor(digits), torch.tensor(hands), torch.tensor(turns))
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            losses.append(loss.item())
        print(f"Epoch {epoch + 1}: loss {np.mean(losses):.4f}", flush=True)
    return network.eval()


@torch.no_grad()
def packed(network: nn.Sequential) -> bytes:
    """For each layer: weights as bytes by row, column, input and output, then each output's scale and offset."""
    parts = []
    for index, layer in enumerate(network):
        if not isinstance(layer, nn.Conv2d):
            continue
        step = layer.weight.abs().amax((1, 2, 3)) / 127
        scale, offset = step, layer.bias
        if isinstance(network[index + 1], nn.MaxPool2d):
            norm = network[index + 2]
            gain = norm.weight / (norm.running_var + norm.eps).sqrt()
            scale, offset = step * gain, (layer.bias - norm.running_mean) * gain + norm.bias
        weights = (layer.weight / step[:, None, None, None]).round().permute(2, 3, 1, 0)
        parts += [weights.numpy().astype("i1"), scale.numpy().astype("<f4"), offset.numpy().astype("<f4")]
    return b"".join(part.tobytes() for part in parts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("dataset", "mnist", "output"):
        parser.add_argument(name, type=Path)
    arguments = parser.parse_args()
    with Pool(2) as pool:
        halves = pool.starmap(synthetic_cells, [(arguments.mnist, range(i, BATCHES_OF_CELLS, 2)) for i in (0, 1)])
    examples = [*halves[0], *halves[1], *newspapers.training_cells(arguments.dataset, Random(SEED))]
    arguments.output.write_bytes(packed(train(examples)))


if __name__ == "__main__":
    main()
