"""The one exception that the ways in show to a person instead of a traceback."""


class RedlinerError(Exception):
    """Something the user can put right. The message is a plain sentence that names the cause."""
