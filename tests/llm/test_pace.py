import pytest

from narrator.llm.pace import pace_of


def test_only_prose_for_a_player_sets_the_pace(server):
    model = server.model()
    for options in ({}, {}, {"background": True}, {"schema": {"type": "object"}}):
        model.chat(max_tokens=9, temperature=0, **options).invoke("Hello")
    assert model.pace is None
    model.chat(max_tokens=9, temperature=0).invoke("Hello")
    assert model.pace.seconds > 0


@pytest.mark.parametrize(("destination", "place"), [(None, "on this machine"), ("llm.example", "at llm.example")])
def test_advice_comes_when_most_replies_are_slow(destination, place):
    assert pace_of([60, 5, 6], destination).advice == ""
    assert f"slow {place}: a reply takes about 20 seconds" in pace_of([60, 20, 6], destination).advice
