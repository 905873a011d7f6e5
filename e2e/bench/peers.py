"""The bare inference loops that Handraise is timed against: no reading, cleaning, storage or reports.

    python peers.py PEER CLEANED.jsonl FOLDER

Each peer is tried once in several ways on a sample, and the fastest is kept in FOLDER with the converted
models. The time is that of tokenising and inference alone, without start-up.
"""

import json
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
SHIPPED = Path(__file__).parents[2] / "models" / "default"
CORES = os.cpu_count() or 1
PIECES = 128


class Tuning(NamedTuple):
    """How many calls run at once, sharing the cores, and how many posts of like length go in each."""

    calls: int
    batch: int


Loop = Callable[[list[str]], None]
Batch = list[list[int]]


def loop_of(tokenizer: Tokenizer, tuning: Tuning, infer: Callable[[Batch], object]) -> Loop:
    def loop(texts: list[str]) -> None:
        rows = sorted((w.ids for e in tokenizer.encode_batch_fast(texts) for w in (e, *e.overflowing)), key=len)
        with ThreadPoolExecutor(tuning.calls) as pool:
            for _ in pool.map(infer, (rows[i : i + tuning.batch] for i in range(0, len(rows), tuning.batch))):
                pass

    return loop


def onnx_loop(graph: Path, tokenizer: Tokenizer, tuning: Tuning, pieces: int) -> Loop:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = CORES // tuning.calls
    session = onnxruntime.InferenceSession(str(graph), options, providers=["CPUExecutionProvider"])
    types = {"tensor(int64)": np.int64, "tensor(int32)": np.int32}
    inputs = {given.name: types[given.type] for given in session.get_inputs()}

    def infer(batch: Batch) -> object:
        ids = np.zeros((len(batch), min(len(batch[-1]), pieces)), np.int64)
        for row, post in zip(ids, batch, strict=True):
            row[: len(post)] = post[:pieces]
        values = {"input_ids": ids, "attention_mask": ids > 0, "token_type_ids": np.zeros_like(ids)}
        return session.run(None, {name: values[name].astype(kind, copy=False) for name, kind in inputs.items()})

    return loop_of(tokenizer, tuning, infer)


def whole(tokenizer: Tokenizer) -> Tokenizer:
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer


def same_graph(_: Path, tuning: Tuning) -> Loop:
    """Handraise's own graph over whole posts, in its own windows."""
    window = json.loads((SHIPPED / "handraise.json").read_text())["window"]
    tokenizer = whole(Tokenizer.from_file(str(SHIPPED / "tokenizer.json")))
    tokenizer.enable_truncation(window)
    return onnx_loop(SHIPPED / "model.onnx", tokenizer, tuning, window)


def minilm_onnxruntime(folder: Path, tuning: Tuning) -> Loop:
    """MiniLM-L6 with fused attention and int8 weights, over the first 128 word pieces."""
    graph = folder / "minilm.int8.onnx"
    if not graph.exists():
        from peer_models import write_onnx

        write_onnx(graph)
    return onnx_loop(graph, whole(Tokenizer.from_pretrained(MINILM)), tuning, PIECES)


def minilm_ctranslate2(folder: Path, tuning: Tuning) -> Loop:
    import ctranslate2

    model = folder / "minilm-ctranslate2"
    if not model.exists():
        ctranslate2.converters.TransformersConverter(MINILM).convert(str(model), quantization="int8")
    encoder = ctranslate2.Encoder(
        str(model), compute_type="int8", inter_threads=tuning.calls, intra_threads=CORES // tuning.calls
    )
    tokenizer = whole(Tokenizer.from_pretrained(MINILM))
    return loop_of(tokenizer, tuning, lambda batch: encoder.forward_batch([post[:PIECES] for post in batch]))


def bert_pipeline(_: Path, tuning: Tuning) -> Loop:
    """What most people would deploy."""
    from transformers import pipeline

    classify = pipeline("text-classification", "google-bert/bert-base-uncased", device="cpu")

    def loop(texts: list[str]) -> None:
        classify(sorted(texts, key=len), batch_size=tuning.batch, truncation=True, max_length=PIECES)

    return loop


def rate(loop: Loop, texts: list[str]) -> float:
    loop(texts[:20])
    start = time.perf_counter()
    loop(texts)
    return len(texts) / (time.perf_counter() - start)


def main(name: str, cleaned: str, folder: str) -> None:
    peers = {
        "same-graph": same_graph,
        "minilm-onnxruntime": minilm_onnxruntime,
        "minilm-ctranslate2": minilm_ctranslate2,
        "bert-pipeline": bert_pipeline,
    }
    build, home = peers[name], Path(folder)
    home.mkdir(parents=True, exist_ok=True)
    texts = [json.loads(line)["text"] for line in Path(cleaned).read_bytes().splitlines()]
    tunings = [Tuning(CORES, 1), Tuning(CORES, 4), Tuning(CORES, 16), Tuning(1, 16)]
    if name == "same-graph":
        # It has no mask for padding, so only one window a call gives its scores.
        tunings = [Tuning(CORES, 1), Tuning(1, 1)]
    if name == "bert-pipeline":
        # All of the posts would take a quarter of an hour.
        texts, tunings = texts[::50], [Tuning(1, 1), Tuning(1, 8)]
    chosen = home / f"{name}.{CORES}.json"
    if not chosen.exists():
        chosen.write_text(json.dumps(max(tunings, key=lambda tuning: rate(build(home, tuning), texts[::8]))))
    tuning = Tuning(*json.loads(chosen.read_text()))
    print(
        json.dumps(
            {"posts_per_second": rate(build(home, tuning), texts), "tuning": f"{tuning.calls} calls of {tuning.batch}"}
        )
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
