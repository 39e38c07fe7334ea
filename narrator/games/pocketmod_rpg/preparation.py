"""The GM's secret preparation: an errand, and factions whose goals clash over its prize."""

from collections.abc import Iterator

from narrator.core import Choice, Field, Line, Offer, Play, Refused, Secret, move
from narrator.core.words import fold
from narrator.games.pocketmod_rpg.creation import GM, Creation
from narrator.games.pocketmod_rpg.storybook import Errand, Faction

MOST_FACTIONS = 8
SIDES = {"rival": "Against the party", "friend": "On the party's side"}


class Preparation(Creation):
    errand: Errand | None = None
    prizes_sought: list[str] = []
    factions: list[Faction] = []

    @property
    def prize(self) -> str:
        return self.errand.prize if self.errand else ""

    @property
    def rivals(self) -> list[Faction]:
        return [faction for faction in self.factions if not faction.friendly]

    def faction(self, name: str) -> Faction:
        return next(faction for faction in self.factions if faction.name == name)

    def preparation_offers(self) -> Iterator[Offer]:
        hint = "Deals an errand, two rival factions and a friendly one. Only you see the factions."
        yield Offer(self.prepare, "Prepare the evening", help=hint, weight=1, setup=True)
        errands = self.book.errands
        form = {
            "hook": Line("What has happened?", [errand.hook for errand in errands], most=200),
            "prize": Line("What is everyone after?", [errand.prize for errand in errands], most=60),
            "reward": Line("The reward", [errand.reward for errand in errands], most=60),
        }
        hint = "Look over the players' quests first. Factions are dealt to fit, and you can add your own."
        yield Offer(self.write_errand, "Write your own errand", form, help=hint, weight=0)

    def faction_offers(self) -> Iterator[Offer]:
        if len(self.factions) < MOST_FACTIONS:
            taken = [faction.name for faction in self.factions]
            names = [name for name in (f"The {nth} Company" for nth in "ABCDEFGH") if name not in taken]
            form: dict[str, Field] = {
                "name": Line("Their name", names, most=40, check=self.check_faction_is_new),
                "goal": Line("They want…", (f"to ransom {self.prize}", f"to swap {self.prize} for a fake"), most=120),
                "threat": Line("If their clock fills", ("They take a hostage", "They burn the bridge"), most=100),
                "side": Choice("Their side", SIDES),
            }
            yield Offer(self.add_faction, "Add a faction", form, help="Secret until they enter a scene.", due=False)

    def check_faction_is_new(self, name: str) -> None:
        if any(fold(faction.name) == fold(name) for faction in self.factions):
            raise Refused(f"There is already a faction called {name}.")

    @move
    def prepare(self, play: Play) -> None:
        fresh = [errand for errand in self.book.errands if errand.prize not in self.prizes_sought]
        errand = play.chance.pick(fresh or self.book.errands, "errand")
        self.write_errand(play, errand.hook, errand.prize, errand.reward)

    @move
    def write_errand(self, play: Play, hook: str, prize: str, reward: str) -> None:
        self.errand, self.stage = Errand(hook, prize, reward), "framing"
        self.prizes_sought.append(prize)
        first, second, friend, *_ = play.chance.shuffled(self.book.factions)
        self.factions = [
            *(rival.model_copy(update={"goal": rival.goal.format(prize=prize)}) for rival in (first, second)),
            Faction(name=friend.name, goal=f"to keep {prize} from the others", friendly=True),
        ]
        play.fact(f"{hook} The party seeks {prize}, and is promised {reward}.")
        for faction in self.factions:
            play.note(f"Your secret: {faction.wish}", to=(GM,))

    @move
    def add_faction(self, play: Play, name: str, goal: str, threat: str, side: str) -> None:
        faction = Faction(name=name, goal=goal.rstrip("."), threat=threat.rstrip("."), friendly=side == "friend")
        self.factions.append(faction)
        play.note(f"Your secret: {faction.wish}", to=(GM,))

    def bring_in(self, play: Play, faction: Faction) -> None:
        if not faction.in_play:
            faction.in_play = True
            play.fact(faction.wish)

    def secrets(self) -> Iterator[Secret]:
        return (Secret(faction.goal, [GM]) for faction in self.factions if not faction.in_play)
