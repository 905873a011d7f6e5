"""The paper's text expansion: WordNet synonyms of half the content words, at random places."""

import random
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

type Synonyms = Mapping[str, Sequence[str]]


def read_wordnet(folder: Path) -> Synonyms:
    """Return each word's synonyms, over all its senses, from WordNet's data files."""
    found: defaultdict[str, set[str]] = defaultdict(set)
    for part in ("noun", "verb", "adj", "adv"):
        for line in (folder / f"data.{part}").read_text(encoding="latin-1").lower().splitlines():
            if line.startswith(" "):  # the licence
                continue
            fields = line.split()
            lemmas = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
            synset = {lemma.partition("(")[0].replace("_", " ") for lemma in lemmas}
            for word in synset:
                found[word] |= synset - {word}
    return {word: sorted(others) for word, others in found.items() if others}


def expand(text: str, synonyms: Synonyms) -> str:
    """Lengthen a question. The same text is always expanded in the same way."""
    chance = random.Random(text)
    words = text.split()
    content = [
        w for w in re.findall(r"[a-z]+", text.lower()) if w not in ENGLISH_STOP_WORDS and len(w) > 1
    ]
    for core in chance.sample(content, (len(content) + 1) // 2):
        if others := synonyms.get(core) or synonyms.get(core.removesuffix("s")):
            words.insert(chance.randint(0, len(words)), chance.choice(others))
    return " ".join(words)
