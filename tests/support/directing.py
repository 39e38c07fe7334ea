"""The director alone, on a stage that is set from a premise."""

from dataclasses import replace
from random import Random

from narrator.core import Adventure
from narrator.story import pacing
from narrator.story.doubts import doubts_in
from narrator.story.moments import Doubt, Moment, Past
from narrator.story.outset import Outset
from narrator.story.premise import Premise, Reading
from narrator.story.script import Script
from narrator.story.situation import Situation
from narrator.story.slots import Ground
from narrator.story.stage import Note, Stage

OPEN = Adventure(
    goal="take the idol", threat="the museum", open_road=True, hook="A thief runs off.", troubles=["Snakes."]
)
PREMISE = Premise(
    text="My friend Tomas is missing, and the Tide Guild denies it. I start on the quay.",
    characters={"p": "A diver with a bad knee and a lantern. Pell follows her."},
    setting="Pell, who adores Tomas, never speaks.\nOld Nan mends nets at the Eel Stairs.",
    names={"p": "Ines"},
    adventure=OPEN,
)
READING = Reading(
    hero_has=["a bad knee", "a lantern", "a harpoon"],
    companions=["Pell", "Tomas"],
    goal="find my friend Tomas",
    threat="the Tide Guild",
    place="the quay",
    people=["Tomas", "Old Nan", "Ines", "Bertil"],
    places=["the Eel Stairs"],
)


class Telling:
    def __init__(self, seed=0, adventure=OPEN, pace="usual", premise=PREMISE, **reading):
        self.stage = Stage().after(Outset(premise, READING.model_copy(update=reading)).notes())
        self.stage = replace(self.stage, props=Outset(premise, READING.model_copy(update=reading)).props())
        self.past, self.random, self.pace, self.feat = [], Random(seed), pace, ""
        self.ground = {
            "adventure": adventure,
            "players": premise.names,
            "setting": premise.setting,
            "premise": premise.text,
            "described": premise.characters.get("p", ""),
        }

    def __call__(self, line="", fate="", may_cut_to=(), upheld=(), **moment):
        here, earlier = names(self.stage.present), [beat for each in self.past for beat in each.beats]
        given = {"seat": "p", "line": line, "fate": fate, "won": bool(moment.get("won")), "just_here": here}
        given["upheld"] = [Doubt(*each) for each in upheld]
        given["last_line"] = self.past[-1].line if self.past else ""
        given["feat"], self.feat = self.feat, line if moment.get("outcome") == "success" else self.feat
        script = Script(ground=Ground(stage=self.stage, random=self.random, **given, **self.ground), earlier=earlier)
        now = Situation(script=script, moment=Moment(**moment), past=self.past, pace=self.pace)
        self.doubts = doubts_in(now)
        self.cut = pacing.direct(now, may_cut_to)
        self.stage, self.past = script.stage, [*self.past, Past(line, script.beats, moment.get("turn"))]
        return " ".join(beat.text for beat in script.beats)

    def meets(self, name, stance, trouble):
        self.stage = self.stage.after(
            [Note.of("person", name, standing="here", stance=stance), Note.of("trouble", trouble)]
        )
        return self


def names(notes):
    return [note.name for note in notes]


def written(text, setting="", hero="A diver.", adventure=OPEN, seed=0, **reading):
    premise = Premise(text=text, characters={"p": hero}, setting=setting, names={"p": "Ines"}, adventure=adventure)
    return Telling(seed, adventure, premise=premise, **Reading(**reading).model_dump())
