"""Playbooks kept as tables, in a workbook, delimited text or a Word document."""
