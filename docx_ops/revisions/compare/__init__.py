"""Comparing two drafts."""
