"""The inspector: a local page, and JSON endpoints for other programs."""
