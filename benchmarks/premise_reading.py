"""How often the stage that a premise sets is the one that a reader would.

    python benchmarks/premise_reading.py [CASES ...] [--misses]

The model reads each premise, as it does before an opening. A start or an end counts only where the premise gives one.
"""

import argparse
from collections import Counter
from pathlib import Path

import yaml
from line_reading import without

from narrator.core import Adventure
from narrator.settings import Settings
from narrator.story.outset import Outset
from narrator.story.premise import Premise
from narrator.story.stage import HIDDEN_ENEMY, TIME, Stage
from narrator.voices.interview import read_world
from narrator.voices.prompting.prompter import Prompter

PUBLISHED = Path(__file__).parent / "cases" / "premises_published.yaml"


def premise_of(case):
    name, described = case["hero"]
    return Premise(
        text=case["premise"],
        characters={"hero": described},
        setting=case["setting"],
        names={"hero": name},
        adventure=Adventure(open_road=True),
    )


def is_one_of(name, labels):
    return bool(name) and not without([name], labels)


def verdicts(case, outset):
    """For each count, whether the stage is right, and what it has."""
    stage = Stage().after(outset.notes())
    threat, start = stage.threat.name, stage.place.name if stage.place else ""
    has_no_face = threat in (TIME, HIDDEN_ENEMY) or (not stage.threat.memo.stance and threat.islower())
    yield "threat", is_one_of(threat, case["against"]) if case["against"] else has_no_face, threat
    if case["starts"]:
        yield "start", is_one_of(start, case["starts"]), start
    if case["ends"]:
        end = stage.lair.name if stage.lair else next(iter(outset.props().get("finale", ())), start)
        yield "end", is_one_of(end, case["ends"]), end
    people, along = [note.name for note in stage.all("person")], [note.name for note in stage.present]
    named = [name for name in case["people"] if name.removeprefix("The ")[0].isupper() and name not in case["against"]]
    is_cast = not (without(named, [*people, threat]) or without(people, case["people"]))
    yield "people", is_cast, people
    yield "along", not (without(along, case["along"]) or without(case["along"], along)), along
    carried = [note.name for note in stage.held_by("hero", "thing")]
    yield "carried", not (without(carried, case["carried"]) or without(case["carried"], carried)), carried


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", nargs="*", type=Path, default=[PUBLISHED])
    parser.add_argument("--misses", action="store_true", help="print each premise that is misread")
    arguments, right, asked = parser.parse_args(), Counter(), Counter()
    prompter = Prompter.from_settings(Settings())
    prompter.model.wait()
    for case in (case for path in arguments.cases for case in yaml.safe_load(path.read_text("utf-8"))):
        premise = premise_of(case)
        found = [*verdicts(case, Outset(premise, read_world(prompter, premise)))]
        misses = [f"{count}: {what}" for count, is_right, what in found if not is_right]
        asked.update([*(count for count, *_ in found), "every count"])
        right.update([*(count for count, is_right, _ in found if is_right), *["every count"] * (not misses)])
        if misses and arguments.misses:
            print(case["premise"][:60], "|", "; ".join(misses))
    for count in sorted(asked):
        print(f"{count}: {right[count]} of {asked[count]}")


if __name__ == "__main__":
    main()
