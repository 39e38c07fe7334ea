"""What the narrator is asked to tell."""

from collections.abc import Sequence

from narrator.core import Audience, Play
from narrator.games.pacts.city import Night
from narrator.games.pacts.harms import HARMS
from narrator.games.pacts.spell import Form, Spell

FORMS: dict[Form, tuple[str, str]] = {
    "creation": ("by making something new", "what appears"),
    "destruction": ("by destroying something", "what breaks"),
    "transformation": ("by turning one thing into another", "what it becomes"),
}
CLOSINGS = {
    "sealed": "is safe, and will never know it",
    "scarred": "survives, with a wound that does not close",
    "fallen": "belongs to the other planes now",
}


def opening(play: Play, night: Night, city: str) -> None:
    foe = night.foe
    told = f"Midnight in {city}, at {night.place}. {night.trouble} They are {foe.look}, hungry for {foe.emotion}."
    facts = f"{told} Set this scene, and stop before anyone reacts."
    play.cue(facts, told, topic=foe.heading, place=night.heading, sentences=4)


def spell(play: Play, night: Night, name: str, cast: Spell, backlash: str, *further: str) -> None:
    """`further` is whatever else has come of it."""
    whose = f"The magic of {name}'s familiar" if cast.by_familiar else f"{name}'s spell"
    foes, (how, what) = f"the {night.foe.name}", FORMS[cast.form]
    told, ask, topic = {
        "failure": (f"{whose} fails, and {foes} gain ground.", f"Tell what {foes} do.", "A spell that fails"),
        "success, but": (f"{whose} works {how}, but at a price.", f"Tell {what}, and the snag.", cast.form),
        "success, and": (f"{whose} works perfectly, {how}.", f"Tell {what}, and what more it wins.", cast.form),
        "overflow": (
            f"{whose} works {how}, far too well. {backlash}",
            f"Begin with {what} and how it beats back {foes}.",
            "Hard moves",
        ),
    }[cast.result]
    more, failed = [each for each in further if each], cast.result == "failure"
    play.cue(
        " ".join([told, ask, *more]),
        " ".join([told, *more]),
        topic=f"Spells of {topic}" if topic in FORMS else topic,
        place=night.foe.heading if failed else night.heading,
        outcome="failure" if failed else "success",
        sentences=4 if more else 3,
    )


def small_magic(play: Play, night: Night, name: str) -> None:
    told = f"{name} does it with no trouble."
    facts = f"{told} Tell what comes of it."
    play.cue(facts, told, topic="Small magic", place=night.heading, outcome="success", sentences=2)


def meditation(play: Play, night: Night, name: str) -> None:
    told = f"{name} spends an hour gathering power, while the {night.foe.name} go on with their work."
    play.cue(
        f"{told} Tell one small sign of each.", told, topic="Gathering power", place=night.foe.heading, sentences=2
    )


def warped(play: Play, night: Night, name: str, harm: str, to: Audience) -> None:
    facts = f"{HARMS[harm].warp} This is how {night.place} seems to {name} alone."
    play.cue(facts, HARMS[harm].symptom, topic=harm, place=night.heading, sentences=2, to=to)


def dawn(play: Play, night: Night) -> None:
    foes = f"The {night.foe.name}"
    if night.won:
        told, topic = f"{foes} are beaten, and swear a pact to leave {night.place} alone.", "Sealing a pact"
    else:
        told, topic = f"Dawn comes too soon, and {night.place} falls to the {night.foe.name}.", "A lost place"
    play.cue(told, told, topic=topic, place=night.heading, sentences=2)


def epilogue(play: Play, city: str, verdict: str, nights: Sequence[Night]) -> None:
    told = " ".join([f"{city} {CLOSINGS[verdict]}.", *(night.record for night in nights[-4:])])
    facts = f"Close the tale, one year on. {told} Tell how those places look now."
    play.cue(facts, told, topic="The city", place=nights[-1].heading, sentences=5)
