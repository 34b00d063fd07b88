"""Printable exercises in tracing a search by hand."""
