"""Having the model read the start of the narrator's and the judge's prompts before anyone is waiting for it."""

from contextlib import suppress

from narrator.core import EVERYONE
from narrator.llm import Model, ModelError
from narrator.voices.guard.judge import Judge
from narrator.voices.persons import ANYONE
from narrator.voices.prompting.prompter import Prompt, Prompter
from narrator.voices.prompting.story import Story


def is_worthwhile(model: Model) -> bool:
    """Another server may charge for the call, and may keep no cache."""
    return model.status.embedded and model.status.state == "ready"


def rehearse(prompter: Prompter, story: Story) -> None:
    voice = story.game.voice(story.game.narrator())
    setting = story.setting("gm" if voice == "player" else voice, story.window(EVERYONE, prompter.model.context))
    prompt, judge = Prompt("narrator", "cues/continue", setting), Judge(prompter, "rehearsal")
    with suppress(ModelError):
        "".join(prompter.stream("rehearsal", prompt, seed=0, max_tokens=1, temperature=0))
        judge.acts_for_a_player("" if len(story.players) == 1 else ANYONE)
        judge.worked("", "")
