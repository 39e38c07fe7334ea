"""The words that each speech opens with, and examples of how it goes on."""

from dataclasses import dataclass

from narrator.core import Line, Question


@dataclass(frozen=True)
class Prompt:
    """Words that a vampire must begin with."""

    opening: str
    help: str
    endings: tuple[str, ...]

    @property
    def label(self) -> str:
        return f"{self.opening}…"

    @property
    def line(self) -> Line:
        return Line("Your words", [f"{self.opening} {ending}" for ending in self.endings])

    def spoken(self, words: str) -> str:
        return words if words.casefold().startswith(self.opening.casefold()) else f"{self.label} {words}"


MASK = Question("mask", "What mask do you wear?", (
    "Cracked porcelain, with a courtier's small smile.",
    "A wolf's muzzle of boiled leather.",
    "Gold leaf over the death mask of a bishop.",
    "Moth wings, stitched in overlapping rows.",
    "A plague doctor's beak, bleached white.",
    "A bridal veil, stiffened with candle wax.",
))  # fmt: skip
MEMORY = Prompt("I once ruled", "Tell of a decadent power that was yours.", (
    "the opera, and no curtain rose until I had fed.",
    "the salt roads, and took my toll in firstborn sons.",
    "a cathedral, where they queued to kiss my cold ring.",
    "the banks of Florence, and kings begged me for another month.",
    "a hospital, and chose each night who would see the morning.",
    "a winter court where one masquerade lasted forty years.",
))  # fmt: skip
LOSS = Prompt("But now", "Gloat over how time or mortals took that power away.", (
    "they sell tickets to it, and children eat ices on your throne.",
    "a committee of mortals runs it, and far more cruelly.",
    "nettles grow there, and nobody can spell your name.",
    "it is a footnote, and the footnote says that you never existed.",
    "your own servants' grandchildren own every stone.",
))  # fmt: skip
ENVY = Prompt("But I envied it", "Tell how you tried to seize that power. You will both smear your masks red.", (
    "and bought your servants, one throat at a time.",
    "and whispered your resting place to the priests.",
    "and wore your face for a year, signing whatever I pleased.",
))  # fmt: skip
RAGE = Prompt("I have come for you", "Tell how you try to destroy another vampire. One of you will not survive.", (
    "with a stake cut from your own cradle.",
    "and I have taken the shutters from every eastern window.",
    "through three centuries, and I have brought fire.",
))  # fmt: skip
REGRET = Prompt("I never", "Confess a regret. Nobody will answer.", (
    "went back for my sister.",
    "looked at my last sunrise. I thought there would be others.",
    "learned the name of the first one.",
    "wanted the throne, only to be asked to stay.",
))  # fmt: skip
RETORTS = (
    "You strike an empty cloak. I have been behind you since dusk.",
    "I open my arms, and drag you with me towards the dawn.",
    "I made you, and I call back every drop that I gave.",
)
