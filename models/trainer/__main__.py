"""Train a Handraise model and write its folder."""

import argparse
import hashlib
import logging
import subprocess
import sys
from pathlib import Path

from trainer import posts
from trainer.batches import load_tokenizer
from trainer.checkpoints import Checkpoints
from trainer.export import export
from trainer.recipes import RECIPES
from trainer.training import train

REPOSITORY = Path(__file__).parents[2]


def parse() -> argparse.Namespace:
    """Read the command line."""
    parser = argparse.ArgumentParser(prog="python -m trainer", description=__doc__)
    add = parser.add_argument
    add("files", nargs="*", type=Path, help="your own posts, in any format that handraise reads")
    add("--output", type=Path, required=True, help="the model folder to write")
    add("--recipe", choices=RECIPES, default="distilled", help="default: distilled, as shipped")
    add("--data", type=Path, default=REPOSITORY / "../shared/data", help="the public data sets")
    add("--no-public-data", action="store_true", help="use only your posts and the invented ones")
    add("--handraise", type=Path, default=REPOSITORY / "bin/handraise", help="cleans the text")
    add("--work", type=Path, default=REPOSITORY / "build/training", help="holds the checkpoints")
    add("--jobs", type=int, default=1, help="teachers trained at once, sharing the cores")
    arguments = parser.parse_args()
    if not arguments.handraise.is_file():
        parser.error(f"{arguments.handraise} is missing: run make build, or give --handraise")
    if not arguments.no_public_data and not arguments.data.is_dir():
        parser.error(f"{arguments.data} is missing: give --data or --no-public-data")
    return arguments


def main() -> None:
    """Run the command."""
    arguments = parse()
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("trainer").setLevel(logging.INFO)
    recipe = RECIPES[arguments.recipe]
    public = None if arguments.no_public_data else arguments.data
    try:
        gathered = posts.gather(
            [str(arguments.handraise.resolve()), "clean"], public, arguments.files
        )
    except subprocess.CalledProcessError as error:
        sys.exit(f"cleaning {error.cmd[-1]}: handraise refused it")
    # Checkpoints are filed by what they were made from, so changed labels never meet old ones.
    run = hashlib.sha256(repr((recipe, gathered)).encode()).hexdigest()[:12]
    student, scale = train(recipe, gathered, Checkpoints(arguments.work / run), arguments.jobs)
    export(student, load_tokenizer(recipe.encoder), scale, arguments.output)


if __name__ == "__main__":
    main()
