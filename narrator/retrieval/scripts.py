"""Raised and lowered writing as plain text, in which 10² must not become 102."""

import re

_FIGURES = "0123456789+-−"
_RAISED = str.maketrans(_FIGURES, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_LOWERED = str.maketrans(_FIGURES, "₀₁₂₃₄₅₆₇₈₉₊₋₋")
_LETTERS = re.compile(r"(?!(?:st|nd|rd|th)\b)[A-Za-z]")


def raised(text: str) -> str:
    return f"^{text}" if _LETTERS.match(text) else text.translate(_RAISED)


def lowered(text: str) -> str:
    return text.translate(_LOWERED)
