"""From edits to tracked changes: placing them, formatting new words, and writing them."""
