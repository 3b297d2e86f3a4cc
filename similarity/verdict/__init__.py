"""Whether two texts mean the same. It reads only the alignment and the conflicts, so all models share it."""
