"""The pinned sheet, how its lists are read, and examples of what a tween posts."""

import re
from functools import partial

from narrator.core import Line, Question, Refused, dictionary
from narrator.core.words import contains_phrase, fold, split

VERBS, EQUIPMENT = 5, 3


def entries(text: str) -> list[str]:
    """The things in a list, which is split at commas or, if it has none, at spaces."""
    return [entry.strip(" .") for entry in re.split(r",(?: and )?" if "," in text else " ", text) if fold(entry)]


def uses(text: str, verb: str) -> bool:
    """Whether a text has this verb in any form: "hid" and "hiding" both use "hide"."""
    return contains_phrase(text, verb) or any(dictionary.senses(word).get("verb") == fold(verb) for word in split(text))


def must_list(count: int, text: str) -> None:
    if len(entries(text)) != count or len(set(map(fold, entries(text)))) != count:
        raise Refused(f"Give exactly {count}, all different, with commas between them.")


SHEET = (
    Question("picture", "What is your profile picture?", (
        "A hamster in sunglasses.", "Me, mid-backflip.", "A frog with a tiny sword.", "My braces, close up.",
        "A crying slice of pizza.", "A drawing of me as a dragon.", "My nan, looking tough.", "A pigeon in a crown.",
    )),
    Question("verbs", "Which five verbs are your Specialties?", field=Line("Five verbs", (
        "hack, skate, bluff, sneak, doodle", "climb, charm, sprint, fib, tinker", "dance, crawl, code, haggle, dodge",
        "sing, vault, prank, tiptoe, guess", "juggle, whine, dash, glitch, bribe", "hop, argue, slink, solder, giggle",
        "scoot, flatter, burrow, puzzle, leap", "moonwalk, sulk, wriggle, calculate, race",
    ), most=120, check=partial(must_list, VERBS))),
    Question("equipment", "Which three things do you carry?", field=Line("Three things", (
        "cracked phone, skateboard, slime", "toy drone, hall pass, gum", "laser pointer, hoodie, yo-yo",
        "glitter bomb, scooter, retainer", "walkie-talkie, marbles, fake moustache", "recorder, magnet, juice box",
        "selfie stick, roller shoes, stickers", "calculator, skipping rope, pet rat",
    ), most=120, check=partial(must_list, EQUIPMENT))),
)  # fmt: skip
CREWS = ("#SnackAttack", "#Detention", "#LowBattery", "#NoCurfew", "#GlitterRiot", "#Unsubscribed", "#Recess", "#Typos")
LOOT = ("The last Skip Ad button, spinning", "A golden password, sparkling", "The Algorithm's diary, flapping open")
PLACES = ("Floor 400 of the Megacorp tower", "A server farm under the water park", "The chief executive's blimp")
DEFENCES = ("Lasers, and a very long user agreement", "Robot hall monitors", "Drones that ring your parents")
ACTIONS = (
    "I {} my way past the guards.",
    "Watch me {} right under the cameras.",
    "Nobody expects a kid to {} in here.",
)
GETAWAYS = ("I grab the loot and {} my way out!", "Loot in my backpack, I {} my way home.")
COMMENTS = ("no WAY", "legend behaviour", "ur gonna get so grounded", "teach me")
UPDATES = (
    "We're through the first door, but the floor is moving.",
    "The loot is RIGHT THERE. So is a security mech.",
    "Alarms everywhere. Who touched something??",
)
