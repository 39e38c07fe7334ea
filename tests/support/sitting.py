"""Playing a game's rules by hand, with no table and no model."""

from random import Random

from narrator.core import Match, odds
from narrator.core.autoplay import quick_start, stand_ins
from narrator.library.catalogue import Catalogue

bundled = Catalogue().rules


class Sitting:
    """A match that moves on in place. Players are Wren, Otto, Mabel, Idris, Juno and so on, in seating order."""

    def __init__(self, rules, players=None, *, seed=1, fixed=(), quick=False):
        self.match = Match.begin(rules, stand_ins(rules, players or rules.player_counts()[0]), seed, fixed)
        if quick:
            for step in quick_start(self.match, Random(seed)):
                self.match = step.after

    @property
    def game(self):
        return self.match.game

    def move(self, seat, move, /, *, fixed=(), now=0, **values):
        """Make a move, by name or label. Fields left out get an example; `fixed` decides its draws."""
        offer = self.match.offer_of(seat, move)
        self.match = self.match.fixing(fixed).apply(seat, offer.id, offer.sample(Random(0)) | values, now=now)
        assert not self.match.chance.fixed, "the move drew less than was fixed"
        return self

    def expire(self, *, fixed=(), drafts=None):
        self.match = self.match.fixing(fixed).expire(drafts)
        return self

    def arrange(self, **state):
        """Jump to a state."""
        snapshot = self.match.snapshot()
        self.match = Match.restore(type(self.game), snapshot | {"state": snapshot["state"] | state})
        return self

    def saved_at(self, version, **state):
        """Open a save that an older version of the rules made in this state."""
        snapshot = self.match.snapshot()
        self.match = Match.restore(type(self.game), snapshot | {"version": version, "state": snapshot["state"] | state})
        return self

    def moves(self, seat):
        return [offer.move for offer in self.match.offers(seat)]

    def events(self, kind):
        """What the last move left, of one kind."""
        return [event for event in self.match.events if event.kind == kind]

    def odds(self, seat, move, outcome, /, **values):
        """The exact odds of `outcome(game, events)` after a move."""
        values = self.match.offer_of(seat, move).sample(Random(0)) | values
        return odds(lambda chance: outcome(*self.match.trial(seat, move, values, chance)))
