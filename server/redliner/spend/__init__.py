"""What model calls cost, and the ceilings on it."""
