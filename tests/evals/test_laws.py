"""Each law, and a game that breaks it."""

from itertools import count
from random import Random

import pytest

from narrator.core import Choice, Game, Line, Match, Number, Offer, Role, Sealed, Secret, Sheet, move
from narrator.core.autoplay import random_play, stand_ins
from narrator.evals.laws import BrokenLaw, check_laws, refusals_change_nothing

GREETINGS = ("Hello.", "Good evening.")


class Lawful(Game):
    """Each player greets the table, then all bid unseen."""

    slug = "lawful"
    roles = (Role("player", "Player", 2, 2),)
    endings = {"done": "That is all."}

    greeted: list[str] = []
    bids: Sealed[int] = Sealed[int]()
    password: str = "swordfish"

    def begin(self, play):
        self.bids.open(self.players)

    def offers(self, seat):
        if seat not in self.greeted:
            yield Offer(self.greet, "Greet", {"words": self.greeting()}, setup=True)
        elif self.bids.awaits(seat):
            yield Offer(self.bid, "Bid", {"amount": Number("Amount", 0, 10**6)}, sealed=True)

    def greeting(self):
        return Line("Words", GREETINGS)

    @move
    def greet(self, play, words):
        self.greeted.append(play.seat)

    @move
    def bid(self, play, amount):
        if self.bids.seal(play.seat, amount):
            self.end(play, "done")

    def view(self, seat):
        if seat == "player-1":
            yield Sheet("Yours", {"Password": self.password})

    def secrets(self):
        yield Secret(self.password, ["player-1"])


class Stuck(Lawful):
    def end(self, play, ending):
        pass


class Endless(Lawful):
    def end(self, play, ending):
        self.bids.open(self.players)


class Unseeded(Lawful):
    def begin(self, play, outside=count()):  # noqa: B008
        super().begin(play)
        play.note(f"Game {next(outside)}.")


class AllSetUp(Lawful):
    def offers(self, seat):
        for offer in super().offers(seat):
            offer.setup = True
            yield offer


class LosesItsType(Lawful):
    spot: object = None

    def greet(self, play, words):
        super().greet(play, words)
        self.spot = (1, 2)


class KeepsStateAside(Lawful):
    _mood: str = "calm"

    def greet(self, play, words):
        super().greet(play, words)
        self._mood = "merry"

    def view(self, seat):
        yield Sheet("The room", {"Mood": self._mood})


class CheckAlters(Lawful):
    heard: list[str] = []

    def greeting(self):
        return Line("Words", GREETINGS, check=lambda text: text in GREETINGS or self.heard.append(text))


class Twins(Lawful):
    def offers(self, seat):
        yield from super().offers(seat)
        yield from [Offer(self.wave, "Wave", due=False, weight=5) for _ in range(2)]

    def wave(self, play):
        pass


class NoExample(Lawful):
    def offers(self, seat):
        yield from super().offers(seat)
        yield Offer(self.greet, "Mutter", {"words": Line("Words", ())}, due=False, weight=1e-9)


class BadExample(Lawful):
    def offers(self, seat):
        yield from super().offers(seat)
        yield Offer(self.greet, "Mutter", {"words": Line("Words", GREETINGS, most=3)}, due=False, weight=1e-9)


class NothingToChoose(Lawful):
    def greeting(self):
        return Choice("Words", [])


class OpenBids(Lawful):
    def offers(self, seat):
        if seat not in self.greeted or len(self.greeted) == 2:
            yield from super().offers(seat)

    def bid(self, play, amount):
        play.note(f"Somebody bids {amount}.")
        super().bid(play, amount)


class ShowsTheSecret(Lawful):
    def view(self, seat):
        yield Sheet("Yours", {"Password": self.password})


class CuesTheSecret(Lawful):
    def greet(self, play, words):
        super().greet(play, words)
        play.cue(f"Hint that it is {self.password}.", "A hint.")


class DealsTheSecretFaceUp(Lawful):
    def begin(self, play):
        super().begin(play)
        play.note(f"The password is {self.password}.")


def test_a_lawful_game_passes():
    for seed in range(10):
        assert check_laws(Lawful, 2, seed)[-1].after.over


@pytest.mark.parametrize(
    ("rules", "breach"),
    [
        (Stuck, "not ended after 4 moves, and no seat is due"),
        (Endless, "not ended after 3000 moves$"),
        (Unseeded, "the same seed gave another game"),
        (AllSetUp, "the quick start does not reach a first scene"),
        (LosesItsType, "the state changed on its way through JSON"),
        (KeepsStateAside, "a view changed on its way through JSON"),
        (CheckAlters, "trying “Greet” changed the game"),
        (Twins, "two offers with the same move and label"),
        (NoExample, "“Mutter” gives no example"),
        (BadExample, "“Mutter” refuses its own example"),
        (NothingToChoose, "'words' of “Greet” has nothing to choose from"),
        (OpenBids, "can tell what player-. entered for “Bid”"),
        (ShowsTheSecret, "a spectator can see the secret “swordfish”"),
        (DealsTheSecretFaceUp, "after move 1, a spectator can see the secret"),
        (CuesTheSecret, "can see the secret “swordfish”"),
    ],
)
def test_a_broken_game_is_caught(rules, breach):
    with pytest.raises(BrokenLaw, match=breach):
        check_laws(rules, 2, seed=1)


def test_a_doubled_click_that_counts_is_caught():
    """Twin offers come to share an id. In `check_laws` the law against twins speaks first."""
    steps = random_play(Match.begin(Twins, stand_ins(Twins, 2), 1), Random(1))
    assert "a doubled click on “Wave” counted twice" in [
        each for step in steps for each in refusals_change_nothing(step)
    ]
