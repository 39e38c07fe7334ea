"""What each suit stirs, and examples of what a robot might say."""

from typing import Literal

from narrator.core import Question, Suit

Fate = Literal["whole", "changed", "left behind"]

EMOTIONS: dict[Suit, str] = {
    "spades": "anger or frustration",
    "hearts": "connection or trust",
    "diamonds": "hope or joy",
    "clubs": "sadness or despair",
}
PARTS: dict[Suit, tuple[str, ...]] = {
    "spades": (
        "A knee that locks whenever I hurry. They knew, and fitted it anyway.",
        "A voice box that can only apologise.",
        "A gripper built to drop things on command.",
    ),
    "hearts": (
        "A charging socket with room for two cables.",
        "A handle, worn shiny by a child who used to hold it.",
        "An aerial that still picks up my old workmates.",
    ),
    "diamonds": (
        "A solar panel the size of a stamp. It tingles at dawn.",
        "One good wheel. It remembers downhill.",
        "A small bell with no function at all.",
    ),
    "clubs": (
        "A clock still set for a shift that nobody works.",
        "A name plate with the name filed off.",
        "A memory chip that holds only the day they replaced me.",
    ),
}
SCENES: dict[Suit, tuple[str, ...]] = {
    "spades": (
        "I hammer on a dead fridge until my arm rattles. “Why does nothing ever fit?”",
        "My fans scream. “I was built for better than this.”",
    ),
    "hearts": (
        "I dim my lamp and sit close. “You can look at my wiring, if you like.”",
        "I hum on the frequency we all share, until someone hums back.",
    ),
    "diamonds": (
        "I spin on the spot, shedding rust. “I can see the fence from here!”",
        "Something clicks into place, and I play my start-up chime twice.",
    ),
    "clubs": (
        "Rain runs into my casing and I let it. “Nobody is coming, are they?”",
        "I lay my pieces in a row and count them again. It is never enough.",
    ),
}
REPLIES = (
    "“I will remember this.” My lens does not leave you.",
    "I hold very still, and let my motor tick over.",
    "“Does it hurt you too, when it rains?”",
)
WHO = Question("who", "What kind of robot are you?", (
    "A lawnmower who has never stopped thinking about one particular lawn.",
    "A hotel porter with three arms and no guests.",
    "A toy dinosaur, outgrown and very polite about it.", "A deep-sea welder who is afraid of the sky.",
))  # fmt: skip
LAST_WORDS: dict[Fate, Question] = {
    "whole": Question(
        "last",
        "You are whole again. Where do you go?",
        ("Down the road, humming, to find out what I am for.",),
        final=True,
    ),
    "changed": Question(
        "last",
        "You got out, but broken. How have you changed?",
        ("I rattle now, and I have stopped waiting to be finished.",),
        final=True,
    ),
    "left behind": Question(
        "last",
        "You stay for ever. What becomes of you?",
        ("Sparrows nest in my chest. I keep very still for them.",),
        final=True,
    ),
}
