"""A game of 200 turns that plants 20 facts at its start, and refers to each after turn 150."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

import yaml

from narrator.table.commands.lines import SendLine
from support.tables import gather, messages, prompt_text

CASES = yaml.safe_load((Path(__file__).parents[1] / "table" / "memory_cases.yaml").read_text("utf-8"))
TURNS, FIRST_ASKED = 200, 151

# The turns between are of the same stuff as the facts, so that recall has something to be wrong about.
PEOPLE = """pedlar, priest, fisherman, guard, farmer, barmaid, merchant, beggar, soldier, shepherd, blacksmith, sailor,
    noblewoman, scholar, hunter, tailor, messenger, carter, gravedigger, musician"""
PLACES = """market, harbour, bridge, tavern, temple, forest path, city gate, stable, library, riverbank, courtyard,
    warehouse, tower, graveyard, kitchen, alley"""
THINGS = "letter, knife, purse, lantern, ring, bottle, book, rope, loaf, cloak, key, coin, basket, banner, flute, chest"
DEEDS = (
    "I ask the {person} about the {thing}.",
    "I walk over to the {place} and look around.",
    "I show the {person} my {thing}.",
    "What is happening at the {place}?",
    "I ask the {person} for the way to the {place}.",
    "I wait by the {place} and watch the {person}.",
)
SIGHTS = (
    "A {person} hurries past the {place} with a {thing}.",
    "The {person} shrugs and points towards the {place}.",
    "Someone has left a {thing} near the {place}.",
    "At the {place}, a {person} haggles over a {thing}.",
    "Rain drips on a {thing} outside the {place}.",
    "The {person} mutters that a {thing} has gone missing.",
    "A tired {person} sits in the shade of the {place}.",
    "Shouts rise from the {place}, where a {person} has dropped a {thing}.",
    "The {person} offers a {thing} for a few pennies.",
    "Smoke drifts over the {place} as a {person} coughs.",
)


@dataclass(frozen=True)
class Asked:
    case: dict
    prompt: str
    reply: str

    @property
    def reached(self):
        return self.case["mark"].casefold() in self.prompt.casefold()


def filled(line, chance):
    words = {"person": PEOPLE, "place": PLACES, "thing": THINGS}
    return line.format(**{slot: chance.choice(options.split(",")).strip() for slot, options in words.items()})


def play(lobby, server, cases, answer=None):
    """What came of each reference. `answer(request)` replies to those turns; the rest are scripted.

    The chronicler is given nothing to say, so that a fact comes back through recall or not at all.
    """
    chance = Random(1)

    def scenery(planted=""):
        first, *rest = [filled(line, chance) for line in chance.sample(SIGHTS, 3)]
        return " ".join(filter(None, [first, planted, *rest]))

    def turn(line, reply):
        server.respond = lambda request: "{}" if "response_format" in request else reply(request)
        before = len(server.requests)
        player.send(SendLine(line=line, meant="talk"))
        lobby.settle(host.table)
        return " ".join(map(prompt_text, server.requests[before : before + 1])), messages(player, "narration")[-1].text

    host, player = gather(lobby, "binary-trinity", "Wren")
    lobby.settle(host.table)
    unasked, asked = chance.sample(cases, len(cases)), []
    for number in range(1, TURNS + 1):
        if number >= FIRST_ASKED and unasked:
            case = unasked.pop()
            asked.append(Asked(case, *turn(case["later"], answer or (lambda _: scenery()))))
        else:
            case = cases[number - 1] if number <= len(cases) else {}
            # A walk would move the scene, and the reply that plants a fact would be cut to a description.
            line = case.get("said") or ("What do I notice?" if case else filled(chance.choice(DEEDS), chance))
            turn(line, lambda _, case=case: scenery(case.get("told")))
    return asked
