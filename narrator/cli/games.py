"""`narrator games`."""

import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from narrator.cli.options import Commands, command, print_json
from narrator.errors import NarratorError
from narrator.settings import Settings

if TYPE_CHECKING:
    from narrator.library.catalogue import Catalogue
    from narrator.library.finding import Found
    from narrator.library.pages import RulesPage

MATCHES_PRINTED = 5
LISTED = {"slug", "title", "author", "licence", "pitch", "players", "minutes", "tone", "content_notes"}


def add_to(commands: Commands) -> None:
    parser = command(commands, "games", "list the games, or find one for a wish", 'narrator games "spooky, for 2"')
    parser.add_argument("wish", nargs="*", metavar="WISH", help="a mood or subject, for how many, and for how long")
    parser.add_argument("--json", action="store_true", help="print every game that fits as JSON, best match first")
    parser.set_defaults(run=run)


def run(arguments: Namespace, settings: Settings) -> None:
    from narrator.library.catalogue import Catalogue

    catalogue = Catalogue(settings.own_games)
    pages, problems = catalogue.playable()
    for problem in problems:
        print(f"narrator: {problem}", file=sys.stderr)
    ranked = False
    if wish := " ".join(arguments.wish).strip():
        found = _find(catalogue, pages, wish, settings)
        pages, ranked = list(found.pages), found.ranked
        held = f" ({'; '.join(limit.label for limit in found.limits)})" if found.limits else ""
        print(f"{found.verdict}{held}", file=sys.stderr if arguments.json else sys.stdout)
    if arguments.json:
        written_in = {page.slug: {"written_in": catalogue.rules(page.slug).written_in} for page in pages}
        print_json([page.model_dump(mode="json", include=LISTED) | written_in[page.slug] for page in pages])
        return
    for page in pages[:MATCHES_PRINTED] if ranked else pages:
        players = f"{page.players} player{'s' * (page.most > 1)}"
        print(f"{page.title} ({page.slug}): {players}, about {page.minutes} minutes\n    {page.pitch}")


def _find(catalogue: "Catalogue", pages: list["RulesPage"], wish: str, settings: Settings) -> "Found":
    from narrator.library.finding import LONGEST_WISH, Wanted, find
    from narrator.retrieval import RulesIndex

    if len(wish) > LONGEST_WISH:
        raise NarratorError(f"The wish is longer than {LONGEST_WISH} characters. Shorten it.")
    return find(catalogue, pages, Wanted(wish=wish), RulesIndex(settings).rank_games)
