"""Command line: `compare` reproduces the paper's comparison, and `train` makes a model to serve."""

import logging
from pathlib import Path
from typing import Annotated

import torch
import typer

from lalbert import comparison, domains, expansion, judge
from lalbert.export import export
from lalbert.network import ALBERT, Network

DATA = Path(__file__).parents[3] / "shared/data"
RATE = 4e-5
TRANSFERS = (
    ("clinc150", "banking77"),
    ("banking77", "stackoverflow"),
    ("stackoverflow", "clinc150"),
)

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def main() -> None:
    """L-ALBERT-FiT."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    logging.getLogger("httpx").setLevel(logging.WARNING)
    torch.manual_seed(0)


@app.command()
def compare(
    work: Annotated[
        Path, typer.Argument(help="Keeps finished runs, and each transfer's files for the binary")
    ],
    data: Path = DATA,
    wordnet: Path = Path("/usr/share/wordnet"),
    rate: float = RATE,
    seed: int = 0,
    final: Annotated[bool, typer.Option("--test/--validation", help="Which rows to score")] = True,
) -> None:
    """Print every method's accuracy on three transfers between the public question sets."""
    transfers = {}
    for source, target in TRANSFERS:
        t = transfers[f"{source} to {target}"] = domains.transfer(
            data / "questions", source, target, final, seed
        )
        domains.write(work / target, t.examples, t.scored)
    runs = work / f"{'test' if final else 'validation'}-{seed}-{rate}"
    print(comparison.compare(transfers, expansion.read_wordnet(wordnet), rate, runs))


@app.command()
def train(
    source: Annotated[
        Path, typer.Argument(help="CSV of source questions, with text and topic columns")
    ],
    output: Path,
    examples: Annotated[
        Path | None, typer.Option(help="CSV of a few questions of the target's topics")
    ] = None,
    rate: float = RATE,
) -> None:
    """Train on a source domain, then on the target's examples if there are any, and export."""
    network, target = Network(ALBERT, 2), domains.read(examples) if examples else []
    judge.learn_source(network, domains.read(source), domains.names(target), rate)
    if target:
        judge.learn_target(network, target, rate)
    export(network, output)


app()
