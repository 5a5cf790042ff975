"""What contracts deal with, one data file a topic, and the reader that is trained on them."""

from redliner.topics.topic import TOPICS, Topic

__all__ = ["TOPICS", "Topic"]
