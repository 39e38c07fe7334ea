"""The sample toys and encounters, and examples of what a child says."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Sample:
    description: str
    name: str
    skills: tuple[str, str]


SAMPLES = {
    "teddy": Sample("A teddy with one ear sucked flat.", "Bishop", ("grapple", "forage")),
    "action man": Sample("An Action Man in a knitted jumper.", "Sarge", ("eagle eyes", "opposable thumbs")),
    "knievel": Sample("An Evel Knievel with a taped-up bike.", "Crash", ("drive", "jump")),
    "robot": Sample("A tin robot who only turns left.", "Mr Volts", ("logic", "strength")),
    "pony": Sample("A My Little Pony with a home-made haircut.", "Trifle", ("ride", "kick")),
    "dolly": Sample("A dolly with felt-tip lipstick.", "Lady Susan", ("etiquette", "charm")),
    "stretch": Sample("A Stretch Armstrong, leaking slightly.", "Noodle", ("reach", "resist wounds")),
}
ANY_TOY = Sample("", "Patch", ("hide", "comfort"))
ENCOUNTERS = {
    "Buckaroo's rodeo": "A mule the height of a house must be ridden, and he kicks at the lightest touch.",
    "The Kerplunk tsunami": "Someone has pulled the last straw, and a wave of marbles is coming.",
    "The snakes and the ladders": "The only way is up, and half of the ladders are breathing.",
    "The sandpit dunes": "Sand runs to the horizon, and lost spades stick out of it like bones.",
    "The plastic dinosaur stampede": "The ground rattles, and a bright green herd comes over the hill.",
    "The Beanie Baby jungle": "Soft, heavy things hang from every branch, longing to be collected.",
    "The hungry, hungry hippos": "Four hippos guard the ford, and snap at whatever moves.",
    "The Meccano bridge": "It spans a bottomless gap, and its nuts are working loose.",
    "The Tamagotchi menagerie": "Hundreds of cages beep for food, and the Transformer who keeps them wants more pets.",
    "Skeletor's bouncy castle": "Nobody can stand up in it, and its bony master lets nobody leave.",
}
DEEDS = (
    "I hold {} tight and make a run for it.",
    "I let {} go first, and copy every move.",
    "{} makes a distraction while I creep round the side.",
    "I shut my eyes and trust {} to find the way.",
)
PRAISE = (
    "{} stayed awake every night I was in hospital, sir.",
    "{} was left out in the rain for a week, and forgave me.",
    "{} knows all my secrets, and has never told one.",
)
FAREWELLS = ("Good night, {}. I can manage the dark now.", "Thank you, {}. Put your feet up.", "Sleep tight, {}.")
REFUSALS = ("No. Come on, {}, we are going home.", "Not yet, {}. Not ever.", "I am keeping you, {}.")
