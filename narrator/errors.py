"""The root of every error that is written to be read by a user."""


class NarratorError(Exception):
    """Something went wrong, and the message alone says what and how to mend it."""
