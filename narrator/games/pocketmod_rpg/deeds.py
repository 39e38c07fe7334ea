"""A deed from start to finish: the ruling, the roll, its telling, the pause to resist or help, and what stands."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from pydantic import BaseModel

from narrator.core import Choice, Field, Likeness, Line, Offer, Outcome, Play, Seat, move, oracle, pieces
from narrator.games.pocketmod_rpg import creation, evening, words
from narrator.games.pocketmod_rpg.destiny import BEST, CHANGES, DESTINY, GREAT_HEADWAY, POSITIONS, Row, on_the_table
from narrator.games.pocketmod_rpg.evening import Deed

if TYPE_CHECKING:
    from narrator.games.pocketmod_rpg.rules import PocketmodRpg

NO_FLAW = "none"
MOST_DETAILS = 2
RESISTING, HELPING = "Resisting: That's not what I heard!", "Helping others"
STORYBOOK_RULES = {
    "song": "Sing-a-Song",
    "clue": "de.BUG: looking for a clue",
    "scroll": "Wild Magic: scrolls",
    "spell": "Wild Magic: scrolls",
}


class Roll(BaseModel):
    """A result that does not stand yet."""

    result: int
    great: bool
    rule: str
    """The heading of the rule that last decided it."""
    turnabout: str = ""
    clue: str = ""
    complication: str = ""
    ticks: bool = False
    told: bool = False
    """False while the GM has yet to choose what it costs."""
    needs_complication: bool = False
    spent: list[Seat] = []
    """Those who have had their chance to change it."""
    asked: bool = False

    @property
    def row(self) -> Row:
        return DESTINY[self.result]

    @property
    def headway(self) -> int:
        return GREAT_HEADWAY if self.great else self.row.headway


def declare(game: PocketmodRpg, play: Play, deed: Deed, asked: str = "") -> None:
    game.deeds.append(deed)
    play.say(deed.words, asked=asked)


@move
def attempt(game: PocketmodRpg, play: Play, deed: str) -> None:
    declare(game, play, Deed(seat=play.seat, words=deed))


def ruling_offers(game: PocketmodRpg) -> Iterator[Offer]:
    deed, character = game.deed, game.characters[game.deed.seat]
    matter = " ".join(filter(None, (game.scene.trouble, game.scene.complication, game.names[deed.seat])))
    matter += f" tries: {deed.words}"
    if roll := game.roll:
        if roll.needs_complication:
            choose, hint = partial(complicate, roll=roll), "Choose what goes wrong, to suit the deed."
            kinds = {"complication": Choice("The complication", list(CHANGES.values()), weights={})}
            yield Offer(choose, "Choose the complication", kinds, help=hint, weight=1, ruling=matter)
            own = {"complication": Line("The complication", words.COMPLICATIONS, most=200)}
            yield Offer(choose, "Write your own complication", own, due=False)
        elif not roll.told:
            costs = {"cost": Choice("The failure brings", ("a complication", "a clock"), weights={})}
            yield Offer(partial(choose_cost, roll=roll), "Choose the cost", costs, weight=1)
        return
    tags = character.positive or character.names
    typical: dict[str, tuple[str, ...]] = {tag: words.TYPICAL_DEEDS.get(tag, (tag,)) for tag in tags}
    if game.animal_tale and (animal := character.tags[0].name) in typical:
        typical[animal] = (animal, *words.ANIMAL_DEEDS)
    form: dict[str, Field] = {}
    if deed.kind != "song":
        positions = {name: f"{name}: {position.when}" for name, position in POSITIONS.items()}
        form["position"] = Choice("The position", positions, weights={"Risky": 3})
    form["tag"] = Choice("The tag at stake", list(typical), weights={}, likeness=Likeness(deed.words, typical))
    if flaws := [tag.flaw for tag in character.tags if tag.flaw]:
        form["flaw"] = Choice("A weakness that hinders this deed", [NO_FLAW, *flaws], weights={NO_FLAW: 2})
    hint = "Judge how much danger the character is in as they act."
    yield Offer(call_roll, "Call for a roll", form, help=hint, weight=1, ruling=matter, key=deed.seat)
    if deed.kind == "plain":
        hint = "The outcome is not in doubt."
        yield Offer(wave_through, "No roll needed", help=hint, weight=0, ruling=matter, key=deed.seat)


@move
def wave_through(game: PocketmodRpg, play: Play) -> None:
    told = f"{game.names[game.deeds.pop(0).seat]} does it with no trouble."
    topic, place = "The Controlled move", game.scene.place
    play.cue(f"{told} Tell what comes of it.", told, topic=topic, place=place, outcome="success", sentences=2)


@move
def call_roll(game: PocketmodRpg, play: Play, tag: str, position: str = "Desperate", flaw: str = NO_FLAW) -> None:
    deed, odds, die = game.deed, POSITIONS[position], play.chance.roll(6)
    result = on_the_table(die + odds.bonus - (flaw != NO_FLAW))
    rule = STORYBOOK_RULES.get(deed.kind, f"The {position} move")
    roll = game.roll = Roll(result=result, great=odds.can_be_great and result == BEST, rule=rule)
    working = f"{die}{' + 1' * odds.bonus}{f' − 1 for {flaw}' * (flaw != NO_FLAW)}"
    working += f" makes {result}" * (working != str(die)) + f": {roll.row.verdict}" + " with great effect" * roll.great
    label = f"{game.names[deed.seat]}: {position}, with {tag} at stake"
    play.show(label, pieces.dice([die]), working, good=roll.row.succeeds)
    creation.shift_tag(game, play, deed.seat, tag, odds.tiers.get(die, 0))
    if deed.kind == "clue":
        roll.clue = oracle.word(play.chance)
    charge(game, play, roll)


@move
def choose_cost(game: PocketmodRpg, play: Play, roll: Roll, cost: str) -> None:
    charge(game, play, roll, cost)


def charge(game: PocketmodRpg, play: Play, roll: Roll, cost: str = "") -> None:
    """Read the destiny table, and tell the result once the GM has made whatever choices it leaves."""
    roll.told = False
    if roll.row.either and not cost:
        return
    complicates, roll.ticks = roll.row.complicates or cost == "a complication", roll.row.ticks or cost == "a clock"
    roll.complication = roll.complication if complicates else ""
    roll.needs_complication = complicates and not roll.complication
    if not roll.needs_complication:
        tell(game, play, roll)


@move
def complicate(game: PocketmodRpg, play: Play, roll: Roll, complication: str) -> None:
    roll.complication, roll.needs_complication = complication, False
    tell(game, play, roll)


def tell(game: PocketmodRpg, play: Play, roll: Roll) -> None:
    """Have the outcome narrated in full, then wait if anyone could change it."""
    roll.told = True
    verdict = f"{game.names[game.deed.seat]} {'succeeds brilliantly' if roll.great else roll.row.told}"
    details = details_of(game, roll)
    ask = "Tell the same moment again, this new way." if roll.turnabout else "Tell how it happens."
    outcome: Outcome = "success" if roll.row.succeeds else "failure"
    play.cue(
        " ".join([f"{verdict}: “{game.deed.words}”", *details[:MOST_DETAILS], ask]),
        " ".join([f"{verdict}.", *details]),
        topic=roll.rule,
        place=game.scene.rival if roll.ticks and game.scene.place else game.scene.place,
        outcome=None if roll.clue else outcome,  # A failed search still finds its clue, which reads as success.
        again=bool(roll.turnabout),
    )
    changed_to_success = bool(roll.turnabout) and roll.row.succeeds
    if roll.result == BEST or changed_to_success or not any(can_change(game, roll, seat) for seat in game.party):
        let_stand(game, play, roll)


def details_of(game: PocketmodRpg, roll: Roll) -> list[str]:
    """What else there is to tell of a roll, the most important first."""
    deed, means = game.deed, ""
    if deed.kind == "song":
        means = f"The song calls on {game.characters[deed.seat].patron}."
    elif deed.spell:
        means = f"The scroll's wild spell is “{deed.spell}”."
    clue = f"One clue turns up, and it has to do with “{roll.clue}”." if roll.clue else ""
    clock = f"{game.scene.rival} gain ground." if roll.ticks and game.scene.place else ""
    details = (roll.turnabout or means, clue, roll.complication, clock)
    return list(filter(None, details))


def can_change(game: PocketmodRpg, roll: Roll, seat: Seat) -> bool:
    return seat not in roll.spent and bool(game.characters[seat].positive)


def helpers(game: PocketmodRpg, roll: Roll) -> list[Seat]:
    return [seat for seat in game.party if seat != game.deed.seat and can_change(game, roll, seat)]


def pause_offers(game: PocketmodRpg, roll: Roll, seat: Seat) -> Iterator[Offer]:
    name, failed = game.names[game.deed.seat], not roll.row.succeeds
    now = f"As it stands: {roll.row.verdict}."
    price = f"{now} A tag raises the result by up to its tier, and then drops one tier."
    can_rescue = failed and any(
        DESTINY[on_the_table(roll.result + tier)].succeeds for tier in game.characters[seat].positive.values()
    )
    if seat in helpers(game, roll) and (failed or roll.asked):
        form = {"spend": spending(game, roll, seat), "how": Line("How do you help?", words.RESCUES, optional=True)}
        helping, weight = partial(help_out, roll=roll), 10 * can_rescue
        yield Offer(helping, f"Help {name}", form, help=price, due=roll.asked, weight=weight, says=words.HELPS)
        if roll.asked:
            says: tuple[str, ...] = ("no", "sorry, I can't", "I keep out of it")
            yield Offer(partial(stay_out, roll=roll), "Stay out of it", weight=1, says=says, passes=True)
    if seat != game.deed.seat:
        return
    due = not roll.asked
    if can_change(game, roll, seat):
        how = Line("What really happens?", words.TURNABOUTS, optional=True)
        form = {"spend": spending(game, roll, seat), "how": how}
        resisting, label = partial(resist, roll=roll), "That's not what I heard!"
        tags = list(game.characters[seat].positive)[:3]
        says = (*words.RESISTS, *(line.format(tag) for line in words.RESISTS_BY_TAG for tag in tags))
        yield Offer(resisting, label, form, help=price, due=due, weight=6 * can_rescue, says=says)
    if due and helpers(game, roll):
        yield Offer(partial(ask_for_help, roll=roll), "Ask for help", weight=3 * failed, says=words.PLEAS)
    accept = partial(let_stand, roll=roll)
    yield Offer(accept, "Let it stand", help=now, due=due, weight=1, says=words.ACCEPTS, passes=True)


def spending(game: PocketmodRpg, roll: Roll, seat: Seat) -> Choice:
    """Every tag and amount, each labelled with where it leads. All cost the same, so the most comes first."""
    ways = [
        (roll.result + by, tier, f"{tag} +{by}")
        for tag, tier in game.characters[seat].positive.items()
        for by in range(1, min(tier, BEST - roll.result) + 1)
    ]
    ways.sort(key=lambda way: (-way[0], -way[1]))
    labels = {way: f"{way}: {DESTINY[result].verdict}" for result, _, way in ways}
    return Choice("Spend a tier of", labels, weights={way: each == list(ways[0][:2]) for *each, way in ways})


@move
def resist(game: PocketmodRpg, play: Play, roll: Roll, spend: str, how: str) -> None:
    roll.rule = RESISTING
    play.say(how or "That's not what I heard!", asked="Resisting")
    change(game, play, roll, spend)


@move
def help_out(game: PocketmodRpg, play: Play, roll: Roll, spend: str, how: str) -> None:
    roll.rule = HELPING
    play.say(how or "Let me help!", asked=f"Helping {game.names[game.deed.seat]}")
    change(game, play, roll, spend)


def change(game: PocketmodRpg, play: Play, roll: Roll, spend: str) -> None:
    (tag, _, by), name, before = spend.rpartition(" +"), game.names[play.seat], roll.result
    roll.result, roll.asked = before + int(by), False
    roll.spent.append(play.seat)
    whose = f"{name}'s own effort" if play.seat == game.deed.seat else f"{name}'s help"
    roll.turnabout = f"{whose} ({tag}) {'makes the difference' if roll.row.succeeds else 'softens the blow'}."
    working = f"{before} + {by} makes {roll.result}: {roll.row.verdict}"
    play.show(f"{name} changes fate", pieces.tokens([spend]), working, good=roll.row.succeeds)
    creation.shift_tag(game, play, play.seat, tag, -1)
    charge(game, play, roll)


@move
def ask_for_help(game: PocketmodRpg, play: Play, roll: Roll) -> None:
    roll.asked = True
    play.note(f"{game.names[play.seat]} asks for help.")


@move
def stay_out(game: PocketmodRpg, play: Play, roll: Roll) -> None:
    roll.spent.append(play.seat)
    roll.asked = bool(helpers(game, roll))
    play.note(f"{game.names[play.seat]} stays out of it.")


@move
def let_stand(game: PocketmodRpg, play: Play, roll: Roll) -> None:
    deed, scene, game.roll = game.deeds.pop(0), game.scene, None
    scene.headway += roll.headway
    scene.complication = roll.complication or scene.complication
    won = scene.headway >= game.headway_needed
    if roll.clue:
        game.clues.append(roll.clue)
        play.fact(f"A clue, found by {game.names[deed.seat]}: “{roll.clue}”.")
    if game.book.own_moves == "scrolls" and (won or (deed.kind == "scroll" and roll.row.succeeds)):
        game.characters[deed.seat].scrolls.append(spell := oracle.word(play.chance))
        play.note(f"{game.names[deed.seat]} finds a scroll. Its spell is “{spell}”.")
    lost = roll.ticks and evening.tick(game, play)
    if game.book.own_moves == "clues" and not any(game.characters[seat].positive for seat in game.party):
        play.fact("The dreams have driven the detectives mad.")
        evening.close_evening(game, play, won=False)
    elif won or lost:
        evening.end_scene(game, play, won)
