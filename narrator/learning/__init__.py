"""Learning a game from its text: parsers, closed questions, assembly, and a trial by random play."""

from collections.abc import Callable

from narrator.learning.form import add_spares
from narrator.learning.learned import Learned
from narrator.learning.parsers import understood
from narrator.learning.questions import Questioner
from narrator.learning.text import GameText
from narrator.learning.trial import repaired
from narrator.voices.prompting.prompter import Prompter

__all__ = ["GameText", "Learned", "learn"]


def learn(
    text: GameText, prompter: Prompter | None = None, progress: Callable[[str], object] = lambda news: None
) -> Learned:
    """Its game always loads, plays and ends. With no model, whatever is in doubt is left to be judged."""
    progress("Reading the rules")
    questioner = Questioner(text, prompter, progress)
    outline = understood(questioner)
    progress("Playing random games, to check that they end")
    trial, repairs = repaired(outline, text, progress)
    add_spares(outline)
    return Learned(text, outline, trial, repairs, questioner.asked, questioner.problem)
