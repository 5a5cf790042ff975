"""Edits in the contract's own style: swapping a value, striking a clause, adding one."""
