"""The shape of an evening: scenes, their clocks, the lulls between them, and its close."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel

from narrator.core import Agreement, Choice, Line, Offer, Play, Seat, move
from narrator.games.pocketmod_rpg import creation, preparation, sheets, words
from narrator.games.pocketmod_rpg.character import HIGHEST_LEVEL, Character, Tag, tag_line

if TYPE_CHECKING:
    from narrator.games.pocketmod_rpg.rules import PocketmodRpg

SCENES = 3
SEGMENTS = 4


class Scene(BaseModel):
    place: str = ""
    """With none, the scene is wherever the story has got to."""
    trouble: str = ""
    rival: str
    showdown: bool = False
    headway: int = 0
    complication: str = ""
    """The latest, which is the one that still presses."""


class Deed(BaseModel):
    seat: Seat
    words: str
    kind: Literal["plain", "song", "clue", "scroll", "spell"] = "plain"
    spell: str = ""


def framing_offers(game: PocketmodRpg) -> Iterator[Offer]:
    if is_own := bool(game.errand and game.errand.is_own):
        hint = "The place and the trouble come from the players' own errand."
        yield Offer(follow_the_story, "Follow the story", help=hint, weight=1, setup=not game.scenes)
    visited = {scene.place: 0 for scene in game.scenes}
    # A faction that is still waiting comes first, and after that whoever is closest to their threat.
    factions = [rival for rival in game.rivals if rival.name != preparation.TROUBLES.name or not is_own]
    pressing = max(factions, key=lambda rival: (not rival.in_play, rival.clock))
    names = [rival.name for rival in factions]
    rivals = Choice("Who is in the way", names, weights={name: name == pressing.name for name in names})
    form = {"place": Choice("Where", list(game.book.places), weights=visited), "rival": rivals}
    hint = "The place brings a trouble of its own, and the faction's goal comes out."
    yield Offer(set_scene, "Set the scene", form, help=hint, weight=not is_own, setup=not game.scenes)
    troubles = [trouble for each in game.book.places.values() for trouble in each]
    own = {
        "place": Line("Where", list(game.book.places), most=60),
        "trouble": Line("What is the trouble?", troubles, most=200),
        "rival": rivals,
    }
    yield Offer(write_scene, "Write your own scene", own, weight=0)


@move
def follow_the_story(game: PocketmodRpg, play: Play) -> None:
    _enter(game, Scene(rival=preparation.TROUBLES.name))
    if game.scene.showdown:
        play.scene("The showdown")
        play.cue("It all comes to a head.", "It all comes to a head.", turn="climax", sentences=0)
    elif len(game.scenes) == 1:
        play.scene("Setting out")
        play.cue("Open the adventure.", "The errand begins.", sentences=0)
    else:
        play.scene("On the way")
        play.cue(
            "The errand goes on.", "The errand goes on.", turn="onward" if game.scenes[2:] else "twist", sentences=0
        )


@move
def set_scene(game: PocketmodRpg, play: Play, place: str, rival: str) -> None:
    met, troubles = [scene.trouble for scene in game.scenes], game.book.places[place]
    trouble = play.chance.pick([each for each in troubles if each not in met] or troubles, "trouble")
    write_scene(game, play, place, trouble, rival)


@move
def write_scene(game: PocketmodRpg, play: Play, place: str, trouble: str, rival: str) -> None:
    _enter(game, Scene(place=place, trouble=trouble, rival=rival))
    play.scene(f"The showdown: {place}" if game.scene.showdown else place)
    preparation.bring_in(game, play, game.rival)
    if other := next((each for each in game.rivals if each.in_play and each.name != rival), None):
        play.fact(f"{rival} are quarrelling with {other.name} over {game.prize}.")
    told = f"{place}: {trouble} {rival} are here, and want {game.rival.goal}."
    facts = " ".join(filter(None, (told, stakes(game), "Show this, and stop before the heroes act.")))
    topic = f"The world of {game.storybook}" if len(game.scenes) == 1 else rival
    play.cue(facts, told, topic=topic, place=place, sentences=4, turn="climax" if game.scene.showdown else None)


def _enter(game: PocketmodRpg, scene: Scene) -> None:
    scene.showdown = len(game.scenes) + 1 >= SCENES and game.book.own_moves != "clues"
    game.scenes.append(scene)
    game.stage = "scene"


def stakes(game: PocketmodRpg) -> str:
    """One more fact for a scene's opening at most, since the narrator overruns when given several."""
    if game.scene.showdown:
        return f"At last, {game.prize} is within reach."
    questing = [seat for seat in game.party if not game.characters[seat].transformed]
    if len(game.scenes) == 1 or not questing:
        return ""
    seat = questing[len(game.scenes) % len(questing)]
    return f"Something here touches {game.names[seat]}'s quest: “{game.characters[seat].quest}”."


def tick(game: PocketmodRpg, play: Play) -> bool:
    """Start or advance the clock of the scene's faction. True if it filled."""
    rival = game.rival
    rival.clock += 1
    play.note(f"Clock, {rival.clock} of {SEGMENTS}: {rival.threat}.")
    if rival.clock < SEGMENTS:
        return False
    rival.clock, told = 0, f"{rival.name} strike. {rival.threat}."
    play.fact(told)
    if game.scene.place:
        play.cue(f"{told} Tell how it happens.", told, topic="Clocks", place=rival.name, sentences=2)
    return True


def end_scene(game: PocketmodRpg, play: Play, won: bool) -> None:
    if game.scene.showdown:
        close_evening(game, play, won)
        return
    begin_lull(game, play)
    told = "The danger has passed." if won else "The party is driven off, and finds somewhere to hide."
    if not game.scene.place:
        play.note(told)
        return
    play.fact(f"{game.scene.place}: the party {'got past' if won else 'lost to'} {game.scene.rival}.")
    if friend := next((each for each in game.factions if each.friendly and not each.in_play), None):
        preparation.bring_in(game, play, friend)
        told += f" {friend.name} come as friends and offer shelter."
    if _is_telling(play):
        play.note(told)
        return
    place = friend.name if friend else game.scene.place
    play.cue(f"{told} Show the quiet that follows.", told, topic="Short Rest", place=place, sentences=2)


def begin_lull(game: PocketmodRpg, play: Play) -> None:
    game.stage, game.rested, game.camped = "lull", [], False
    drop_what_is_open(game, play)


def drop_what_is_open(game: PocketmodRpg, play: Play) -> None:
    for deed in game.deeds:
        play.note(f"The scene ends before {game.names[deed.seat]}'s deed is settled.")
        game.characters[deed.seat].take_back(sung=deed.kind == "song", spell=deed.spell)
    game.roll, game.deeds, game.ready, game.camping, game.stopping = None, [], [], Agreement(), Agreement()


def lull_offers(game: PocketmodRpg, seat: Seat) -> Iterator[Offer]:
    character = game.characters[seat]
    if character.worn and seat not in game.rested:
        labels = {tag.name: f"{tag.name}, now at tier {tag.tier}" for tag in character.worn}
        lowest = min(character.worn, key=lambda tag: tag.tier)
        tags = Choice("Tag to raise", labels, weights={name: name == lowest.name for name in labels})
        hint = "Once each time the danger has passed: one tag gains a tier."
        yield Offer(short_rest, "Short Rest", {"tag": tags}, help=hint, due=False, weight=100, says=words.RESTING)
    if not game.camped and not game.stopping.agreed:
        says: tuple[str, ...] = ("we make camp", "long rest", "let's sleep until morning", "we bed down for the night")
        label = "Camp for a Long Rest (every tag +1, but a clock ticks)"
        weight = float(sum(bool(tag.flaw) for tag in character.tags) > 1)
        voters, then = game.named(game.party), partial(camp, game)
        yield from game.camping.offers(seat, voters, label, then, weight=weight, says=says, final=False)
    if seat not in game.ready:
        says = ("let's move on", "we keep going", "onward", "next scene", "I am ready to go", "we set off again")
        hint = "The next scene begins when all are ready."
        yield Offer(press_on, "Press on", help=hint, weight=1, says=says, passes=True)


@move
def short_rest(game: PocketmodRpg, play: Play, tag: str) -> None:
    game.rested.append(play.seat)
    creation.shift_tag(game, play, play.seat, tag, 1)


def camp(game: PocketmodRpg, play: Play) -> None:
    game.camped = True
    for seat in game.party:
        for tag in game.characters[seat].worn:
            creation.shift_tag(game, play, seat, tag.name, 1)
    told = f"Morning comes, and the party is rested. {game.scene.rival} have been busy in the night."
    play.cue(f"{told} Show one sign of it.", told, topic="Long Rest", place=game.scene.rival, sentences=2)
    tick(game, play)


@move
def press_on(game: PocketmodRpg, play: Play) -> None:
    game.ready.append(play.seat)
    if set(game.party) <= set(game.ready):
        game.stage = "framing"
        drop_what_is_open(game, play)


def stopping_offers(game: PocketmodRpg, seat: Seat) -> Iterator[Offer]:
    if not game.camping.agreed:
        says = ("let's end the session here", "stop the game for today", "end tonight's game")
        stop = partial(close_evening, game, won=False)
        yield from game.stopping.offers(seat, game.named(game.party), "End the evening", stop, says=says)


def close_evening(game: PocketmodRpg, play: Play, won: bool) -> None:
    game.stage, game.rewarded = "closing", won
    drop_what_is_open(game, play)
    _tell_the_end(game, play, won)
    for seat in game.party:
        character = game.characters[seat]
        if character.transformed and character.level == HIGHEST_LEVEL:
            character.transformed = False
            play.note(f"{game.names[seat]} is already at level {HIGHEST_LEVEL}, the highest.")
        if not character.transformed:
            print_sheet(game, play, seat)


def _tell_the_end(game: PocketmodRpg, play: Play, won: bool) -> None:
    assert game.errand
    if game.errand.is_own:
        told = "The errand is done." if won else "The errand is left undone."
        play.cue(told, told, turn="ending", sentences=0)
        return
    told = f"The party has not won {game.prize}, and {game.scene.rival} are still at large."
    if won:
        told = f"The party wins {game.prize}, and earns {game.errand.reward}."
    play.fact(told)
    facts = f"Only after that, end with this: {told}" if _is_telling(play) else f"{told} Close with one last image."
    play.cue(facts, told, topic="Quests", place=game.scene.place, turn="ending")


def print_sheet(game: PocketmodRpg, play: Play, seat: Seat) -> None:
    play.note(f"A sheet to keep. {sheets.written(game.names[seat], game.characters[seat])}")


def closing_offers(game: PocketmodRpg, seat: Seat) -> Iterator[Offer]:
    character = game.characters[seat]
    if character.transformed:
        ideas, held = (*game.book.positive, *words.POSITIVE_TAGS), [tag.name for tag in character.tags]
        hint = "Your quest is done. Name one good quality that it taught you."
        yield Offer(level_up, "Gain a level", {"tag": tag_line("Your new tag", ideas, held)}, help=hint)
    elif not any(game.characters[each].transformed for each in game.party):
        hint, waiting = "The same characters, rested, on a new errand.", seat not in game.ready
        says = ("let's play again", "another adventure", "start the next session")
        yield Offer(play_again, "Play another evening", help=hint, due=waiting, weight=0, says=says)
        if waiting:
            hint = "The game ends when everyone has. Your sheet can be brought to a new table."
            yield Offer(close_book, "Close the book", help=hint, weight=1, says=("I am done", "the end"), final=True)


@move
def level_up(game: PocketmodRpg, play: Play, tag: str) -> None:
    character = game.characters[play.seat]
    character.transformed = False
    for each in character.tags:
        each.linked = []  # The new tag may be one of these, made permanent.
    character.tags.append(Tag(name=tag))
    play.fact(f"{game.names[play.seat]} reaches level {character.level}, and is now {tag}.")
    print_sheet(game, play, play.seat)


@move
def play_again(game: PocketmodRpg, play: Play) -> None:
    for seat, character in game.characters.items():
        game.characters[seat] = Character.fresh([tag.name for tag in character.tags], character.patron)
    game.stage, game.errand, game.rewarded = "gathering", None, False
    game.factions, game.scenes, game.clues, game.ready = [], [], [], []
    play.scene(f"Evening {len(game.prizes_sought) + 1}")


@move
def close_book(game: PocketmodRpg, play: Play) -> None:
    game.ready.append(play.seat)
    if set(game.party) <= set(game.ready):
        game.end(play, "rewarded" if game.rewarded else "unfinished", game.party if game.rewarded else ())


@move
def pass_danger(game: PocketmodRpg, play: Play) -> None:
    end_scene(game, play, won=True)


@move
def leave_scene(game: PocketmodRpg, play: Play) -> None:
    play.hush()
    play.scene("Fade to black")
    begin_lull(game, play)


def _is_telling(play: Play) -> bool:
    """Cues of one move are told together, and a request for the aftermath would crowd out what caused it."""
    return any(event.cue for event in play.events)
