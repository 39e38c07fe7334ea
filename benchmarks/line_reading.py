"""How often the director reads a player's line rightly.

    python benchmarks/line_reading.py [CASES ...] [--misses] [--judged]

Each line is taken to succeed, on the stage that its scene gives. Only its wording is read, unless `--judged` has
the model settle what that leaves in doubt, as in play. The stagehand, which catches more of what is taken and lost, has
no part. A line is right only if it is right on every count.
"""

import argparse
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import yaml

from narrator.core import Adventure
from narrator.settings import Settings
from narrator.story import beings, phrases, spelling
from narrator.story.director import Director
from narrator.story.doubts import doubts_in
from narrator.story.moments import Moment
from narrator.story.script import Script
from narrator.story.situation import Situation
from narrator.story.slots import Ground
from narrator.story.stage import Note, Stage
from narrator.voices.guard.judge import Judge
from narrator.voices.prompting.prompter import Prompter

PUBLISHED = Path(__file__).parent / "cases" / "lines_published.yaml"
COUNTS = ("goes_to", "meets", "asks", "takes", "gives_up", "reaches_goal")


def person(name, role, standing):
    return Note.of("person", name, f"{name}: {name} is {role}.", standing=standing)


def stage_of(scene):
    stance = "foe" if beings.has_a_will(scene["threat"]) else None
    notes = [
        Note.of("goal", scene["goal"], standing="here"),
        Note.of("threat", scene["threat"], standing="here", stance=stance, clock=0),
        *(Note.of("place", name, standing="away") for name in scene["places"]),
        Note.of("place", scene["place"], standing="here"),
        *(person(*each, "here") for each in scene["here"].items()),
        *(person(*each, "away") for each in scene["elsewhere"].items()),
        *(Note.of("thing", name, standing="here", holder="hero") for name in scene["carrying"]),
    ]
    return Stage().after(note.having(source="world") for note in notes)


def read(scene, line, judge=None):
    """With the twist to come, so that the director brings on nothing of its own."""
    before = stage_of(scene)
    ground = Ground(
        stage=before,
        adventure=Adventure(open_road=True),
        players={"hero": scene["hero"]},
        seat="hero",
        line=spelling.tidied(line, [*scene["here"], *scene["elsewhere"], scene["threat"]]),
        premise=scene["premise"],
        just_here=[*scene["here"]],
        random=Random(0),
    )
    now = Situation(script=Script(ground=ground), moment=Moment(outcome="success", then="twist"), past=(), pace="usual")
    if judge:
        upheld = [doubt for doubt in doubts_in(now) if judge.upholds(doubt, ground.line)]
        now = replace(now, script=Script(ground=replace(ground, upheld=upheld)))
    reaches_goal = now.reaches_the_goal
    Director(now).direct()
    after, asked = (
        now.script.stage,
        [each.mentions[0] for each in now.script.beats if each.kind in ("replies", "truths")],
    )
    return {
        "goes_to": [after.place.name] * (after.place.name != before.place.name),
        "meets": [note.name for note in after.present if note.name in (*scene["elsewhere"], scene["threat"])],
        "asks": asked,
        "takes": [note.name for note in after.all("thing") if note.name not in scene["carrying"]],
        "gives_up": [note.name for note in after.all("thing", gone=True)],
        "reaches_goal": ["yes"] * bool(reaches_goal or now.script.ground["solved"]),
    }


def labelled(case, count):
    label = case.get(count) or []
    return label if isinstance(label, list) else ["yes" if label is True else label]


def without(names, others):
    """Those that are not among the others, by any part of a name."""
    return [
        name for name in names if not any(phrases.names(name, each) or phrases.names(each, name) for each in others)
    ]


def faults_in(scene, case, judge):
    found = read(scene, case["line"], judge)
    for count in COUNTS:
        if without(found[count], labelled(case, count)):
            yield count, "wrong", found[count]
        elif without(labelled(case, count), found[count]):
            yield count, "missed", labelled(case, count)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", nargs="*", type=Path, default=[PUBLISHED])
    parser.add_argument("--misses", action="store_true", help="print each line that is misread")
    parser.add_argument("--judged", action="store_true", help="ask the model what the wording leaves in doubt")
    arguments, tally = parser.parse_args(), Counter()
    judge = Judge(Prompter.from_settings(Settings())) if arguments.judged else None
    if judge:
        judge.prompter.model.wait()
    scenes = [scene for path in arguments.cases for scene in yaml.safe_load(path.read_text("utf-8"))]
    cases = [(scene, case) for scene in scenes for case in scene["lines"]]
    for scene, case in cases:
        faults = [*faults_in(scene, case, judge)]
        tally.update([fault[:2] for fault in faults] or ["right"])
        tally.update(count for count in COUNTS if case.get(count))
        if faults and arguments.misses:
            print(case["line"], "|", "; ".join(f"{count} {how}: {', '.join(what)}" for count, how, what in faults))
    for count in COUNTS:
        print(f"{count}: {tally[count, 'missed']} missed and {tally[count, 'wrong']} wrong, of {tally[count]} labelled")
    print(f"Right on every count: {tally['right']} of {len(cases)}")


if __name__ == "__main__":
    main()
