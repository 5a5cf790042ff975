"""The zip, its parts and its limits."""
