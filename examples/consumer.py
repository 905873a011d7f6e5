"""An analyst's consumer in brief: read the labelled stream and count urgent posts by course and topic.

python consumer.py 127.0.0.1:9092 [TOPIC]
"""

import json
import sys
import uuid
from collections import Counter
from typing import Any

from confluent_kafka import Consumer, KafkaError, KafkaException


def read(brokers: str, topic: str) -> list[dict[str, Any]]:
    """Return each post as it now stands: the last message of a key replaces those before it."""
    consumer = Consumer(
        {
            "bootstrap.servers": brokers,
            "group.id": f"analyst-{uuid.uuid4()}",
            "auto.offset.reset": "earliest",
            "enable.auto.commit": False,
            "enable.partition.eof": True,
        }
    )
    unfinished = set(consumer.list_topics(topic, timeout=30).topics[topic].partitions)
    consumer.subscribe([topic])
    latest: dict[bytes | None, bytes | None] = {}
    while unfinished:
        if (message := consumer.poll(1)) is None:
            continue
        if (error := message.error()) is None:
            latest[message.key()] = message.value()
        elif error.code() == KafkaError._PARTITION_EOF:
            unfinished.discard(message.partition())
        else:
            raise KafkaException(error)
    consumer.close()
    # No value means that the post was erased: drop your copy too.
    posts = (json.loads(value) for value in latest.values() if value)
    return [post for post in posts if not post["deleted"]]


def main(brokers: str, topic: str = "posts.labeled") -> None:
    urgent = (
        post for post in read(brokers, topic) if post["role"] == "learner" and post.get("urgency", {}).get("urgent")
    )
    counts = Counter((post["course"], post.get("topic", {}).get("name")) for post in urgent)
    for (course, name), count in counts.most_common():
        print(json.dumps({"course": course, "topic": name, "urgent": count}))


if __name__ == "__main__":
    main(*sys.argv[1:])
