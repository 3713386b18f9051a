"""Keeps the catalogues up to date, and checks them. docs/languages.md says how."""
