"""The director at a table: what it is told of each cue, and entering what it decides."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from hashlib import blake2b
from itertools import takewhile
from random import Random
from typing import Any

from narrator.core import EVERYONE, Adventure, Offer, Outcome, Seat, words
from narrator.core.chance import Seeded
from narrator.core.events import Turn
from narrator.core.log import Entry, Log
from narrator.story import pacing
from narrator.story.conjugation import as_if_by_them
from narrator.story.doubts import doubts_in
from narrator.story.moments import Doubt, Moment, Past
from narrator.story.script import Script
from narrator.story.situation import Situation
from narrator.story.slots import Ground
from narrator.story.stage import Note, Stage
from narrator.table.state import kits, moves, staging
from narrator.table.state.table import Table

LOOKS_BACK = 40
"""The entries before a cue among which its line is sought."""
REMEMBERS = 60
"""The passages whose beats are not repeated."""


def doubts(table: Table, cued: Sequence[Entry]) -> list[tuple[int, Doubt, str]]:
    """What only a judge could say of the lines behind these cues: the cue, the doubt and the line."""
    adventure = staging.adventure_of(table)
    answering = (entry for entry in cued if entry.posted or (entry.event.cue and entry.event.cue.outcome == "success"))
    undirected = (entry for entry in answering if entry.beats is None and not entry.others)
    situations = ((entry.id, _situation(table, adventure, entry)) for entry in undirected if adventure)
    return [(at, doubt, now.script.ground.line) for at, now in situations if now for doubt in doubts_in(now)]


def direct(
    table: Table,
    cued: Sequence[Entry],
    is_allowed: Callable[[str], bool],
    worded: Callable[[str], str],
    upheld: Collection[tuple[int, Doubt]] = (),
) -> list[Entry]:
    """Give these cues their beats, unless they have had them, and change the stage to match."""
    adventure = staging.adventure_of(table)
    for entry in cued:
        if adventure and entry.beats is None and not entry.others:
            judged = [doubt for at, doubt in upheld if at == entry.id]
            if now := _situation(table, adventure, entry, judged, is_allowed=is_allowed, worded=worded):
                _enter(table, entry, now, _cuts(table, adventure, entry))
            else:
                leave_undirected(table, [entry])
    return [table.entry(entry.id) for entry in cued]


def suggestions(table: Table, cued: Sequence[Entry]) -> list[str]:
    """What the director would add, for a person who is to tell these cues. The stage follows what they do tell."""
    adventure = staging.adventure_of(table)
    situations = [*filter(None, (_situation(table, adventure, entry) for entry in cued if adventure))]
    for now in situations:
        pacing.direct(now, may_cut_to=())
    return [beat.text for now in situations for beat in now.script.beats if beat.text]


def leave_undirected(table: Table, cued: Sequence[Entry]) -> None:
    if staging.adventure_of(table):
        table.commit(logged=[entry.model_copy(update={"beats": ()}) for entry in cued if entry.beats is None])


def line_behind(table: Table, cued: Entry) -> Entry | None:
    """The talk that a cue answers, or the deed that it settles."""
    before, players = table.log[max(0, cued.id - 1 - LOOKS_BACK) : cued.id - 1][::-1], table.match.game.players
    said = [each for each in before if each.event.kind == "say" and each.event.seat in players and not each.struck]
    if cued.posted:
        return next((each for each in said if each.id == cued.id - 1), None)
    if cued.event.cue is None or cued.event.cue.outcome not in ("success", "failure"):
        return None
    deeds = (each for each in said if not each.posted and not each.event.asked and each.event.audience is None)
    return next((each for each in deeds if _named_in(table, cued) in (None, each.event.seat)), None)


def hero_of(table: Table, cued: Entry) -> Seat:
    """A moment that is nobody's in particular goes to whoever has had the fewest."""
    game, said = table.match.game, line_behind(table, cued)
    lately = " ".join(beat.text for entry in table.log.where(_is_directed)[-REMEMBERS:] for beat in entry.beats or ())
    fewest = min(game.players, key=lambda seat: lately.count(game.names[seat]))
    return (said and said.event.seat) or _named_in(table, cued) or fewest


def _named_in(table: Table, cued: Entry) -> Seat | None:
    game, facts = table.match.game, cued.event.cue.facts if cued.event.cue else ""
    named = (seat for seat in game.players if words.contains_phrase(facts, game.names[seat]))
    return min(named, key=lambda seat: facts.find(game.names[seat]), default=None)


def _enter(table: Table, cued: Entry, now: Situation, cuts: Mapping[Turn, Offer]) -> None:
    cut = pacing.direct(now, may_cut_to=cuts)
    covers = (said.id if (said := line_behind(table, cued)) else cued.id, cued.id)
    notes = staging.entries(table, now.script.changes, covers=covers)
    table.commit(logged=[cued.model_copy(update={"beats": (*now.script.beats,)}), *notes])
    if cut:
        moves.make(table, table.rules.narrator(), cuts[cut].id, {}, by_ai=True)


def _cuts(table: Table, adventure: Adventure, cued: Entry) -> dict[Turn, Offer]:
    """Those that the GM is offered, unless the story has gone on since this cue."""
    is_the_latest = not any(entry.event.cue for entry in table.log[cued.id :])
    offers = {offer.move: offer for offer in table.match.offers(table.rules.narrator()) if not offer.fields}
    return {turn: offers[move] for turn, move in adventure.cuts.items() if move in offers and is_the_latest}


def _situation(
    table: Table, adventure: Adventure, cued: Entry, upheld: Sequence[Doubt] = (), **manner: Any
) -> Situation | None:
    game, cue = table.match.game, cued.event.cue
    if cue is None or not _is_the_gms(cued, game.narrator()):
        return None
    seat, line = hero_of(table, cued), said.event.text if (said := line_behind(table, cued)) else ""
    won = adventure.won if adventure.won is not None else _has_winners(table)
    is_talk = cued.posted and bool(line) and cue.outcome is None
    later = (each.event.cue.turn for each in table.log[cued.id :] if each.step == cued.step and each.event.cue)
    then = next(filter(None, later), None)
    seed = blake2b(f"{table.party.seed}/{table.undos}/{cued.id}".encode(), digest_size=8).digest()
    stage, rolled = Stage.of(table.log, EVERYONE), kits.kit_of(table).props(Seeded(seed=int.from_bytes(seed)))
    world, passages, turn = table.party.world, [*_past(table, cued)], _turn(table, cued)
    past = [each for each in passages if not each.is_a_sidekicks]  # The story is paced by what people do.
    losers_fate = _fate(table, said, cued) if said and not cue.again else ""
    ground = Ground(
        stage=replace(stage, props={**stage.props, **dict[str, Sequence[str]](adventure.props.items()), **rolled}),
        adventure=adventure,
        players={seat: game.names[seat] for seat in game.players},
        seat=seat,
        line=as_if_by_them(line, game.names[seat]),
        last_line=past[-1].line if past else "",
        feat=_feat(table, cued),
        fate=_closing_words(table, cued) if turn == "ending" else losers_fate,
        premise=world.premise or adventure.premise,
        described=table.party.characters.get(seat, ""),
        setting=world.setting,
        won=bool(won),
        just_here=[note.name for note in stage.present],
        upheld=upheld,
        random=Random(seed),
    )
    earlier, in_english = [beat for each in passages for beat in each.beats], world.is_in_english
    script = Script(ground=ground, earlier=earlier, in_english=in_english, just_told=_just_told(table, cued), **manner)
    script.change(*(_taken_back(table, said) if cue.again and said else ()))
    deed_follows = any(each.event.cue and each.event.cue.outcome for each in table.log[cued.id :])
    moment = Moment(
        turn=turn,
        outcome=cue.outcome,
        is_talk=is_talk,
        is_a_sidekicks=seat in table.party.sidekicks_among(game.players),
        won=won,
        then=then,
        deed_follows=deed_follows,
    )
    return Situation(script=script, moment=moment, past=past, pace=world.pace)


def _fate(table: Table, deed: Entry, cued: Entry) -> str:
    """What the rules asked its player between a deed and its first telling."""
    between = table.log[deed.id : cued.id - 1]
    answers = (each.event.text for each in between if each.event.asked and each.event.seat == deed.event.seat)
    return "" if any(each.event.cue for each in between) else next(answers, "")


def _feat(table: Table, cued: Entry) -> str:
    lately = reversed(table.log.where(_is_directed)[-REMEMBERS:])
    worked = (each for each in lately if each.id < cued.id and each.event.cue and each.event.cue.outcome == "success")
    deeds = filter(None, (line_behind(table, each) for each in worked))
    sidekicks = table.party.sidekicks_among(table.match.game.players)
    return next((deed.event.text for deed in deeds if deed.event.seat not in sidekicks), "")


def _just_told(table: Table, cued: Entry) -> Outcome | None:
    """The outcome of the last cue, if nobody has spoken since."""
    before = takewhile(lambda entry: entry.event.kind != "say", reversed(table.log[: cued.id - 1]))
    return next((entry.event.cue.outcome for entry in before if entry.event.cue), None)


def _closing_words(table: Table, cued: Entry) -> str:
    before = takewhile(lambda entry: not entry.event.cue, reversed(table.log[: cued.id - 1]))
    return " ".join(each.event.text for each in before if each.event.kind == "say" and each.event.asked)


def _taken_back(table: Table, deed: Entry) -> list[Note]:
    """All that has changed on the stage since this deed was declared."""
    then, now = Stage.of(table.log, EVERYONE, deed.id), Stage.of(table.log, EVERYONE)
    return then.undoing(note for key, note in now.notes.items() if note != then.notes.get(key))


def _has_winners(table: Table) -> bool | None:
    game = table.match.game
    return bool(game.winners) if game.ending in game.endings else None


def _turn(table: Table, cued: Entry) -> Turn | None:
    """A game marks only what its events do not show."""
    log, narrator = table.log, table.rules.narrator()
    if cued.event.cue and cued.event.cue.turn:
        return cued.event.cue.turn
    if cued.posted:
        return None
    after = [*takewhile(lambda entry: entry.step == cued.step and not entry.posted, log[cued.id :])]
    if any(entry.event.kind == "ending" for entry in after):
        return None if any(_is_the_gms(entry, narrator) for entry in after) else "ending"
    if not any(entry.id < cued.id for entry in log.where(_is_a_scripted_cue, narrator)):
        return "opening"
    since = takewhile(lambda entry: entry.step == cued.step and not entry.event.cue, reversed(log[: cued.id - 1]))
    return "scene" if any(entry.event.kind == "scene" for entry in since) else None


def _past(table: Table, cued: Entry) -> Iterator[Past]:
    sidekicks = table.party.sidekicks_among(table.match.game.players)
    for entry in table.log.where(_is_directed)[-REMEMBERS:]:
        if entry.id < cued.id and (cue := entry.event.cue):
            is_a_sidekicks = bool(sidekicks and cue.outcome) and _named_in(table, entry) in sidekicks
            yield Past(_last_line(table.log, entry), entry.beats or (), cue.turn, is_a_sidekicks)


def _last_line(log: Log, cued: Entry) -> str:
    before = takewhile(lambda entry: not entry.event.cue, reversed(log[max(0, cued.id - LOOKS_BACK) : cued.id - 1]))
    return " ".join(entry.event.text for entry in before if entry.event.kind == "say" and entry.event.audience is None)


def _is_the_gms(entry: Entry, narrator: Seat) -> bool:
    return entry.event.cue is not None and entry.event.seat == narrator and entry.event.audience is None


def _is_a_scripted_cue(entry: Entry, narrator: Seat) -> bool:
    return not entry.posted and (_is_the_gms(entry, narrator) or (entry.struck and entry.event.kind == "cue"))


def _is_directed(entry: Entry) -> bool:
    return entry.beats is not None and entry.event.audience is None
