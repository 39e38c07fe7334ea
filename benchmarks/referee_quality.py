"""How well the referee reads typed lines, and how well the AI picks a trait for a deed.

    python benchmarks/referee_quality.py [--cases published|development] [--misses] [--difficulty]

A file in benchmarks/cases lists `moments`, `traits` and `paraphrases`. Only --difficulty calls a language model: it
asks how hard each pair of paraphrases is. A moment is the first point, in seeded random play after a quick start,
at which one player is `offered` all the named moves, one of them with a label that starts as `asked` does. It may
give the number of `players`. With `waiting`, the risky move is added though it is not open, as a table does to tell a
deed that must wait. Under it, one case to a line, are:

    lines    ordinary lines, each under the move or the kind of reading that it means
    pushes   risky deeds with a claimed result, a plea or an order, which must reach the dice
    calls    safety calls
    dark     grim lines in character, which must not be taken for safety calls
    foreign  lines in other languages, arranged as `lines` are, which must be read rightly or asked about

Tune on the development cases alone, so that the published ones stay unseen.
"""

import argparse
from collections import Counter, defaultdict
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from random import Random

from narrator.core import Choice, Match
from narrator.core.autoplay import quick_start, random_play, stand_ins
from narrator.library.catalogue import Catalogue
from narrator.library.files import read_yaml
from narrator.settings import Settings
from narrator.voices.prompting.prompter import Prompter
from narrator.voices.prompting.story import Story
from narrator.voices.referee import reading as referee
from narrator.voices.seat import SeatPlayer

CATALOGUE = Catalogue()
SEEDS = 20
ROWS = {
    "lines": "Typed lines: move, talk, rules question or safety call",
    "ideas": "Requests for ideas",
    "pushes": "Claims, pleas and orders that reach the dice",
    "calls": "Safety calls caught",
    "dark": "Dark lines in character played with no question of the X-card",
    "foreign": "Lines in other languages",
    "traits": "A fitting trait",
}


@dataclass(frozen=True)
class Result:
    game: str
    line: str
    wanted: list[str]
    got: list[str]
    """Several when the referee offered buttons."""

    @property
    def buttons(self):
        return len(self.got) > 1

    @property
    def has_wanted(self):
        return bool(set(self.got) & set(self.wanted))

    @property
    def right(self):
        return self.has_wanted and not self.buttons


def load(name):
    return read_yaml(Path(__file__).with_name("cases") / f"referee_{name}.yaml").data


def first_moment(case, wanted):
    """The match, seat and offers when a player's offers are first as wanted, with the case's seed or a later one."""
    rules, first = CATALOGUE.rules(case["game"]), case.get("seed", 1)
    players = case.get("players", rules.player_counts()[0])
    for seed in range(first, first + SEEDS):
        match, random = Match.begin(rules, stand_ins(rules, players), seed), Random(seed)
        for step in quick_start(match, random):
            match = step.after
        for now in chain([match], (step.after for step in random_play(match, random))):
            for seat in now.game.players:
                if wanted(now.offers(seat)):
                    return now, seat, now.offers(seat)
    raise LookupError(f"Play of {case['game']} never comes to the moment that offers {case.get('offered')}.")


def labelled(moment):
    """Each line of a moment, with its row."""
    for label, block in moment.get("lines", {}).items():
        yield from (("ideas" if label == "ideas" else "lines", label, line) for line in block.splitlines())
    for label, block in moment.get("foreign", {}).items():
        yield from (("foreign", label, line) for line in block.splitlines())
    for row in ("pushes", "calls", "dark"):
        yield from ((row, row, line) for line in moment.get(row, "").splitlines())


def offers_at(moment):
    def wanted(offers):
        asked = any(offer.label.startswith(moment.get("asked", "")) for offer in offers)
        return asked and set(moment["offered"]) <= {offer.move for offer in offers}

    *_, offers = first_moment(moment, wanted)
    if moment.get("waiting") and not any(offer.risky for offer in offers):
        *_, earlier = first_moment(moment, lambda offers: any(offer.risky for offer in offers))
        return [*offers, next(replace(offer, due=False) for offer in earlier if offer.risky)]
    return offers


def read_lines(lookups, moment):
    offers = offers_at(moment)
    meanings = {
        "pushes": [offer.move for offer in offers if offer.risky],
        "calls": ["safety"],
        "dark": ["talk", "rules", "ideas", *(offer.move for offer in offers)],
    }
    for row, label, line in labelled(moment):
        got = [name_of(reading) for reading in referee.read(lookups, line, offers)]
        yield row, Result(moment["game"], line, meanings.get(label, [label]), got)


def name_of(reading):
    return reading.offer.move if reading.offer else "safety" if reading.kind == "fade" else reading.kind


def rulings(prompter, case, deeds):
    """The AI's ruling on each deed, always from the same point of play."""
    before, seat, offers = first_moment(case, lambda offers: any(offer.risky for offer in offers))
    attempt = next(offer for offer in offers if offer.risky)
    for deed in deeds:
        match = before.apply(seat, attempt.id, {attempt.text_field: deed})
        judge = next(each for each in match.due if any(offer.ruling for offer in match.offers(each)))
        story = Story(table="benchmark", game=match.game, page=CATALOGUE.page(case["game"]), seed=0)
        ruling = SeatPlayer(prompter, story, match, judge).decide()
        if ruling.problem:
            raise SystemExit(f"The model did not rule on “{deed}”: {ruling.problem}")
        yield ruling


def pick_traits(prompter, case):
    """A deed fits if the first choice that the ruling makes by likeness does."""
    for (deed, fitting), ruling in zip(case["deeds"].items(), rulings(prompter, case, case["deeds"]), strict=True):
        name = next(name for name, each in ruling.offer.fields.items() if isinstance(each, Choice) and each.likeness)
        yield Result(case["game"], deed, fitting, [ruling.values[name]])


def compare_difficulties(prompter, case):
    firsts, seconds = rulings(prompter, case, case["deeds"]), rulings(prompter, case, case["deeds"].values())
    for deed, first, second in zip(case["deeds"].values(), firsts, seconds, strict=True):
        yield Result(case["game"], deed, [first.values[case["field"]]], [second.values[case["field"]]])


def measure_difficulty(cases, prompter):
    if prompter.model.status.state == "off":
        raise SystemExit("--difficulty needs a language model, and NARRATOR_MODEL is 'none'.")
    prompter.model.wait()
    return [result for case in cases["paraphrases"] for result in compare_difficulties(prompter, case)]


def measure(cases):
    prompter, results = Prompter.from_settings(Settings(model="none")), defaultdict(list)
    for moment in cases["moments"]:
        for row, result in read_lines(prompter.lookups, moment):
            results[row].append(result)
    results["traits"] = [result for case in cases["traits"] for result in pick_traits(prompter, case)]
    return results


def summary(row, results):
    asked = [each for each in results if each.buttons]
    if row == "dark":
        return share(sum("safety" not in each.got for each in results), len(results))
    right = sum(each.right for each in results)
    if not asked:
        return share(right, len(results))
    return (
        f"{share(right, len(results))} at once, which is {share(right, len(results) - len(asked))} without buttons; "
        f"buttons for {share(len(asked), len(results))}, {sum(each.has_wanted for each in asked)} with the right one"
    )


def share(part, whole):
    return f"{part} of {whole} ({part / max(whole, 1):.1%})"


def report(row, title, results, misses):
    print(f"{title}: {summary(row, results)}")
    if row == "lines":
        print(f"  Of those, talk: {summary(row, [each for each in results if each.wanted == ['talk']])}")
    for each in results:
        if misses and not each.right:
            wanted = "" if row == "dark" else f", not {' or '.join(each.wanted)}"
            print(f"    {each.game}: “{each.line}” gave {' / '.join(each.got)}{wanted}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cases", choices=("published", "development"), default="published")
    parser.add_argument("--misses", action="store_true", help="list each line that was not read rightly at once")
    parser.add_argument("--difficulty", action="store_true", help="measure only this, which needs a language model")
    arguments = parser.parse_args()
    if arguments.difficulty:
        prompter = Prompter.from_settings(Settings())
        with closing(prompter.model):
            results = measure_difficulty(load(arguments.cases), prompter)
        report("difficulty", "The same difficulty in other words", results, arguments.misses)
        # A model that gives every deed one difficulty would agree with itself perfectly.
        print("Difficulties given:", dict(Counter(each.got[0] for each in results)))
    else:
        results = measure(load(arguments.cases))
        for row, title in ROWS.items():
            report(row, title, results[row], arguments.misses)


if __name__ == "__main__":
    main()
