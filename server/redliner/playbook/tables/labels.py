"""Words that an exported workbook holds, and by which an import knows it again."""

NAME_LABEL = "Playbook name"
SIDE_LABEL = "We act for"
NOTE_PREFIX = "Internal: "
NO_TOPIC = "none"
