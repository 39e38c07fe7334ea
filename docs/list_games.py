"""Prints docs/games.md from the rules pages' front matter: `python docs/list_games.py > docs/games.md`."""

from narrator.library.catalogue import Catalogue

HEAD = """\
# The games

Each links to its rules, restated in our words, with our rulings marked. Any seat can be a person or the AI, so every
game can be played alone. Players are counted without the narrator. This page is written by `docs/list_games.py`.

| Game | Pitch | Players | Minutes | Content notes | By | Licence |
|---|---|---|---|---|---|---|"""


def listing() -> str:
    rows = [
        f"| [{page.title}](../rules_corpus/{page.slug}.md) | {page.pitch} | {page.players} | {page.minutes} "
        f"| {', '.join(page.content_notes)} | {page.author} | {page.licence} |"
        for page in Catalogue().playable()[0]
    ]
    return "\n".join([HEAD, *rows])


if __name__ == "__main__":
    print(listing())
