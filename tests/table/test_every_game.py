"""Every game, played to its end through the table by AI seats on a scripted model."""

import json
from itertools import count

import pytest

from narrator.library.catalogue import Catalogue
from narrator.table.commands.hosting import Begin, SkipWait
from narrator.table.commands.play import CarryOn
from narrator.table.commands.seats import Stand
from narrator.voices.prompting.story import tokens
from support.tables import Wall, lobby_on, prompt_text

MOST_RESTS = 60


@pytest.mark.parametrize("slug", Catalogue().slugs)
def test_ai_seats_finish_the_game_and_no_prompt_holds_anothers_secret(slug, scripted, tmp_path):
    marks = count(100_000)
    leaks = []
    wall = Wall()

    def marked(value):
        if isinstance(value, dict):
            return {key: marked(each) for key, each in value.items()}
        return f"{value[:-1]} mark{next(marks)}." if isinstance(value, str) and value.endswith(".") else value

    def said_aloud():
        return repr(host.screen(most=10_000).story).casefold()

    def respond(body):
        reader = next(iter(table.unsaved.thinking), None)
        if told := next(iter(table.pending.streaming), None):
            audience = table.entry(told).event.audience
            reader = audience[0] if audience else None
        prompt = prompt_text(body).casefold()
        for secret in table.match.game.secrets():
            words = secret.words.casefold()
            if reader not in secret.known_to and words in prompt and words not in said_aloud():
                leaks.append((reader, secret.words))
        wall.seconds += 20
        if "response_format" not in body:
            return marked(scripted.improvise(body).partition(". ")[0] + ".")
        return marked(json.loads(scripted.improvise(body)))

    scripted.respond = respond
    with lobby_on(scripted, tmp_path, wall=wall) as lobby:
        counts = lobby.catalogue.rules(slug).player_counts()
        host = lobby.open(slug, players=min(max(counts[0], 2), counts[-1]), seed=1)
        host.send(Stand(seat=host.seat))
        host.send(Begin())
        table = host.table
        for _ in range(MOST_RESTS):
            lobby.settle(table)
            if table.match.over:
                break
            host.send(CarryOn()) if host.screen().resting else host.send(SkipWait())

    assert table.match.over
    assert not table.owed
    assert not leaks
    assert max(tokens(prompt_text(request)) + request["max_tokens"] for request in scripted.requests) < 3900
    settings = [prompt for prompt in map(prompt_text, scripted.requests) if "At the table:" in prompt]
    assert all(table.page.brief in prompt for prompt in settings)
