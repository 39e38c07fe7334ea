"""Playing an adventure: attempts, rulings, conflicts, and the arc from hook to epilogue."""

from collections.abc import Iterator
from functools import partial
from math import ceil
from typing import Any, Literal

from pydantic import BaseModel

from narrator.core import (
    Adventure,
    Answers,
    Choice,
    Choices,
    Field,
    Likeness,
    Line,
    Offer,
    Play,
    Question,
    Role,
    Seat,
    Secret,
    Sheet,
    Track,
    Widget,
    each,
    move,
    pieces,
)
from narrator.core.world import Length
from narrator.games.binary_trinity.casting import FULL_SANITY, GM, Casting, as_a_form
from narrator.games.binary_trinity.coins import UNSUITED, Toss
from narrator.games.binary_trinity.dicta import TIME_DICTUM
from narrator.games.binary_trinity.scenario import filled
from narrator.games.binary_trinity.scenarios import SCENARIOS

Stage = Literal["casting", "hook", "trials", "twist", "climax", "epilogue"]
ARC: tuple[Stage, ...] = (
    "casting", "hook", "trials", "trials", "trials", "trials", "twist", "trials", "trials", "climax", "epilogue",
)  # fmt: skip
HIGHEST_SCORE = 3
SHIPS = "the ship's "
NO_DICTUM = "none of these fits"
STRIDES = {"short": 4, "usual": 2, "long": 1}
"""How far a success takes the story, in half steps of the arc."""
LENGTHS = {"short": "Short: about six deeds", "usual": "Usual: about twelve", "long": "Long: about twenty-five"}

DIFFICULTIES = {"routine": 1, "difficult": 2, "hard": 3}
OPPONENTS = {"weak": 1, "able": 2, "mighty": 3}
OPPOSITION = {
    "routine": "routine: safe, and anyone could do it",
    "difficult": "difficult: it takes skill or nerve",
    "hard": "hard: reckless, deadly or nearly impossible",
    "weak": "weak opponent: a fight or contest with someone feeble",
    "able": "able opponent: a fight or contest with an equal",
    "mighty": "mighty opponent: a fight or contest with a champion or monster",
}
PRECEDENTS = {
    "routine": (
        "I scramble up the bank",
        "ask around town for news",
        "I look through the cupboards",
        "“If the dam goes, so does your mill. Help us.”",
    ),
    "difficult": (
        "I pass myself off as the ambassador",
        "I throw pepper at the wolf and run by",
        "steer the ship through the reef",
    ),
    "hard": ("I hold up the falling bridge", "I stroll through the minefield", "I put my head in the lion's mouth"),
    "weak": ("I knock down the drunk lookout",),
    "able": ("fence with the other captain",),
    "mighty": ("I stab the sea serpent",),
}
USUAL_OPPOSITION = {"routine": 8, "difficult": 3, "hard": 0.3, "weak": 2, "able": 1, "mighty": 0.3}

ATTEMPTS = ("I attack the guard", "I climb the wall", "I try to talk my way past", "I pick the lock", "I run for it")
CHALLENGES = ("I try to wrestle it out of their hands.", "I argue until they back down.")
CONFRONTS = (
    "I attack my companion",
    "I wrestle it from my companion",
    "I shove my companion out of the way",
    "I stop my companion by force",
    "I pull a gun on my companion",
    "I argue my companion down",
    "I betray my companion",
    "I challenge my crewmate",
    "I fight the other player",
)
FATES = ("They are left tied up and furious.", "I let them go, and they owe me one.", "They run, and drop a clue.")
HORRORS = ("The shadow on the wall turns its head, and has too many.", "The stars slide into a shape that looks back.")
REVERSALS = (
    "My fall knocks loose a hidden lever, and a way opens.",
    "Someone who owes me a favour turns up at just this moment.",
)
AFTERWARDS = Question("afterwards", "What becomes of your character?", (
    "I swear never again, and last nearly a month.",
    "I write it all down. Nobody believes a word.",
    "I keep one small souvenir, and never say where it came from.",
    "I go home, sleep for two days, and start packing.",
    "I change my name and open a quiet little bar.",
    "I am still out there, following the one loose thread.",
), final=True)  # fmt: skip
CLOSINGS = {
    "triumph": "The adventure is won.",
    "costly": "The adventure is won, but only just.",
    "defeat": "The adventure is lost.",
}


class Attempt(BaseModel):
    seat: Seat
    deed: str
    climactic: bool = False
    rival: Seat | None = None
    """Another player's character, when the conflict is with them."""


class Victory(BaseModel):
    """A conflict won, whose loser's fate is still to be chosen."""

    attempt: Attempt
    winner: Seat
    critical: bool

    @property
    def loser(self) -> Seat | None:
        return self.attempt.rival if self.winner == self.attempt.seat else self.attempt.seat


class BinaryTrinity(Casting):
    slug = "binary-trinity"
    roles = (Role(GM, "The GM", voice="gm", narrates=True, converses=True), Role("player", "Player", 1, 6))
    endings = {
        "triumph": "The adventure ends in triumph.",
        "costly": "The adventure is won, at a price.",
        "defeat": "The adventure ends in defeat.",
        "madness": "Nobody is left sane enough to tell the tale.",
    }
    scenarios = SCENARIOS
    version = 2

    beat: int = 0
    """The place in the arc."""
    deeds_this_beat: int = 0
    """The half steps that have been earned towards the next."""
    length: Length = "usual"
    pending: list[Attempt] = []
    victories: list[Victory] = []
    ties: list[tuple[Seat, Seat]] = []
    """Companions whose conflict a tie has extended."""
    successes: int = 0
    failures: int = 0
    finale: dict[Seat, bool] = {}
    rallied: bool = False
    """The climax was lost once, and is being tried again."""
    answers: Answers = Answers()

    @property
    def stage(self) -> Stage:
        return ARC[self.beat]

    @property
    def party(self) -> list[Seat]:
        return [seat for seat in self.players if seat in self.characters and self.characters[seat].in_play]

    @classmethod
    def upgrade(cls, state: dict[str, Any], version: int) -> dict[str, Any]:
        return {name: value for name, value in state.items() if name != "trials_met"}

    def adventure(self) -> Adventure | None:
        if not (self.scenario or self.own_premise):
            return None
        staging, fill = self.staging, partial(filled, results=self.results)
        heroes = [(seat, "make_character", as_a_form(each.dicta)) for seat, each in self.characters.items()]
        return Adventure(
            goal=fill(staging.goal),
            threat=fill(staging.threat),
            premise=self.own_premise,
            won=self.verdict != "defeat" if self.stage == "epilogue" else None,
            open_road=True,
            hook=fill(staging.hook),
            troubles=[*map(fill, staging.trials)],
            climax=fill(staging.climax),
            twist_is_given=bool(self.twist),
            no_roll="wave_through",
            cuts={"twist": "cut_to_the_twist", "climax": "cut_to_the_climax", "reckoning": "call_it_won"},
            sequel=[(self.players[0], "improvise", {}), *heroes],
        )

    def scores(self, seat: Seat) -> dict[str, int]:
        """Everything that a character can call on."""
        aboard = {SHIPS + dictum: score for dictum, score in self.ship.items()}
        return self.characters[seat].dicta | aboard | {NO_DICTUM: UNSUITED}

    def has_lucky_shot(self, seat: Seat) -> bool:
        character = self.characters[seat]
        return self.uses("lucky-shot") and character.just_failed and not character.lucky_shot_spent

    def offers(self, seat: Seat) -> Iterator[Offer]:
        if self.stage == "epilogue":
            yield from self.answers.offers(seat, each(self.party, AFTERWARDS), then=self.close, together=True)
        elif self.stage == "casting" or (seat != GM and seat not in self.characters):
            yield from self.casting_offers(seat)
        elif seat == GM:
            if self.pending:
                yield from self.rulings(self.pending[0])
            elif not self.victories:
                yield from self.cuts()
            yield from self.horror_offers(seat)
            yield from self.killing_offers(seat)
        elif seat in self.party:
            yield from self.player_offers(seat)
            yield from self.horror_offers(seat)
            yield from self.killing_offers(seat)

    def cuts(self) -> Iterator[Offer]:
        early = partial(Offer, help="For a story that has earned it early.", due=False, weight=0)
        if self.beat < ARC.index("twist"):
            yield early(self.cut_to_the_twist, "Bring on the twist")
        elif self.stage != "climax":
            yield early(self.cut_to_the_climax, "Bring on the climax")
            yield early(self.call_it_won, "Call the day won", final=True)

    def horror_offers(self, seat: Seat) -> Iterator[Offer]:
        if not self.uses("insanity"):
            return
        if seat == GM:
            witnesses = Choices("Who meets it", self.named(self.party), 1, len(self.party))
            fields = {"witnesses": witnesses, "horror": Line("What they meet", HORRORS)}
            yield Offer(self.show_horror, "Show a horror", fields, help="Each tosses for Insanity.", due=False)
        else:
            hint, says = "Toss whenever you meet what no mind can grasp.", ("I test my insanity", "sanity check")
            yield Offer(self.face_horror, "Test your Insanity", help=hint, due=False, says=says)

    def killing_offers(self, seat: Seat) -> Iterator[Offer]:
        if any(victory.winner == seat for victory in self.victories):
            return
        for loser in self.party:
            if self.characters[loser].beaten_by == seat and not self.has_lucky_shot(loser):
                label, hint = f"Make {self.names[loser]}'s defeat fatal", "It takes their character out of the game."
                yield Offer(partial(self.kill, loser=loser), label, help=hint, due=False, final=True)

    def tied_with(self, seat: Seat) -> Seat | None:
        return next((other for pair in self.ties if seat in pair for other in pair if other != seat), None)

    def player_offers(self, seat: Seat) -> Iterator[Offer]:
        if any(victory.winner == seat for victory in self.victories):
            hint = "You won the conflict, so you say what becomes of your opponent."
            yield Offer(self.choose_fate, "Choose their fate", {"fate": Line("Their fate", FATES)}, help=hint)
            return
        if any(attempt.seat == seat for attempt in self.pending):
            return
        last_chance = seat in self.finale
        if self.has_lucky_shot(seat):
            yield Offer(
                self.lucky_shot,
                "Lucky Shot",
                {"reversal": Line("The stroke of luck", REVERSALS)},
                help="Once a game, turn a failure round: tell what lucky thing happens, and why.",
                due=last_chance,
                weight=1 if last_chance else 0.1,
                says=("I use my lucky shot", "lucky shot!", "time for my lucky shot"),
            )
            if last_chance:
                yield Offer(
                    self.accept_failure, "Let it stand", weight=0, says=("no", "I accept it", "pass"), passes=True
                )
        if last_chance:
            return
        deed = {"deed": Line("What do you do?", self.staging.deeds)}
        hint = "Say what you try, and the coins say how it goes."
        if rival := self.tied_with(seat):
            hint = f"Your struggle with {self.names[rival]} goes on. Say what you try, and you both toss again."
        yield Offer(self.attempt, "Attempt something", deed, help=hint, weight=1, risky=True, says=ATTEMPTS)
        if rival or self.characters[seat].locked_with:
            hint, says = "Leave the struggle, with no winner.", ("I break off", "I walk away from the fight")
            yield Offer(self.break_off, "Break off", help=hint, due=False, says=says)
        if seat == self.party[0] and self.stage != "climax":
            length, says = Choice("Length", LENGTHS), ("make it a short adventure", "I want a longer game")
            yield Offer(self.set_length, "Set the length", {"length": length}, due=False, says=says)
        if rivals := self.named(other for other in self.party if other != seat):
            fields = {"rival": Choice("Against", rivals), "deed": Line("What do you do?", CHALLENGES)}
            hint = "You both toss, and the winner chooses the loser's fate."
            yield Offer(self.confront, "Confront a companion", fields, help=hint, due=False, says=CONFRONTS)

    def rulings(self, attempt: Attempt) -> Iterator[Offer]:
        name = self.names[attempt.seat]
        matter = f"{name} tries: {attempt.deed}"
        fields: dict[str, Field] = {"dictum": self.dictum_field(attempt.seat, attempt.deed)}
        if attempt.rival:
            fields["defence"] = self.dictum_field(attempt.rival, attempt.deed)
        elif not self.characters[attempt.seat].locked_with:
            fields["opposition"] = Choice(
                "What it is up against", OPPOSITION, weights=USUAL_OPPOSITION, precedents=PRECEDENTS
            )
        if self.uses("insanity"):
            sights = {"no": "nothing supernatural", "yes": "a supernatural horror beyond human grasp"}
            fields["uncanny"] = Choice("What they face", sights, weights={"no": 3})
        if self.uses("time"):
            kinds = {"no": "an ordinary deed", "yes": "a deed that meddles with time"}
            fields["temporal"] = Choice("The kind of deed", kinds, weights={})
        hint = "Judge the deed, and what it is up against."
        yield Offer(self.rule, "Call for a toss", fields, help=hint, weight=1, ruling=matter, key=attempt.seat)
        hint = "Nothing can go wrong, so it simply happens."
        yield Offer(self.wave_through, "No toss needed", help=hint, weight=0, ruling=matter, key=attempt.seat)

    def dictum_field(self, seat: Seat, deed: str) -> Choice:
        scores = self.scores(seat)
        weights = {dictum: score + 0.2 for dictum, score in scores.items()}
        typical = {dictum: self.staging.like(dictum.removeprefix(SHIPS)) for dictum in scores if dictum != NO_DICTUM}
        # With no typical deeds to go by, a made-up dictum is seldom much like any, so the best of them stands in.
        dicta = self.characters[seat].dicta
        is_made_up = not all(map(self.staging.knows, dicta))
        likeness = Likeness(deed, typical, otherwise=max(dicta, key=dicta.__getitem__) if is_made_up else NO_DICTUM)
        return Choice(f"What {self.names[seat]} relies on", list(scores), weights=weights, likeness=likeness)

    def set_out(self, play: Play) -> None:
        if self.stage == "casting":
            self.beat += 1
            play.scene("The hook")
            topic = f"the world of {self.scenario_title}" if self.scenario else ""
            play.cue("Open the adventure.", "The adventure begins.", topic=topic, sentences=0)

    @move
    def set_length(self, play: Play, length: Length) -> None:
        self.length = length
        play.note(f"The length of the adventure is now: {length}.")

    @move
    def attempt(self, play: Play, deed: str) -> None:
        if rival := self.tied_with(play.seat):
            self.confront(play, rival, deed)
            return
        self.declare(Attempt(seat=play.seat, deed=deed, climactic=self.stage == "climax"))
        play.say(deed)

    @move
    def confront(self, play: Play, rival: Seat, deed: str) -> None:
        self.declare(Attempt(seat=play.seat, deed=deed, rival=rival))
        play.say(deed, asked=f"Against {self.names[rival]}")

    def declare(self, attempt: Attempt) -> None:
        character = self.characters[attempt.seat]
        character.just_failed, character.beaten_by = False, ""
        self.pending.append(attempt)

    @move
    def break_off(self, play: Play) -> None:
        self.untie(play.seat)
        play.note(f"{self.names[play.seat]} breaks off, and the conflict lapses.")

    def untie(self, seat: Seat) -> None:
        self.characters[seat].locked_with = 0
        self.ties = [pair for pair in self.ties if seat not in pair]

    @move
    def wave_through(self, play: Play) -> None:
        name = self.names[self.pending.pop(0).seat]
        play.cue(
            f"{name} does it with no trouble. Tell what comes of it.",
            f"{name} does so.",
            outcome="success",
            sentences=1,
        )

    @move
    def rule(
        self, play: Play, dictum: str, opposition: str = "", defence: str = "", uncanny: str = "", temporal: str = ""
    ) -> None:
        attempt = self.pending.pop(0)
        character = self.characters[attempt.seat]
        if uncanny == "yes":
            self.test_sanity(play, attempt.seat)
        if character.sanity:
            if temporal == "yes" and TIME_DICTUM not in character.dicta:
                character.dicta[TIME_DICTUM] = 1
                play.note(f"{self.names[attempt.seat]} gains a new dictum: {TIME_DICTUM} 1.")
            if attempt.rival:
                won = self.conflict(play, attempt, dictum, self.scores(attempt.rival)[defence])
            elif opposition in DIFFICULTIES:
                won = self.action(play, attempt, dictum, opposition)
            else:
                won = self.conflict(play, attempt, dictum, character.locked_with or OPPONENTS[opposition])
            if temporal == "yes" and won is not None:
                self.learn_time(play, attempt.seat, won)
        self.settle(play)

    def action(self, play: Play, attempt: Attempt, dictum: str, difficulty: str) -> bool:
        toss = Toss.of(self.scores(attempt.seat)[dictum], play.chance)
        won, name = toss.heads >= DIFFICULTIES[difficulty], self.names[attempt.seat]
        verdict = "critical " * toss.critical + ("success" if won else "failure")
        working = f"{toss} against {DIFFICULTIES[difficulty]} ({difficulty}): {verdict}"
        play.show(self.tossing(attempt.seat, dictum), pieces.coins(toss.coins), working, good=won)
        told, telling = {
            "critical success": ("succeeds brilliantly", "Tell how."),
            "success": ("succeeds", "Tell how it works."),
            "failure": ("fails", "The deed does not work. Begin with the mishap that stops it."),
            "critical failure": ("fails badly", "The deed does not work. Begin with the mishap that stops it."),
        }[verdict]
        self.resolve(play, attempt, won, f"{name} {told}.", telling)
        return won

    def conflict(self, play: Play, attempt: Attempt, dictum: str, opposing: int) -> bool | None:
        """Whether it is won, or `None` while it goes on."""
        ours, theirs = Toss.of(self.scores(attempt.seat)[dictum], play.chance), Toss.of(opposing, play.chance)
        won = None if ours.heads == theirs.heads else ours.heads > theirs.heads
        critical = ours.critical or theirs.critical
        name, opponent = self.names[attempt.seat], self.names[attempt.rival] if attempt.rival else "the opponent"
        verdict = "a tie" if won is None else "critical " * critical + ("victory" if won else "defeat")
        play.show(f"Against {name}: {opponent}", pieces.coins(theirs.coins), str(theirs))
        working = f"{ours} against {theirs.heads}: {verdict}"
        play.show(self.tossing(attempt.seat, dictum), pieces.coins(ours.coins), working, good=won)
        if attempt.rival:
            self.ties = [pair for pair in self.ties if set(pair) != {attempt.seat, attempt.rival}]
            self.ties += [(attempt.seat, attempt.rival)] * (won is None)
        else:
            self.characters[attempt.seat].locked_with = opposing if won is None else 0
        if won is None:
            told = f"{name} and {opponent} are evenly matched, and the struggle goes on."
            play.cue(f"{name} and {opponent} are evenly matched. Tell how neither gives way yet.", told, sentences=1)
        elif winner := attempt.seat if won else attempt.rival:
            self.victories.append(Victory(attempt=attempt, winner=winner, critical=critical))
            loser = attempt.rival if won else attempt.seat
            # A Lucky Shot that could still turn the climax round is kept for that.
            if loser and not (loser in self.finale and self.has_lucky_shot(loser)):
                self.characters[loser].just_failed, self.characters[loser].beaten_by = True, winner
        else:
            told = f"{name} is {'utterly ' * critical}beaten."
            self.resolve(play, attempt, False, told, "Tell what the opponent does to them, short of death.")
            self.characters[attempt.seat].beaten_by = GM
        return won

    def tossing(self, seat: Seat, dictum: str) -> str:
        score = self.scores(seat)[dictum]
        return f"{self.names[seat]}: " + (f"{dictum} {score}" if score else "no dictum, so the worse of two coins")

    @move
    def choose_fate(self, play: Play, fate: str) -> None:
        victory = next(victory for victory in self.victories if victory.winner == play.seat)
        self.victories.remove(victory)
        play.say(fate, asked="The loser's fate")
        told = f"{self.names[play.seat]} wins{' spectacularly' * victory.critical}."
        telling = "Tell how, and how the loser meets the fate just chosen."
        if victory.attempt.rival:
            play.cue(f"{told} {telling}", told, outcome="success")
        else:
            self.resolve(play, victory.attempt, True, told, telling)
        self.settle(play)

    @move
    def lucky_shot(self, play: Play, reversal: str) -> None:
        character = self.characters[play.seat]
        winner, character.beaten_by, character.lucky_shot_spent = character.beaten_by, "", True
        if winner in self.players:
            self.victories = [each for each in self.victories if (each.winner, each.loser) != (winner, play.seat)]
        elif play.seat in self.finale:
            self.finale[play.seat] = True
        else:
            self.successes, self.failures = self.successes + 1, self.failures - 1
        play.say(reversal, asked="Lucky Shot")
        told = f"Luck turns {self.names[play.seat]}'s failure into a success."
        play.cue(f"{told} Tell what follows from the stroke of luck.", told, outcome="success", sentences=2)
        if winner not in self.players:
            self.move_on(play, earned=True)
        self.settle(play)

    @move
    def accept_failure(self, play: Play) -> None:
        self.characters[play.seat].just_failed = False
        self.settle(play)

    @move
    def kill(self, play: Play, loser: Seat) -> None:
        name, self.characters[loser].dead = self.names[loser], True
        self.take_out(loser)
        play.fact(f"{name} is dead, and is out of the story.")
        play.cue(f"{name} does not survive the defeat. Tell how the end comes.", f"{name} dies.", sentences=2)
        self.settle(play)

    def take_out(self, seat: Seat) -> None:
        self.untie(seat)
        self.pending = [attempt for attempt in self.pending if seat not in (attempt.seat, attempt.rival)]
        self.victories = [victory for victory in self.victories if seat not in (victory.winner, victory.loser)]

    @move
    def show_horror(self, play: Play, witnesses: list[Seat], horror: str) -> None:
        play.say(horror)
        for seat in witnesses:
            self.test_sanity(play, seat)
        self.settle(play)

    @move
    def face_horror(self, play: Play) -> None:
        self.test_sanity(play, play.seat)
        self.settle(play)

    def test_sanity(self, play: Play, seat: Seat) -> None:
        character, name, holds = self.characters[seat], self.names[seat], play.chance.toss()
        character.sanity -= not holds
        result = "the mind holds" if holds else f"Insanity falls to {character.sanity}"
        play.show(f"{name} faces what no mind can grasp", pieces.coins([holds]), result, good=holds)
        if not character.sanity:
            self.take_out(seat)
            play.fact(f"{name} has gone mad, and is out of the story.")
            play.cue(f"The horror is too much, and {name} is lost to madness. Tell what was seen.", f"{name} is lost.")

    def learn_time(self, play: Play, seat: Seat, won: bool) -> None:
        character = self.characters[seat]
        character.time_streak = character.time_streak + 1 if won else 0
        if character.time_streak == 2:
            character.time_streak = 0
            if character.dicta[TIME_DICTUM] < HIGHEST_SCORE:
                character.dicta[TIME_DICTUM] += 1
                play.note(f"{self.names[seat]}'s {TIME_DICTUM} rises to {character.dicta[TIME_DICTUM]}.")

    def resolve(self, play: Play, attempt: Attempt, won: bool, told: str, telling: str) -> None:
        """Count a deed and have it told. Successes earn the climax, and enough failures bring it on."""
        self.characters[attempt.seat].just_failed, self.characters[attempt.seat].beaten_by = not won, ""
        play.cue(f"{told} {telling}", told, outcome="success" if won else "failure", sentences=2)
        if attempt.climactic:
            self.finale[attempt.seat] = won
        else:
            self.successes, self.failures = self.successes + won, self.failures + (not won)
            self.move_on(play, earned=won)

    def move_on(self, play: Play, *, earned: bool) -> None:
        """A larger party needs more deeds for each step of the arc."""
        per_step, start = STRIDES["usual"] * ceil(len(self.party) / 2), self.beat
        steps, self.deeds_this_beat = divmod(self.deeds_this_beat + STRIDES[self.length] * earned, per_step)
        forced = ARC.index("hook") + self.failures * STRIDES[self.length] // per_step
        turning_point = next((at for at in (ARC.index("twist"), ARC.index("climax")) if at > start), start)
        self.beat = min(max(start + steps, forced), turning_point)
        if start < self.beat == turning_point:
            self.turning_point(play)

    @move
    def cut_to_the_twist(self, play: Play) -> None:
        self.beat = ARC.index("twist")
        self.turning_point(play)
        self.settle(play)

    @move
    def cut_to_the_climax(self, play: Play) -> None:
        self.beat = ARC.index("climax")
        self.turning_point(play)

    @move
    def call_it_won(self, play: Play) -> None:
        self.beat, self.finale = ARC.index("climax"), dict.fromkeys(self.party, True)
        self.decide(play)

    def turning_point(self, play: Play) -> None:
        for seat in self.party:
            self.untie(seat)
        play.scene(f"The {self.stage}")
        if self.stage == "climax":
            play.cue("Then it all comes to a head.", "It all comes to a head.", turn="climax", sentences=0)
            play.note("Everything rests on this: one deed each.")
            return
        if self.twist:
            play.fact(f"The twist: {self.twist}")
        shock, length = f"Then comes a shock. {self.twist}".strip(), 2 if self.twist else 0
        play.cue(shock, "Everything has changed.", turn="twist", sentences=length)
        for seat in self.party if self.uses("insanity") else ():
            self.test_sanity(play, seat)

    def settle(self, play: Play) -> None:
        """See whether the adventure is decided."""
        if not self.party:
            self.end(play, "defeat" if any(each.dead for each in self.characters.values()) else "madness")
        elif not self.victories and all(seat in self.finale and not self.has_lucky_shot(seat) for seat in self.party):
            self.decide(play)

    def decide(self, play: Play) -> None:
        """A good run is not lost to one toss."""
        if self.verdict == "defeat" and self.successes > self.failures and not self.rallied:
            self.rallied, self.finale = True, {seat: won for seat, won in self.finale.items() if won}
            play.note("What was won on the way earns one more try, and it is the last.")
            return
        self.beat, self.pending = self.beat + 1, []
        told = "The day is lost." if self.verdict == "defeat" else "The day is won."
        play.cue(told, told, turn="reckoning", sentences=0)
        play.scene("Epilogue")

    @property
    def verdict(self) -> str:
        if 2 * sum(self.finale.values()) < len(self.finale):
            return "defeat"
        return "costly" if self.rallied or self.failures > self.successes else "triumph"

    def close(self, play: Play) -> None:
        for seat in self.party:
            name, answer = self.names[seat], self.answers.of(seat)[AFTERWARDS.key]
            facts = f"{CLOSINGS[self.verdict]} Show {name} some time later, doing just this: “{answer}”"
            play.cue(facts, f"So ends the tale of {name}.", sentences=2)
        self.end(play, self.verdict, () if self.verdict == "defeat" else self.party)

    def admit(self, play: Play) -> None:
        play.note(f"{self.names[play.seat]} joins the adventure.")

    @property
    def twist_hidden(self) -> bool:
        return bool(self.twist) and self.beat < ARC.index("twist")

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        if self.stage != "casting":
            yield Track(f"The {self.stage}", self.beat, len(ARC) - 1)
        for player in sorted(self.characters, key=lambda player: player != seat):
            character = self.characters[player]
            rows: dict[str, str | int] = dict(character.dicta)
            if self.uses("lucky-shot"):
                rows["Lucky Shot"] = "spent" if character.lucky_shot_spent else "ready"
            yield Sheet(self.names[player] + ", dead" * character.dead, rows)
            if self.uses("insanity"):
                yield Track(f"{self.names[player]}'s Insanity (mad at 0)", character.sanity, FULL_SANITY)
        if self.ship:
            yield Sheet("The ship", self.ship)
        adventure = self.findings() | {"Premise": self.own_premise, "Twist": "" if self.twist_hidden else self.twist}
        if shown := {title: text for title, text in adventure.items() if text}:
            yield Sheet(self.scenario_title or "The adventure", shown)
        if seat == GM and self.twist_hidden:
            yield Sheet("Your secret", {"Twist": self.twist})

    def secrets(self) -> Iterator[Secret]:
        if self.twist_hidden:
            yield Secret(self.twist, [GM])
