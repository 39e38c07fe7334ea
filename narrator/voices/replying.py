"""An AI player's answer to talk, which is no move."""

from dataclasses import replace

from narrator.core.log import Entry, Telling
from narrator.errors import NarratorError
from narrator.voices.character import Character
from narrator.voices.prompting.lore import Lorekeeper
from narrator.voices.prompting.memory import Memory
from narrator.voices.prompting.story import clipped, words_of

SENTENCES = 2
UNFIT = "The answer did not fit, so it was left out."


def reply(character: Character, cued: Entry) -> Telling:
    """To the line before the cue. Its listeners can look behind it, so it draws on nothing that they may not know."""
    prompter, story, listeners = character.prompter, character.story, cued.event.audience
    said = story.log[cued.id - 2]
    if prompter.model.status.state == "off" or said.struck:
        return Telling(stand_in=cued.event.text)
    window = story.window(listeners, prompter.model.context, up_to=said.id)
    recalled = Memory(prompter, story, window).recall(words_of(said))
    lore = Lorekeeper(prompter.lookups, story, window.kept, words_of(said), is_for_a_player=True).sources()
    earlier = replace(window, kept=window.kept[:-1])
    prompt = character.prompt(
        "seat_reply",
        earlier,
        recalled=recalled,
        lore=lore,
        speaker=said.name,
        line=words_of(said),
        hint=clipped(cued.hint),
    )
    seed, hidden = story.seed_for(cued.id, len(cued.others)), story.hidden_from(listeners)
    try:
        words = character.say("reply", prompt, SENTENCES, seed=seed, listeners=listeners, hidden=hidden)
    except NarratorError as error:
        return Telling(stand_in=cued.event.text, problem=str(error))
    return (
        Telling(text=" ".join(words), sources=lore, recalled=recalled)
        if words
        else Telling(stand_in=cued.event.text, problem=UNFIT)
    )
