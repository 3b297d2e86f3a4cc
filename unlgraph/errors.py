"""The base of every error that a user can cause."""


class UNLError(Exception):
    """Bad input, a bad file or a missing model. The message names the cause."""
