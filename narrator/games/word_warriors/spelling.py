"""Strengths, and the words that they are made from."""

from pydantic import BaseModel

from narrator.core import Refused, dictionary, listed, words
from narrator.core.dictionary import PARTS, Page, Part

LONGEST_DROP = 15
BOASTS: dict[Part, str] = {"adjective": "I am", "verb": "I can", "noun": "I have"}
MARKERS: dict[str, Part] = {"be": "adjective", "to": "verb", "a": "noun", "an": "noun", "the": "noun"}


class Strength(BaseModel):
    part: Part
    word: str

    def __str__(self) -> str:
        article = ("an " if self.word[0] in "aeiou" else "a ") if self.part == "noun" else ""
        return f"{BOASTS[self.part]} {article}{self.word}"


def entries(page: Page) -> list[str]:
    return sorted({word for part in PARTS for word in page[part]})


def must_be_one_word(word: str) -> None:
    letters = words.letters(word)
    if len(words.split(word)) != 1 or not (letters.isascii() and letters.isalpha()) or len(letters) > LONGEST_DROP:
        raise Refused(f"Drop one word, of at most {LONGEST_DROP} letters from A to Z.")


def strength_of(text: str) -> tuple[str, Strength]:
    """The word to be spelled, and the Strength that it gives. "To duck" is a verb, and "a duck" a noun."""
    match words.folded(text):
        case [word]:
            part = None
        case [marker, word] if marker in MARKERS:
            part = MARKERS[marker]
        case ["i", "spell", *rest] if rest and rest[0] != "i":
            return strength_of(" ".join(rest))
        case _:
            raise Refused("Spell one word.")
    senses = dictionary.senses(word)
    if not senses:
        raise Refused(f"“{word}” is not an adjective, verb or noun in the dictionary.")
    part = part or next(iter(senses))
    if part not in senses:
        raise Refused(f"The dictionary has no {part} “{word}”, only the {listed(senses)}.")
    return word, Strength(part=part, word=senses[part])
