"""Making a plain .docx of a template or a macro-enabled file."""

from docx_ops.package.names import detach
from docx_ops.package.parts import CONTENT_TYPES, Changes, Package

_DOCX = "application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"
_OTHER_TYPES = (
    "application/vnd.ms-word.document.macroenabled.main+xml",
    "application/vnd.ms-word.template.macroenabledtemplate.main+xml",
    "application/vnd.openxmlformats-officedocument.wordprocessingml.template.main+xml",
)
_MACRO_PARTS = ("vbaProject", "keyMapCustomizations")
_MACRO_TYPE = "application/vnd.ms-office.vbaproject"


def without_macros(package: Package) -> Changes:
    """Word refuses to open a file whose content type does not go with its extension."""
    changes = Changes(package)
    declared = (entry.get("ContentType", "").lower() for entry in package.tree(CONTENT_TYPES))
    if not any(kind in _OTHER_TYPES for kind in declared):
        return changes
    macros = package.related(*_MACRO_PARTS)
    changes.remove([*macros, *(r.target for name in macros for r in package.relationships(name))])
    for entry in list(changes.edit(CONTENT_TYPES)):
        kind = entry.get("ContentType", "").lower()
        if kind in _OTHER_TYPES:
            entry.set("ContentType", _DOCX)
        elif kind == _MACRO_TYPE:
            detach(entry)
    return changes
