"""A crawler in brief: publish a forum's posts to Handraise through Kafka.

    python crawler.py 127.0.0.1:9092 [TOPIC]

Replace `posts` with calls to your forum. Publishing a post twice does no harm, so after
a crash, start again from a point that you are sure was published.
"""

import json
import sys
from collections.abc import Iterator
from datetime import UTC, datetime

from confluent_kafka import KafkaError, Message, Producer


def posts() -> Iterator[dict[str, object]]:
    """Yield each post as it now stands; give an edit a later `updated_at`."""
    now = datetime.now(UTC).isoformat()
    thread = {"course": "stats101", "thread": "t900", "created_at": now}
    yield thread | {
        "id": "p900",
        "author": {"id": "u9", "name": "Sam"},
        "body": "The quiz will not load and it closes in an hour. Please help!",
        "url": "https://forum.example.edu/stats101/t/900",
    }
    yield thread | {
        "id": "p901",
        "parent": "p900",
        "author": {"id": "u1", "name": "Ruth", "role": "staff"},
        "body": "It is fixed, and the deadline has moved to tomorrow.",
    }


def main(brokers: str, topic: str = "posts.raw") -> None:
    failures: list[KafkaError] = []

    def delivered(error: KafkaError | None, _: Message) -> None:
        if error:
            failures.append(error)

    producer = Producer({"bootstrap.servers": brokers, "enable.idempotence": True, "compression.type": "zstd"})
    for post in posts():
        producer.produce(topic, json.dumps(post), key=f"{post['course']}/{post['id']}", on_delivery=delivered)
        producer.poll(0)
    if producer.flush(30) or failures:
        sys.exit(f"not every post was published: {failures or 'the broker did not answer'}")


if __name__ == "__main__":
    main(*sys.argv[1:])
