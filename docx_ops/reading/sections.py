"""Which headers and footers some page shows."""

from docx_ops.package.names import SECT_PR, VAL, Element, child, is_on, tags, w

_REFERENCES = tags("headerReference footerReference")


def shown_margins(body: Element, settings: Element | None) -> set[str]:
    """Their relationship ids. A section takes over those of the one before that it does not set."""
    shown: set[str] = set()
    current: dict[tuple[object, str], str] = {}
    for section in body.iter(SECT_PR):
        for reference in section.iterchildren(*_REFERENCES):
            # Found by its local name, since ISO Strict has another namespace for it.
            target = [found for name, found in reference.items() if name.endswith("}id")]
            current[reference.tag, reference.get(w("type"), "default")] = "".join(target)
        switches = {
            "first": child(section, w("titlePg")),
            "even": child(settings, w("evenAndOddHeaders")),
        }
        on = {
            kind
            for kind, switch in switches.items()
            if switch is not None and is_on(switch.get(VAL))
        }
        shown.update(target for (_, kind), target in current.items() if kind in on | {"default"})
    return shown
