"""Trying a playbook's points on clauses, and improving them from the team's own deals."""
