"""Aligns the concepts and relations of two graphs."""
