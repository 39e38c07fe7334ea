from random import Random

import pytest

from narrator.table.commands.hosting import Begin
from narrator.table.commands.lines import SendLine
from narrator.table.commands.play import MakeMove
from narrator.table.commands.safety import SetLimit, Strike, XCard, unwanted_subject
from narrator.table.commands.story import Undo
from narrator.table.commands.talk import Aside, Say
from support.scripted import Gate, Reply
from support.tables import eventually, gather, lobby_on, messages, offer, press, prompt_text, typed


def saved_bytes(folder):
    return b"".join(path.read_bytes() for path in folder.glob("saves.sqlite*"))


def test_the_x_card_stops_the_stream_and_erases_the_passage(scripted, tmp_path):
    with lobby_on(scripted, tmp_path, background=True) as lobby:
        gate = Gate(after_words=5)
        scripted.say(Reply("Maggots fill the cradle. " + "They go on and on " * 40, gate=gate, delay=0.02))
        _, ann, bo = gather(lobby, "speak-with-dead", "Ann", "Bo")
        eventually(lambda: "Maggots" in repr(ann.screen().story))
        bo.send(XCard())
        assert "Maggots" not in repr(ann.screen())
        assert "Bo" not in repr(ann.screen().story[-2:])
        gate.release()
        assert scripted.abandoned.wait(30)
        press(ann, "ask", question="Anyone?", fixed=["9C"])
        eventually(lambda: len(scripted.requests) > 1)
        assert "Maggots" not in prompt_text(scripted.requests[-1])
    assert b"Maggots" not in saved_bytes(tmp_path)


def test_a_players_struck_words_leave_the_sheet_and_the_save(scripted, tmp_path):
    with lobby_on(scripted, tmp_path) as lobby:
        _, ann, bo = gather(lobby, "speak-with-dead", "Ann", "Bo", quick=False)
        press(ann, "answer", answer="A collector of maggots.")
        assert "maggots" in repr(bo.screen().widgets)
        bo.send(XCard())
        assert "maggots" not in repr(bo.screen())
        press(ann, "answer", answer="The well sings.")
    assert b"maggots" not in saved_bytes(tmp_path)


@pytest.mark.parametrize("line", ["X", "x-card", "I'm not comfortable with this, no more spiders please"])
def test_a_typed_safety_call_is_never_shown_and_calls_no_model(reading_lobby, scripted, line):
    host, ann, bo = gather(reading_lobby, "binary-trinity", "Ann", "Bo")
    reading_lobby.settle(host.table)
    scripted.requests.clear()
    if typed(bo, line).state == "held":
        assert "spiders" in line
        typed(bo, line, meant="safety")
    reading_lobby.settle(host.table)
    assert (messages(ann, "say"), len(messages(ann, "struck")), scripted.requests) == ([], 1, [])
    assert [limit.subject for limit in ann.screen().limits] == ["spiders"] * ("spiders" in line)


def test_a_line_aimed_at_a_move_is_held_back_only_if_it_reads_as_a_safety_call(reading_lobby):
    _, ann = gather(reading_lobby, "word-warriors", "Ann")
    attempt = offer(ann, "attempt")
    (deed,) = attempt.fields.values()
    held = typed(ann, "this is too graphic for me, can we skip it", aim=attempt.id)
    assert (held.state, held.readings[0].kind) == ("held", "safety")
    for line in (*deed.examples, "I wait for a gap and run"):
        assert typed(ann, line, aim=offer(ann, "attempt").id).state == "done"
        ann.send(Undo())


def test_a_plea_to_the_gm_strikes_nothing(reading_lobby):
    host, ann = gather(reading_lobby, "binary-trinity", "Ann")
    reading_lobby.settle(host.table)
    ann.send(SendLine(line="please please let me get away with it"))
    assert not messages(ann, "struck")


@pytest.mark.parametrize(
    ("line", "subject"),
    [("Can we leave out the needles?", "needles"), ("I’m not OK with gore, sorry", "gore"), ("no more of this", None)],
)
def test_the_subject_of_a_safety_call(line, subject):
    assert unwanted_subject(line) == subject


def test_lines_and_veils_reach_the_prompt_and_the_guard(lobby, scripted):
    host = lobby.open("speak-with-dead", name="Ann")
    host.send(SetLimit(kind="line", subject="spiders"))
    host.send(SetLimit(kind="veil", subject="torture"))
    host.send(Begin(quick=True))
    scripted.say("A spider drops.", "Dust falls. A board creaks.")
    lobby.settle(host.table)
    system = scripted.requests[0]["messages"][0]["content"]
    assert "hint at: spiders." in system
    assert "never describe: torture." in system
    assert messages(host, "narration")[0].text == "Dust falls. A board creaks."


def test_fade_to_black_drops_what_was_owed_and_skips_ahead(lobby, scripted):
    host, ann = gather(lobby, "speak-with-dead", "Ann")
    press(ann, "ask", question="Anyone?", fixed=["9C"])
    ann.send(SendLine(line="fade to black"))
    lobby.settle(host.table)
    (request,) = scripted.requests
    assert "Skip ahead" in prompt_text(request)
    assert "violence" not in prompt_text(request)
    assert messages(ann, "scene")[-1].text == "Fade to black"


@pytest.mark.parametrize("line", ["!!!!!!!!!!!!!!", "e.............", "archaeologist", "Bartholomew Quill"])
def test_striking_odd_talk_harms_nothing_else(lobby, line):
    host, ann, *_ = gather(lobby, "dirty-papers", "Ann", "Bartholomew Quill", "Cy")
    lobby.settle(host.table)
    game, log = host.table.match.game, host.table.log
    ann.send(Aside(line=line))
    ann.send(Strike(message=messages(ann, "say")[-1].id))
    assert len(messages(ann, "struck")) == 1
    assert (host.table.match.game, host.table.log[: len(log)]) == (game, log)


def test_striking_talk_leaves_the_game_alone_even_if_it_quotes_the_sheet(lobby):
    host, ann, bo = gather(lobby, "speak-with-dead", "Ann", "Bo", quick=False)
    press(ann, "answer", answer="A collector of rare clocks.")
    game = host.table.match.game
    bo.send(Say(line="collector of rare"))
    bo.send(XCard())
    assert host.table.match.game == game


def test_struck_words_leave_the_save_though_the_rules_added_their_own(scripted, tmp_path):
    with lobby_on(scripted, tmp_path) as lobby:
        _, *guests = gather(lobby, "hey-this-song-reminds-me-of-you", "Ann", "Bo")
        singer, singing = next((g, o) for g in guests for o in g.screen().offers if "title" in o.fields)
        singer.send(MakeMove(offer=singing.id, values=singing.sample(Random(0)) | {"title": "Maggots in the Cradle"}))
        singer.send(Strike(message=next(each.id for each in messages(singer, "say") if "Maggots" in each.text)))
        assert "Maggots" not in repr([guest.screen() for guest in guests])
    assert b"Maggots" not in saved_bytes(tmp_path)


def test_cues_that_were_told_together_all_leave_later_prompts(lobby, scripted):
    host, ann = gather(lobby, "speak-with-dead", "Ann")
    press(ann, "ask", question="Anyone?", fixed=["9C"])
    lobby.settle(host.table)
    assert "The séance begins" in prompt_text(scripted.requests[-1])
    ann.send(XCard())
    for question, card in (("Who?", "9H"), ("Why?", "10H")):
        press(ann, "ask", question=question, fixed=[card])
        lobby.settle(host.table)
    assert "The séance begins" not in prompt_text(scripted.requests[-1])


def test_an_ai_player_starts_its_move_again_after_an_x_card(lobby, scripted):
    host, ann = gather(lobby, "speak-with-dead", "Ann", ai=1, quick=False)
    ann.send(Say(line="Maggots fill the cradle."))

    def respond(body):
        if "Maggots" not in prompt_text(body):
            return scripted.improvise(body)
        ann.send(XCard())
        return "A breeder of maggots."

    scripted.respond = respond
    lobby.settle(host.table)
    assert len(messages(ann, "struck")) == 1
    assert messages(ann, "say")
    assert "maggots" not in repr(ann.screen()).casefold()
