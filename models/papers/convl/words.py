"""Word vectors from forum text."""

from collections.abc import Sequence

import torch
from gensim.models import Word2Vec
from tokenizers import Regex, Tokenizer, models, normalizers, pre_tokenizers, trainers
from torch import Tensor

PAD, UNKNOWN = "[PAD]", "[UNK]"


def whole_words(texts: Sequence[str]) -> Tokenizer:
    """Return the paper's tokenizer: lower-case words, without punctuation or links."""
    tokenizer = Tokenizer(models.WordLevel(unk_token=UNKNOWN))
    dropped = normalizers.Replace(
        Regex(r"\[(link|image|code|name|email|phone)\]|[^\p{L}\p{N}]"), " "
    )
    tokenizer.normalizer = normalizers.Sequence([normalizers.Lowercase(), dropped])
    tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    trainer = trainers.WordLevelTrainer(  # type: ignore[no-untyped-call]
        min_frequency=3, special_tokens=[PAD, UNKNOWN], show_progress=False
    )
    tokenizer.train_from_iterator(texts, trainer)
    return tokenizer


def word_pieces(texts: Sequence[str], size: int) -> Tokenizer:
    """Return a tokenizer for serving, which keeps punctuation and can spell a word it never saw."""
    tokenizer = Tokenizer(models.WordPiece(unk_token=UNKNOWN))
    tokenizer.normalizer = normalizers.BertNormalizer(lowercase=True)
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    trainer = trainers.WordPieceTrainer(  # type: ignore[no-untyped-call]
        vocab_size=size, limit_alphabet=100, special_tokens=[PAD, UNKNOWN], show_progress=False
    )
    tokenizer.train_from_iterator(texts, trainer)
    return tokenizer


def word2vec(texts: Sequence[str], tokenizer: Tokenizer, width: int, passes: int) -> Tensor:
    """Return a skip-gram vector for each id, with the paper's settings. An unseen id gets zeros."""
    sentences = [encoding.ids for encoding in tokenizer.encode_batch_fast(list(texts))]
    # One worker makes the result repeatable.
    learnt = Word2Vec(
        sentences,
        vector_size=width,
        sg=1,
        window=8,
        negative=25,
        sample=1e-4,
        epochs=passes,
        min_count=1,
        workers=1,
    ).wv
    vectors = torch.zeros(tokenizer.get_vocab_size(), width)
    vectors[learnt.index_to_key] = torch.from_numpy(learnt.vectors)
    return vectors
