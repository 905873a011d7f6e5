"""One run of the paper's method, from source courses to a target, kept once it is done."""

from dataclasses import dataclass
from typing import NamedTuple

from papers.binary import Example
from papers.convl import words
from papers.convl.network import Kind, Network, Shape
from papers.convl.transfer import Learner, share
from papers.forums import Forums
from trainer.checkpoints import Checkpoints

# The three courses with the most rated posts. The paper's third, StatLearning, has too few, and
# this statistics course has much the same class shares.
COURSES = {
    "Edu": "Education/EDUC115N/How_to_Learn_Math",
    "Med": "Medicine/SciWrite/Fall2013",
    "Stat": "Medicine/HRP258/Statistics_in_Medicine",
}
SOURCE_SHARE = 0.9


@dataclass(frozen=True)
class Size:
    """A network's shape, and how long each stage trains."""

    shape: Shape
    source_epochs: int
    target_epochs: int = 50
    word2vec_passes: int = 15


SIZES = {
    "paper": Size(Shape(window=500, embedding=200, filters=250, hidden=100), source_epochs=3),
    # Our courses are about a sixth of the paper's, so 15 epochs make nearly the updates of its 3.
    "small": Size(Shape(window=128, embedding=48, filters=48, hidden=32), source_epochs=15),
}


class Method(NamedTuple):
    """How a network is trained. With no share of the target, there is no transfer."""

    kind: Kind = "ConvL"
    target_share: float = 0.1
    frozen: int = 1
    source_epochs: int | None = None


def of_course(posts: list[Example], course: str) -> list[Example]:
    """Return the posts of one of COURSES."""
    return [post for post in posts if post.course == COURSES[course]]


class Study:
    """Trains on the training file and scores on the test file."""

    def __init__(self, forums: Forums, size: Size, checkpoints: Checkpoints) -> None:
        self.forums, self.size, self.checkpoints = forums, size, checkpoints
        self.tokenizer = checkpoints.keep("words", lambda: words.whole_words(forums.texts))
        self.vectors = checkpoints.keep(
            "word2vec",
            lambda: words.word2vec(
                forums.texts, self.tokenizer, size.shape.embedding, size.word2vec_passes
            ),
        )

    def accuracy(self, task: str, sources: tuple[str, ...], target: str, method: Method) -> float:
        """Return the accuracy on the target's test posts."""
        learner = Learner(task, self.size.shape, self.tokenizer, self.vectors)
        epochs = method.source_epochs or self.size.source_epochs
        name = f"{task}-{method.kind}-{'+'.join(sources)}-{epochs}"

        def train() -> Network:
            posts = [post for source in sources for post in of_course(self.forums.train, source)]
            return learner.train(method.kind, share(posts, SOURCE_SHARE), epochs)

        def score() -> float:
            network = self.checkpoints.keep(name, train)
            if method.target_share:
                posts = share(of_course(self.forums.train, target), method.target_share)
                network = learner.transfer(network, posts, self.size.target_epochs, method.frozen)
            return learner.accuracy(network, of_course(self.forums.test, target))

        return self.checkpoints.keep(
            f"{name}-{target}-{method.target_share}-{method.frozen}", score
        )
