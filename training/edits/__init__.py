"""Seeded edits of sentences that keep their meaning or change it. The labels are the rules', so model-labelled."""
