"""What a passage puts in the heroes' hands, and what it takes from them."""

import re
from collections.abc import Iterator

from narrator.core import Seat
from narrator.story import beings, belongings, handling, phrases, sightings
from narrator.story.stage import Note, Stage
from narrator.voices.persons import naming
from narrator.voices.sentences import unquoted
from narrator.voices.stagehand.reading import Reader, telling_of

_TAKES = (
    r"\b(?:tak(?:e|es|ing)\b|took|grab|pocket|pick\w*(?: \w+){0,3} up|snatch|seiz|steal|stol|scoop|tuck|stow"
    r"|buy|bought|retriev|receiv|accept|comes? away|wrench|fish\w* out|recover|collect|keep|catch|caught"
    r"|pr[yi]\w* (?:\w+ ){0,3}free)"
)
_GIVES = r"\b(?:hands|gives|gave|tosses|slips|presses|passes|lends)\b"
_GOES = re.compile(
    r"\b(?:los[et]|snap|br[eo]ak|broke|shatter|smash|take[sn]|took|snatche[sd]|seize[sd]|steals|stol|giv|gave|gone"
    r"|hands? (?:over|it|him|her|them|the|your|[A-Z])|s[ia]nk"
    r"|torn|tear|rip|burn|swept|vanish|thr[eo]w|toss|confiscat|crumbl|pockets"
    r"|(?:drop|f[ae]ll|slip|tumbl|clatter|fl[iy])\w* (?:\w+ ){0,5}(?:into|through|over\w*|down the|away)\b)"
)
"""What only falls to the floor can be picked up."""
_HANDS_OVER = re.compile(r"\b(?:[Yy]ou|I) (?:hand|give|offer|pay|toss|drop|throw|slip)\b((?:(?!, (?:and|the) )[^.;])*)")
CHANGES_HANDS = re.compile(f"{_TAKES}|{_GIVES}|{_GOES.pattern}")


def gains_and_losses(reader: Reader, stage: Stage) -> list[Note]:
    got = [*_got(reader, stage)]
    return [*got, *_overlooked(reader, stage.after(got)), *_lost(reader, stage)]


def _got(reader: Reader, stage: Stage) -> Iterator[Note]:
    passage = reader.passage
    told, hero = passage.deeds, naming(["You", "you", "your", "I", *reader.story.players])
    gets = re.compile(rf"{hero}.*{_TAKES}|{_GIVES}.*{hero}|\byours\b")
    # "A key lies there. You take it" is read as one sentence.
    gains = telling_of(gets, re.sub(r"[.!?] (?=[^.!?]*\b(?:it|them)\b)", "; ", told))
    for name in reader.names("got", "" if passage.failed else gains):
        known = stage.find("thing", name)
        handed_over = " ".join([*_HANDS_OVER.findall(told), handling.parted_with(passage.line)])
        is_scenery = handling.is_only_near(passage.line, name) and not phrases.names(gains, name)
        if is_scenery or phrases.names(handed_over, name) or not belongings.could_be_picked_up(name):
            continue
        if not (known or stage.find("person", name) or stage.find("place", name)):
            yield Note.of("thing", name, standing="here", holder=_holder(name, reader))
        elif known and known.is_gone:
            yield known.changed(standing="here")


def _overlooked(reader: Reader, stage: Stage) -> Iterator[Note]:
    """What the wording shows that the hero has, whatever the model says. A line cannot conjure a thing up."""
    passage = reader.passage
    own = filter(belongings.could_be_picked_up, handling.own_things(passage.line, passage.heroes))
    used = (name for name in handling.gear_used(passage.line) if phrases.names(passage.known, name))
    found = sightings.found_by(unquoted(passage.text), naming(["You", *reader.story.players]))
    gained = [] if passage.failed else [*sightings.given(passage.text), *found]
    for name in [*own, *used, *(each for each in gained if not stage.is_sought(each))]:
        is_listed = any(phrases.head_of(name) == phrases.head_of(note.name) for note in stage.notes.values())
        is_listed = is_listed or any(phrases.is_in(phrases.head_of(name), note.name) for note in stage.all("thing"))
        if not (is_listed or stage.find("thing", name) or beings.is_alive(name)):
            yield (note := Note.of("thing", name, standing="here", holder=passage.seat))
            stage = stage.after([note])


def _lost(reader: Reader, stage: Stage) -> Iterator[Note]:
    passage = reader.passage
    told = passage.deeds
    others = naming(each.split()[-1] for each in (note.name for note in stage.present))
    carried = [note.name for note in stage.all("thing") if note not in stage.convoy]
    given_up = [
        name for name in carried if sightings.is_taken(told, name, others) or sightings.is_destroyed(told, name)
    ]
    losses = telling_of(_GOES, re.sub(r", (?:and|but) (?=[Yy]ou (?:fall|slip|tumble)\b)", ". ", told))
    is_at_stake = any(phrases.names(losses, note.name) for note in stage.all("thing"))
    for name in [*reader.names("lost", losses if is_at_stake else ""), *given_up]:
        is_needed = stage.is_sought(name) and not passage.by_person
        if (known := stage.find("thing", name)) and not (known.is_gone or is_needed):
            yield known.changed(standing="gone")


def _holder(thing: str, reader: Reader) -> Seat | None:
    game, sentences = reader.story.game, phrases.sentences_of(reader.passage.text)
    about = next((each for each in sentences if phrases.names(each, thing)), "")
    return next((seat for seat in game.players if phrases.is_in(game.names[seat], about)), reader.passage.seat)
