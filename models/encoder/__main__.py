"""Command line: `train` makes the encoder, and `score` measures the binary's topics."""

import logging
from pathlib import Path
from typing import Annotated, Literal

import torch
import typer

from encoder import scoring, trials, tuning
from encoder.export import export
from papers.binary import Handraise
from trainer import posts, smoothing
from trainer.batches import load_tokenizer
from trainer.checkpoints import Checkpoints
from trainer.recipes import MINILM

REPOSITORY = Path(__file__).parents[2]
DATA = REPOSITORY.parent / "shared/data"

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def main() -> None:
    """The topic encoder."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    logging.getLogger("httpx").setLevel(logging.WARNING)
    torch.manual_seed(0)


@app.command()
def train(
    output: Path,
    own: Annotated[
        list[Path] | None, typer.Argument(help="Your posts, labelled with the five built-in topics")
    ] = None,
    data: Annotated[
        Path | None, typer.Option(help="The public data; left out if not given")
    ] = None,
    handraise: Path = REPOSITORY / "bin/handraise",
    work: Path = REPOSITORY / "build/encoder",
) -> None:
    """Fine-tune the encoder and export it. One fold of the real posts is kept for validation."""
    gathered = posts.gather([str(handraise.resolve()), "clean"], data, own or [])
    taught = [post for post in gathered if post.kind == "invented" or post.fold != 0]
    student = Checkpoints(work).keep("encoder", lambda: tuning.tune(taught))
    smoothing.smooth(student, [post.text for post in taught], load_tokenizer(MINILM))
    export(student, load_tokenizer(MINILM), output)


@app.command()
def score(
    what: Literal["validation", "test", "forums"],
    data: Path = DATA,
    handraise: Path = REPOSITORY / "bin/handraise",
) -> None:
    """Print the binary's accuracy beside the stock model's, on question sets or real posts."""
    binary, stock = Handraise(handraise.resolve()), scoring.Stock()
    if what == "forums":
        chosen = trials.of_forums(data, binary)
    else:
        chosen = trials.of_questions(data, final=what == "test")
    print(scoring.HEADING)
    for trial in chosen:
        print(scoring.line(trial, stock, binary), flush=True)


app()
