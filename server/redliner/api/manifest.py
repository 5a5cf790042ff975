"""The manifest that tells Word where the task pane is and puts "Redline" on the ribbon."""

import uuid
from importlib.metadata import version
from importlib.resources import files

import regex as re
from jinja2 import Template

from redliner.errors import RedlinerError

_ORIGIN = re.compile(
    r"""
    https?://
    ( [\w.-]+ | \[ [0-9a-f:]+ \] )  # a name, or an IPv6 address
    ( :\d{1,5} )?
    """,
    re.VERBOSE,
)


def manifest(address: str) -> str:
    """The manifest for the server at this address.

    The add-in's id follows from the address, so that a team's server and one's own can both be
    installed, and a manifest made again updates the add-in instead of adding a second.
    """
    origin = address.strip().rstrip("/").lower()
    if not _ORIGIN.fullmatch(origin):
        raise RedlinerError(
            f"“{address}” is not a server's address. Give one with no path, "
            "such as https://redliner.example.com."
        )
    source = files("redliner.api").joinpath("manifest.xml.j2").read_text(encoding="utf-8")
    template: Template = Template(source, autoescape=True, keep_trailing_newline=True)
    return template.render(
        address=origin, id=uuid.uuid5(uuid.NAMESPACE_URL, origin), version=_version()
    )


def _version() -> str:
    """Microsoft 365 takes an update only if this rises, and nothing below 1: 0.2.1 is 1.0.2.1."""
    numbers = re.split(r"[^\d.]", version("redliner"))[0].strip(".").split(".")
    return ".".join(["1", *numbers, "0", "0"][:4])
