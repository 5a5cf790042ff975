"""What a review hands over: the downloads for the other side, and the internal report."""

from redliner.report.downloads import Download, WithheldError, download
from redliner.report.page import report_html
from redliner.report.record import read_report, report_json

__all__ = ["Download", "WithheldError", "download", "read_report", "report_html", "report_json"]
