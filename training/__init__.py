"""Rebuilds every packaged data file from its sources."""
