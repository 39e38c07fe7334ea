"""What a reader must know to judge a passage, taken from the game and its log and from nothing of the guard's."""

from collections.abc import Sequence
from itertools import takewhile

from pydantic import BaseModel

from narrator.core import Audience, Outcome, Seat
from narrator.core.log import Entry
from narrator.core.seats import Voice
from narrator.voices.prompting.story import Story

RECENT_PASSAGES = 12
RECENT_FACTS = 4


class Occasion(BaseModel, frozen=True):
    voice: Voice = "player"
    narrating: bool = True
    may_name_rules: bool = False
    players: tuple[str, ...] = ()
    """Those whose words, choices and feelings are not this speaker's to invent."""
    silent: tuple[str, ...] = ()
    """Those of them who have no voice."""
    lines: tuple[tuple[str, str], ...] = ()
    """Who has said or done what, since the last passage."""
    happened: str = ""
    """The rules' own plain sentences for this moment."""
    asked_for: str = ""
    """What the rules asked the speaker to tell."""
    outcomes: tuple[Outcome, ...] = ()
    facts: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()
    limits: tuple[str, ...] = ()
    earlier: tuple[str, ...] = ()


def of_narration(story: Story, cued: Sequence[Entry]) -> Occasion:
    game, last = story.game, cued[-1]
    speaker = last.event.seat or game.narrator()
    heard = [entry for entry in story.heard_by(last.event.audience) if entry.id < last.id]
    untold = [*takewhile(lambda entry: not (entry.telling and entry.telling.shown), reversed(heard))][::-1]
    cues = [entry.event.cue for entry in cued if entry.event.cue]
    others = [seat for seat in game.players if seat != speaker]
    return Occasion(
        voice="gm" if game.voice(speaker) == "player" else game.voice(speaker),
        players=tuple(game.names[seat] for seat in others),
        silent=tuple(game.names[seat] for seat in others if game.voice(seat) == "golem"),
        lines=tuple((e.name, e.event.text) for e in untold if e.event.kind == "say" and e.event.seat != speaker),
        happened=" ".join(entry.event.text for entry in cued),
        asked_for=" ".join(cue.facts for cue in cues),
        outcomes=tuple(cue.outcome for cue in cues if cue.outcome),
        facts=tuple(entry.event.text for entry in heard if entry.event.kind == "fact")[-RECENT_FACTS:],
        hidden=(*story.hidden_from(last.event.audience), *(words for cue in cues for words in cue.never)),
        limits=(*story.lines, *story.veils),
        earlier=tuple(entry.telling.text for entry in heard if entry.telling and entry.telling.text)[-RECENT_PASSAGES:],
    )


def of_a_seat(story: Story, seat: Seat) -> Occasion:
    game = story.game
    return Occasion(
        voice=game.voice(seat),
        narrating=False,
        players=tuple(game.names[other] for other in game.others(seat)),
        hidden=tuple(story.hidden_from((seat,))),
        limits=(*story.lines, *story.veils),
        earlier=tuple(story.said_to((seat,))[-RECENT_PASSAGES:]),
    )


def of_an_answer(story: Story, audience: Audience) -> Occasion:
    return Occasion(narrating=False, may_name_rules=True, hidden=tuple(story.hidden_from(audience)))
