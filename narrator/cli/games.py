"""`narrator games`."""

import sys
from argparse import Namespace

from narrator.cli.options import Commands, command, print_json
from narrator.settings import Settings

MATCHES_PRINTED = 5
LISTED = {"slug", "title", "author", "licence", "pitch", "players", "minutes", "tone", "content_notes"}


def add_to(commands: Commands) -> None:
    parser = command(commands, "games", "list the games, or find one for a wish", 'narrator games "something spooky"')
    parser.add_argument("wish", nargs="*", metavar="WISH", help="what you are in the mood for")
    parser.add_argument("--json", action="store_true", help="print every game as JSON, best match first")
    parser.set_defaults(run=run)


def run(arguments: Namespace, settings: Settings) -> None:
    from narrator.library.catalogue import Catalogue

    catalogue = Catalogue(settings.own_games)
    pages, problems = catalogue.playable()
    for problem in problems:
        print(f"narrator: {problem}", file=sys.stderr)
    if wish := " ".join(arguments.wish).strip():
        from narrator.retrieval import RulesIndex

        by_slug = {page.slug: page for page in pages}
        ranked = RulesIndex(settings).find_games(wish, len(pages) + len(problems))
        pages = [by_slug[slug] for slug in ranked if slug in by_slug]
    if arguments.json:
        written_in = {page.slug: {"written_in": catalogue.rules(page.slug).written_in} for page in pages}
        print_json([page.model_dump(mode="json", include=LISTED) | written_in[page.slug] for page in pages])
        return
    for page in pages[:MATCHES_PRINTED] if wish else pages:
        players = f"{page.players} player{'s' * (page.most > 1)}"
        print(f"{page.title} ({page.slug}): {players}, about {page.minutes} minutes\n    {page.pitch}")
