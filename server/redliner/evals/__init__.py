"""Measure an engine on labelled contracts, through the same review that users run."""
