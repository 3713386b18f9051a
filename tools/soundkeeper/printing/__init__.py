"""Printable cards and table guides, as PDFs."""
