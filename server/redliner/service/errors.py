"""Refusals that are not about the input itself, so that HTTP can give each its own status."""

from redliner.errors import RedlinerError


class NotFoundError(RedlinerError):
    """It does not exist, or it is somebody else's: the two are never told apart."""


class NotAllowedError(RedlinerError):
    """The user can see it, but may not change it."""


class WrongStateError(RedlinerError):
    """It cannot be done to the thing as it now stands."""


class TooManyError(RedlinerError):
    """The user has too much waiting already."""
