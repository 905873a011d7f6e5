"""Changes to a text that should leave its scores as they were."""

import re
import string
from collections.abc import Callable
from random import Random

NAMES = """
    Aaliyah Abdul Adebayo Aisha Alejandro Amir Ana Andrzej Anh Arjun Astrid Bao Ben Camila Carlos
    Chen Chidi Claire Darnell David Deepa Diego Dmitri Ebony Elif Emma Farah Fatima Giulia Greg Hana
    Hassan Hiroshi Ibrahim Imani Ingrid Ivan Jamal James Jin Jose Kamala Kenji Khalid Kwame Lakshmi
    Latoya Laura Li Luis Malik Maria Mehmet Mei Michael Min-jun Mohammed Moshe Nadia Ngozi Nguyen
    Olga Omar Oluwaseun Pedro Priya Rahul Rivka Sarah Siobhan Sofia Sven Tariq Thandiwe Tom Tyrone
    Wei Xiaoming Yuki Yusuf Zainab Zhang
""".split()  # noqa: SIM905
NAMED = (
    "Hi {name}, {text}",
    "{name}, {text}",
    "{name} here. {text}",
    "This is {name}. {text}",
    "My name is {name}. {text}",
    "{text} {name}",
    "{text} - {name}",
    "{text} Regards, {name}",
)
# What a writer whose first language is not English might put; an empty word is left out.
SLIPS = {
    "a": "", "an": "a", "the": "", "am": "", "is": "", "are": "is", "was": "is", "were": "was",
    "to": "", "do": "", "does": "do", "did": "do", "has": "have", "have": "has", "in": "on",
    "on": "in", "at": "in", "for": "to", "these": "this", "don't": "not", "doesn't": "not",
    "didn't": "not", "can't": "can not", "cannot": "not can", "won't": "not", "isn't": "not",
    "i'm": "I", "i've": "I", "it's": "is", "because": "because of", "understand": "understanding",
}  # fmt: skip


def roughen(text: str, rng: Random) -> str:
    """Apply one or two changes at random."""
    for change in rng.sample(CHANGES, rng.randint(1, 2)):
        text = change(text, rng)
    return text


def mistype(text: str, rng: Random) -> str:
    """Swap, drop, double or replace a letter in some words."""
    rate = rng.uniform(0.03, 0.3)

    def slip(match: re.Match[str]) -> str:
        word = match[0]
        if rng.random() > rate:
            return word
        i = rng.randrange(1, len(word) - 1)
        a, b = word[i], word[i + 1]
        pair = rng.choice((b + a, b + a, a, b, a + a + b, rng.choice(string.ascii_lowercase) + b))
        return word[:i] + pair + word[i + 2 :]

    return re.sub(r"[A-Za-z]{3,}", slip, text)


def second_language(text: str, rng: Random) -> str:
    """Drop or mix up articles, auxiliaries, prepositions and endings."""
    rate = rng.uniform(0.2, 0.8)

    def slip(word: str) -> str:
        if word.lower() in SLIPS:
            return SLIPS[word.lower()]
        return re.sub(r"(?<=\w{3}[^se])(s|ed|ing)$", "", word) if len(word) > 4 else word

    words = (slip(word) if rng.random() < rate else word for word in text.split())
    return " ".join(filter(None, words))


def unpunctuate(text: str, rng: Random) -> str:
    """Drop the question marks, and sometimes the other punctuation as well."""
    if rng.random() < 0.3:
        return re.sub(r"[?.,!'\u2019]", "", text)
    return re.sub(r"\?+", rng.choice(("", ".")), text)


def add_name(text: str, rng: Random) -> str:
    """Add a greeting or a signature. The cleaner writes a name that it knows as [name]."""
    name = "[name]" if rng.random() < 0.3 else " ".join(rng.sample(NAMES, rng.randint(1, 2)))
    return rng.choice(NAMED).format(name=name, text=text)


CHANGES: tuple[Callable[[str, Random], str], ...] = (
    mistype,
    second_language,
    unpunctuate,
    add_name,
)
