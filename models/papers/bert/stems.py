"""The paper's preprocessing. pkg/scoring does the same for a model whose config asks for it."""

import re

import snowballstemmer

CONFIG_KEY = "handraise_stems"


def stems(text: str) -> str:
    """Return the Porter stems of a text's words, without case, digits or punctuation."""
    return " ".join(snowballstemmer.stemmer("porter").stemWords(re.findall("[a-z]+", text.lower())))
