"""Command line: each paper's experiment, and the ConvL model that ships."""

import logging
from pathlib import Path
from typing import Annotated, Literal

import torch
import typer

from papers.bert import experiment
from papers.binary import Handraise
from papers.convl import distillation
from papers.convl.report import report
from papers.convl.study import SIZES, Study
from papers.forums import Forums, checkpoints
from trainer import posts
from trainer.recipes import Schedule

REPOSITORY = Path(__file__).parents[2]
DATA = REPOSITORY / "../shared/data"
BINARY = REPOSITORY / "bin/handraise"
WORK = REPOSITORY / "build/papers"

Data = Annotated[Path, typer.Option(exists=True, file_okay=False, help="The public data sets")]
Binary = Annotated[
    Path, typer.Option(exists=True, dir_okay=False, resolve_path=True, help="From make build")
]
Work = Annotated[Path, typer.Option(help="Keeps finished stages, so that a stopped run goes on")]
Output = Annotated[Path, typer.Option(resolve_path=True, help="The model folder to write")]

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def main() -> None:
    """Reproduce the ConvL and BERT papers."""
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("trainer").setLevel(logging.INFO)
    # An LSTM's gradients fade into denormal numbers, on which a CPU is many times slower.
    torch.set_flush_denormal(True)


@app.command()
def convl(
    size: Annotated[
        Literal["small", "paper"], typer.Option(help="paper takes hours on a CPU")
    ] = "small",
    data: Data = DATA,
    handraise: Binary = BINARY,
    work: Work = WORK,
) -> None:
    """Print ConvL's accuracy on six course pairs and three tasks, with baselines and variants."""
    binary = Handraise(handraise)
    forums = Forums.read(binary, data)
    print(report(Study(forums, SIZES[size], checkpoints(work, forums, SIZES[size])), binary))


@app.command()
def distil(
    output: Output = REPOSITORY / "models/convl",
    teacher: Annotated[str, typer.Option(help="Anything that --model takes")] = "default",
    data: Data = DATA,
    handraise: Binary = BINARY,
    work: Work = WORK,
) -> None:
    """Train the ConvL that is served as --model convl, on a teacher's scores."""
    gathered = posts.gather([str(handraise), "clean"], data, [])
    distillation.distil(Handraise(handraise), teacher, gathered, distillation.Plan(), work, output)


@app.command()
def bert(
    *,
    output: Output = REPOSITORY / "build/bert-base",
    concept_filter: Annotated[
        bool, typer.Option("--filter/--no-filter", help="Train only on posts about the concept")
    ] = True,
    stem: Annotated[bool, typer.Option(help="Read stems, without digits or punctuation")] = True,
    encoder: str = "google-bert/bert-base-uncased",
    epochs: Annotated[int, typer.Option(min=1)] = 6,
    rate: float = 8e-5,
    bfloat16: Annotated[
        bool, typer.Option(help="Faster on a GPU, or a CPU with AVX-512 BF16")
    ] = False,
    data: Data = DATA,
    handraise: Binary = BINARY,
    work: Work = WORK,
) -> None:
    """Train BERT for three levels of confusion, export it, and print its accuracy."""
    binary = Handraise(handraise)
    plan = experiment.Plan(encoder, concept_filter, stem, Schedule(epochs, 30, rate), bfloat16)
    print(experiment.run(binary, Forums.read(binary, data), plan, work, output))


if __name__ == "__main__":
    app()
