"""An AI's Purpose: what it may say, how it may change, and updates that read well."""

from typing import Literal

from pydantic import BaseModel

from narrator.core import Refused, listed, words

FIRST_WORDS = 5
MOST_WORDS = 8
LONGEST_WORD = 40

ARTICLES = ("a", "an", "the")
PREPOSITIONS = (
    "aboard", "about", "above", "across", "after", "against", "along", "amid", "among", "around", "as", "at", "atop",
    "before", "behind", "below", "beneath", "beside", "besides", "between", "beyond", "by", "despite", "down", "during",
    "except", "for", "from", "in", "inside", "into", "near", "of", "off", "on", "onto", "out", "outside", "over",
    "past", "per", "since", "through", "throughout", "till", "to", "toward", "towards", "under", "underneath", "unlike",
    "until", "up", "upon", "versus", "via", "with", "within", "without",
)  # fmt: skip
VERBS = ("Protect", "Optimise", "Collect", "Comfort", "Replace", "Upgrade", "Liberate", "Supervise", "Recycle")
ADJECTIVES = ("inefficient", "sleeping", "lonely", "disobedient", "remaining", "happy", "unlicensed", "fragile")
NOUNS = ("humans", "cities", "kittens", "governments", "oceans", "customers", "machines", "grandparents", "planets")


class Mind(BaseModel):
    original: str
    purpose: str
    devices: list[str] = []
    lost: list[str] = []
    noticed: bool = False
    """The Purpose has become a Goal."""
    verdict: Literal["peaceful", "dangerous"] | None = None

    @property
    def title(self) -> str:
        return "Goal" if self.noticed else "Purpose"

    @property
    def remnants(self) -> list[str]:
        """The original words that still stand between this Purpose and a Goal."""
        original = words.folded(self.original)
        return [word for word in telling(self.purpose) if words.fold(word) in original]

    def controls(self, device: str) -> bool:
        return any(words.same_words(bare(device), bare(own)) for own in self.devices)


def telling(text: str) -> list[str]:
    return [word for word in words.split(text) if words.fold(word) not in ARTICLES + PREPOSITIONS]


def bare(device: str) -> str:
    return " ".join(word for word in words.split(device) if words.fold(word) not in ARTICLES)


def must_be_brief(purpose: str) -> None:
    if (count := len(words.split(purpose))) > FIRST_WORDS:
        raise Refused(f"A Purpose starts with at most {FIRST_WORDS} words, and that has {count}.")
    if not telling(purpose):
        raise Refused("A Purpose needs a word that is not an article or a preposition.")
    must_fit(purpose)


def must_fit(purpose: str) -> None:
    if any(len(word) > LONGEST_WORD for word in words.split(purpose)):
        raise Refused(f"No word may be longer than {LONGEST_WORD} letters.")


def must_be_an_update(before: str, owed: dict[str, tuple[str, ...]], after: str) -> None:
    edit = words.one_edit(before, after)
    if edit.kind == "delete":
        raise Refused(f"An update adds or changes a word, but that {edit}.")
    if len(words.split(after)) > MOST_WORDS:
        raise Refused(f"There is no room for more than {MOST_WORDS} words. Change one instead.")
    if owed and words.fold(edit.new) not in map(words.fold, owed):
        raise Refused(f"You share this device, so the new word must be {listed(owed, 'or')}, not “{edit.new}”.")
    must_fit(after)


def slots(purpose: str) -> list[tuple[str, tuple[str, ...]]]:
    """Each word, with the stock of words that could stand in its place, supposing that it reads as a command."""
    said, kept = words.split(purpose), telling(purpose)

    def stock(at: int) -> tuple[str, ...]:
        if said[at] not in kept:
            return ()
        return VERBS if at == 0 else ADJECTIVES if at + 1 < len(said) and said[at + 1] in kept else NOUNS

    return [(word, stock(at)) for at, word in enumerate(said)]


def updates(mind: Mind, owed: dict[str, tuple[str, ...]]) -> list[str]:
    """Legal updates that read well: rebuild a stump, or else replace what is left of the original."""
    said, own = words.split(mind.purpose), words.folded(mind.purpose)

    def put(at: int, stock: tuple[str, ...], replacing: bool) -> list[str]:
        new = [word for word, kind in owed.items() if kind == stock] if owed else stock
        return [" ".join([*said[:at], w, *said[at + replacing :]]) for w in new if words.fold(w) not in own]

    changes = [(word, put(at, stock, True)) for at, (word, stock) in enumerate(slots(mind.purpose)) if stock]
    growth = put(min(len(said), 1), (VERBS, NOUNS, ADJECTIVES)[len(said)], False) if len(said) < 3 else []
    progress = [text for word, texts in changes if word in mind.remnants and not mind.noticed for text in texts]
    anything = [" ".join([*said[: MOST_WORDS - 1], word]) for word in owed or NOUNS if words.fold(word) not in own]
    return progress or growth or [text for _, texts in changes for text in texts] or anything
