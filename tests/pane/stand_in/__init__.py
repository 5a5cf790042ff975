"""A stand-in for Word. It holds a real .docx and tracks changes with code of its own."""

from tests.pane.stand_in.host import StandIn

__all__ = ["StandIn"]
