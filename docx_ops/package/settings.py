"""The document's settings: change tracking, protection and signatures."""

from collections.abc import Iterator

from lxml import etree

from docx_ops.package.names import (
    BEFORE_TRACK_REVISIONS,
    VAL,
    Element,
    W,
    child,
    insert_in_order,
    is_on,
    w,
)
from docx_ops.package.parts import Changes, Package

_TRACK_REVISIONS = w("trackRevisions")
_PROTECTIONS = {
    "readOnly": "is protected against editing",
    "comments": "is protected so that only comments can be added",
    "forms": "is protected so that only its form fields can be filled in",
    "trackedChanges": "has Track Changes locked on",
}


def switch_tracking_on(settings: Element | None, changes: Changes) -> None:
    switch = child(settings, _TRACK_REVISIONS)
    if switch is not None and is_on(switch.get(VAL)):
        return
    root = changes.companion("settings", etree.Element(w("settings"), nsmap={"w": W}))
    if (switch := child(root, _TRACK_REVISIONS)) is None:
        insert_in_order(root, root.makeelement(_TRACK_REVISIONS), BEFORE_TRACK_REVISIONS)
    else:
        switch.attrib.clear()


def notices(package: Package, settings: Element | None) -> Iterator[str]:
    protection = child(settings, w("documentProtection"))
    enforced = protection is not None and is_on(protection.get(w("enforcement"), "0"))
    if (
        protection is not None
        and enforced
        and (state := _PROTECTIONS.get(protection.get(w("edit"), "")))
    ):
        yield (
            f"This document {state}. The redline keeps that protection, which must be lifted in"
            " Word before changes can be accepted or rejected."
        )
    if child(settings, w("writeProtection")) is not None:
        yield "This document is set to open as read-only, and so is the redline."
    anonymous = child(settings, w("removePersonalInformation"))
    if anonymous is not None and is_on(anonymous.get(VAL)):
        yield (
            "This document is set to remove personal information, so Word will put “Author” in"
            " place of the names on changes and comments when it is saved. To keep them, choose"
            " “Allow this information to be saved in your file” under File > Info."
        )
    if any(relationship.kind == "origin" for relationship in package.relationships("")):
        yield (
            "This document is digitally signed. The redline keeps the signature, but Word will"
            " show it as invalid, as it does after any change."
        )
