"""Search and deduplication: candidates by vector, then the full comparison."""
