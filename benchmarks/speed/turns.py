"""What the benchmark's players do. Each turn ends when the table owes nothing more."""

from itertools import cycle
from random import Random

from narrator.core.autoplay import favourite
from narrator.table.commands.play import MakeMove
from support.long_game import DEEDS, SIGHTS, filled
from support.tables import typed

GAME = "binary-trinity"
TALK = (
    "What can I see from here?",
    "I ask the nearest stranger what is going on.",
    "Is there another way out of this place?",
    '"Who sent you, and what do you want with me?"',
    "What do I hear in the distance?",
    "Is anybody following us?",
)
RISKS = (
    "I sneak past the guards",
    "I leap across the gap",
    "I bluff my way through the door",
    "I wrestle the key from him",
    "I climb the wall before they turn round",
    "I run for it under fire",
)


class Player:
    def __init__(self, lobby, guest):
        self.lobby, self.guest, self.chance = lobby, guest, Random(1)
        self._talk, self._risks = cycle(TALK), cycle(RISKS)

    def next_talk(self):
        return next(self._talk)

    def next_risk(self):
        return next(self._risks)

    def next_wandering(self):
        return filled(self.chance.choice(DEEDS), self.chance)

    def type(self, line):
        """If the referee offers buttons, the first is pressed."""
        heard = typed(self.guest, line)
        if heard.state in ("held", "unsure"):
            typed(self.guest, line, meant=heard.readings[0].key)
        self.settle()

    def press(self, line=None):
        """Any move that is due, with the form's own suggestions."""
        offer = favourite([offer for offer in self.guest.screen().offers if offer.due], self.chance)
        self.guest.send(MakeMove(offer=offer.id, values=offer.sample(self.chance)))
        self.settle()

    def settle(self):
        self.lobby.settle(self.guest.table, journal=False)
        self.guest.screen()

    def keep_journal(self):
        self.lobby.settle(self.guest.table)


def storyteller(server):
    """Replies about as long as the embedded model's, and varied enough to give recall its full work."""
    chance = Random(2)

    def scenery(sentences):
        return " ".join(filled(line, chance) for line in chance.sample(SIGHTS, sentences))

    def respond(request):
        if "response_format" not in request:
            return scenery(5)
        if "summary" in request["response_format"]["json_schema"]["schema"]["properties"]:
            return {"summary": scenery(4), "notes": []}
        return server.improvise(request)

    return respond
