"""Having the model read the start of the narrator's prompt before anyone is waiting for it."""

from contextlib import suppress

from narrator.core import EVERYONE
from narrator.llm import Model, ModelError
from narrator.voices.story import Story
from narrator.voices.studio import Prompt, Studio


def is_worthwhile(model: Model) -> bool:
    """Another server may charge for the call, and may keep no cache."""
    return model.status.embedded and model.status.state == "ready"


def rehearse(studio: Studio, story: Story) -> None:
    voice = story.game.voice(story.game.narrator())
    setting = story.setting("gm" if voice == "player" else voice, story.window(EVERYONE, studio.model.context))
    prompt = Prompt("setting", "cues/continue", setting)
    with suppress(ModelError):
        "".join(studio.stream("rehearsal", prompt, seed=0, max_tokens=1, temperature=0))
