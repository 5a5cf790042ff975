"""Tracked changes that exist: listing, accepting, rejecting and proving them."""
