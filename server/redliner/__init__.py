"""Redliner checks a contract against a playbook and writes real tracked changes."""
