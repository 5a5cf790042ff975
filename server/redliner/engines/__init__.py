"""What reads a contract for a review: the offline engine, Claude, or a local model."""
