"""The `unl` command."""
