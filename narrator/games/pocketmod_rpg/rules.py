"""The whole game: its state, who may do what just now, and what each seat sees."""

from collections.abc import Iterator

from narrator.core import (
    Adventure,
    Agreement,
    Game,
    Item,
    Line,
    Listing,
    Offer,
    Play,
    Role,
    Seat,
    Secret,
    Sheet,
    Track,
    Widget,
    listed,
)
from narrator.core.parts import bound, moves_in
from narrator.games.pocketmod_rpg import creation, deeds, evening, preparation, sheets, special, words
from narrator.games.pocketmod_rpg.character import Character
from narrator.games.pocketmod_rpg.creation import GM, Stage
from narrator.games.pocketmod_rpg.deeds import Roll
from narrator.games.pocketmod_rpg.destiny import GREAT_HEADWAY
from narrator.games.pocketmod_rpg.evening import SEGMENTS, Deed, Scene
from narrator.games.pocketmod_rpg.special import FEWEST_CLUES
from narrator.games.pocketmod_rpg.storybook import Errand, Faction, Storybook
from narrator.games.pocketmod_rpg.storybooks import STORYBOOKS


class PocketmodRpg(Game):
    slug = "pocketmod-rpg"
    roles = (Role(GM, "The GM", voice="gm", narrates=True, converses=True), Role("player", "Player", 1, 5))
    endings = {
        "rewarded": "The book closes on an errand well done.",
        "unfinished": "The book closes with the prize still out of reach.",
    }

    stage: Stage = "gathering"
    storybook: str = ""
    premise: str = ""
    """The players' own, for the first evening."""
    characters: dict[Seat, Character] = {}
    errand: Errand | None = None
    prizes_sought: list[str] = []
    factions: list[Faction] = []
    scenes: list[Scene] = []
    deeds: list[Deed] = []
    """Waiting to be settled. The first is in hand."""
    clues: list[str] = []
    rested: list[Seat] = []
    camped: bool = False
    ready: list[Seat] = []
    """Those who have finished with this lull, or with the evening."""
    camping: Agreement = Agreement()
    stopping: Agreement = Agreement()
    rewarded: bool = False
    roll: Roll | None = None

    @property
    def book(self) -> Storybook:
        return STORYBOOKS[self.storybook]

    @property
    def animal_tale(self) -> bool:
        return self.book.own_moves == "songs"

    @property
    def party(self) -> list[Seat]:
        """Those who are ready to play."""
        return [seat for seat in self.players if seat in self.characters and self.characters[seat].quest]

    @property
    def prize(self) -> str:
        return self.errand.prize if self.errand else ""

    @property
    def rivals(self) -> list[Faction]:
        return [faction for faction in self.factions if not faction.friendly]

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def rival(self) -> Faction:
        return self.faction(self.scene.rival)

    @property
    def headway_needed(self) -> int:
        """No scene is won by a single roll."""
        return max(GREAT_HEADWAY + 1, 2 + len(self.party))

    @property
    def deed(self) -> Deed:
        return self.deeds[0]

    def faction(self, name: str) -> Faction:
        return next(faction for faction in self.factions if faction.name == name)

    def adventure(self) -> Adventure | None:
        if not (self.scenes and self.errand):
            return None
        headway = self.scene.headway + (self.roll.headway if self.roll else 0)
        return Adventure(
            goal="" if self.errand.is_own else f"win {self.prize}",
            threat="" if self.errand.is_own else self.scenes[0].rival,
            premise=self.premise if self.errand.is_own else "",
            place=self.scene.place,
            present=[self.scene.rival] if self.scene.place else [],
            won=self.rewarded if self.stage == "closing" else None,
            open_road=not self.scene.place,
            respite=self.stage != "scene" or headway >= self.headway_needed,
            animals_talk=self.animal_tale,
            props={"roles": words.PASSERS_BY, "conditions": words.SCRAPES} if self.animal_tale else {},
            no_roll="wave_through",
        )

    def begin(self, play: Play) -> None:
        play.note("Agree on tone and subjects first. Anyone may say “Fade to Black” at any time to stop a scene.")

    @classmethod
    def moves(cls) -> set[str]:
        return moves_in(creation, deeds, evening, preparation, special)

    def offers(self, seat: Seat) -> Iterator[Offer]:
        return bound(self, (open_offers if self.storybook else first_offers)(self, seat))

    def admit(self, play: Play) -> None:
        play.note(f"{self.names[play.seat]} joins the story.")

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        if self.stage == "scene":
            now = {"Trouble": self.scene.trouble, "Facing": self.scene.rival, "Complication": self.scene.complication}
            if self.scene.place:
                yield Sheet(self.scene.place, {title: text for title, text in now.items() if text})
            yield Track("Headway", self.scene.headway, self.headway_needed)
        if self.roll:
            yield Sheet(f"{self.names[self.deed.seat]}'s roll, for now", {str(self.roll.result): self.roll.row.verdict})
        yield from (Track(f"Clock: {rival.threat}", rival.clock, SEGMENTS) for rival in self.rivals if rival.clock)
        for player in sorted(self.characters, key=lambda player: player != seat):
            yield from character_view(self, player)
        if self.errand and not self.errand.is_own:
            yield Sheet(self.storybook, {"Errand": self.errand.hook, "Reward": self.errand.reward})
        if self.scenes and self.book.own_moves == "clues":  # Nothing else ends a mystery.
            clues = [Item(clue) for clue in self.clues] or [Item("None yet", "search with de.BUG")]
            yield Listing(f"Clues (a theory needs {FEWEST_CLUES})", clues)
        if known := [Item(each.name, f"want {each.goal}") for each in self.factions if each.in_play]:
            yield Listing("Factions", known)
        if seat == GM and (hidden := [Item(each.wish, each.threat) for each in self.factions if not each.in_play]):
            yield Listing("Your secret factions", hidden)

    def secrets(self) -> Iterator[Secret]:
        return (Secret(faction.goal, [GM]) for faction in self.factions if not faction.in_play)


def first_offers(game: PocketmodRpg, seat: Seat) -> Iterator[Offer]:
    yield from creation.storybook_offers(game, seat)
    if seat == GM:
        yield from preparation.premise_offers(game)


def open_offers(game: PocketmodRpg, seat: Seat) -> Iterator[Offer]:
    if seat == GM:
        yield from gm_offers(game)
    elif seat not in game.party:
        yield from creation.character_offers(game, seat)
    elif game.stage == "closing":
        yield from evening.closing_offers(game, seat)
    elif game.stage in ("scene", "lull"):
        yield from player_offers(game, seat)
    if game.stage == "scene":
        hint = "Fade to Black: drop this scene and any roll in hand, at no cost. Nobody is told who asked."
        says = ("let's abandon this scene", "I want out of this scene", "drop the scene")
        yield Offer(evening.leave_scene, "Leave this scene", help=hint, due=False, says=says, final=True)


def gm_offers(game: PocketmodRpg) -> Iterator[Offer]:
    if game.stage == "gathering" and game.party == game.players:
        yield from preparation.offers(game)
    elif game.stage == "framing":
        yield from evening.framing_offers(game)
    elif game.deeds:
        yield from deeds.ruling_offers(game)
    elif game.stage == "scene":
        hint = "The party has done enough, whatever their headway."
        yield Offer(evening.pass_danger, "The danger passes", help=hint, due=False, final=True)
    if game.stage in ("framing", "lull"):
        yield from preparation.faction_offers(game)


def player_offers(game: PocketmodRpg, seat: Seat) -> Iterator[Offer]:
    if game.roll and game.roll.told:
        yield from deeds.pause_offers(game, game.roll, seat)
    if game.stage == "lull":
        yield from evening.lull_offers(game, seat)
    elif all(deed.seat != seat for deed in game.deeds) and not (game.roll and game.roll.asked):
        # A deed can be declared while another is in hand, but the table waits only for the one in hand.
        deed, due = {"deed": Line("What do you do?", game.book.deeds)}, not game.deeds
        hint = f"{game.scene.trouble} Say what you try, and the die says how it goes.".lstrip()
        yield Offer(
            deeds.attempt, "Attempt something", deed, help=hint, due=due, weight=1, risky=True, says=words.ATTEMPTS
        )
        yield from special.book_deed_offers(game, seat)
    yield from special.book_offers(game, seat)
    yield from special.personal_offers(game, seat)
    if not game.deeds:
        yield from evening.stopping_offers(game, seat)


def character_view(game: PocketmodRpg, player: Seat) -> Iterator[Widget]:
    character, name = game.characters[player], game.names[player]
    tags = [
        Item(listed([tag.name, *tag.linked]), f"tier {tag.tier}")
        if tag.tier
        else Item(tag.flaw, f"−1, in place of {tag.name}")
        for tag in character.tags
    ]
    extras = [Item(f"Scroll: {spell}") for spell in character.scrolls]
    if game.animal_tale:
        extras.append(Item(f"Song: {character.patron}", struck=character.has_sung))
    if character.quest:
        extras.append(Item(f"Quest: {character.quest}", "done" * character.transformed))
    yield Listing(f"{name}, level {character.level}", tags + extras)
    if game.stage == "closing" and not character.transformed:
        yield Listing(f"{name}'s sheet, to paste at another table", [Item(sheets.written(name, character))])
