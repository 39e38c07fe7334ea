"""AI players: whom they answer, what they may know when they do, and how much they say."""

from itertools import count

import pytest

from narrator.table.commands.hosting import SetOption
from narrator.table.commands.safety import XCard
from narrator.table.commands.story import Retell, Undo
from narrator.table.commands.talk import Say, Talk, Whisper
from support.scripted import Fail, prose
from support.tables import gather, messages, press, prompt_text, typed

A_DEED = "Write one new deed"
ROUTINE = {"opposition": "routine", "uncanny": "no", "temporal": "no"}


@pytest.fixture
def ann(lobby, scripted):
    """In an adventure with Mabel, Idris and Juno, who are the AI's."""
    seeds = count()
    scripted.respond = lambda body: ROUTINE if "response_format" in body else prose(next(seeds), 3)
    _, ann = gather(lobby, "binary-trinity", "Ann", ai=3, seed=2)
    lobby.settle(ann.table, journal=False)
    scripted.requests.clear()
    return ann


def asked(request):
    """What follows the story in a seat's prompt."""
    return request["messages"][-1]["content"].rpartition("\n\n")[2]


def answers(guest):
    return [(each.name, each.text) for each in messages(guest, "narration") if each.voice == "player"]


def interview(lobby):
    _, ann = gather(lobby, "quest-giver", "Ann", ai=2)
    press(ann, "pitch", quest="Fetch my piano.")
    lobby.settle(ann.table)
    return ann


@pytest.mark.parametrize("question", ["How are you with bees?", "tell me about your last job"])
def test_each_applicant_is_asked_the_employers_question_and_not_for_the_pitch_again(lobby, scripted, question):
    ann = interview(lobby)
    scripted.requests.clear()
    scripted.say("Badly. Would you hire a beekeeper?")
    press(ann, "question", question=question)
    lobby.settle(ann.table)
    assert [f"Ann asks: “{question}”" in asked(request) for request in scripted.requests] == [True, True]


def test_a_seat_that_says_its_old_line_in_other_words_tries_again(lobby, scripted):
    _, ann = gather(lobby, "quest-giver", "Ann", ai=2)
    lobby.settle(ann.table)
    scripted.say("I carry heavy pianos down mountains daily.")
    press(ann, "pitch", quest="Fetch my piano.")
    lobby.settle(ann.table)
    scripted.say("Daily, down mountains, I carry pianos.", "Bees adore me.")
    press(ann, "question", question="How are you with bees?")
    lobby.settle(ann.table)
    assert messages(ann, "say")[-2].text == "Bees adore me."


@pytest.mark.parametrize("command", [Say, Talk])
def test_a_seat_with_no_move_due_answers_in_its_own_manner_and_the_narrator_does_not(lobby, scripted, ann, command):
    moves = len(ann.table.moves)
    scripted.say('Idris: "Not an inch, Ann."')
    ann.send(command(line="Idris, do you trust the guide?"))
    lobby.settle(ann.table, journal=False)
    (request,) = scripted.requests
    assert (answers(ann), len(ann.table.moves)) == ([("Idris", "Not an inch, Ann.")], moves)
    assert f"You are Idris, {ann.table.party.chair('player-3').temperament}." in asked(request)
    assert "Ann says to you: “Idris, do you trust the guide?”" in asked(request)


def test_a_talk_goes_on_without_names_and_a_question_to_all_goes_to_the_quietest(lobby, ann):
    for line in ("Mabel, are we lost?", "How do you know?", "What do you all think?", "Where is Juno?"):
        ann.send(Talk(line=line))
        lobby.settle(ann.table, journal=False)
    assert [each.name for each in messages(ann, "narration")[1:]] == ["Mabel", "Mabel", "Idris", "The GM"]


@pytest.mark.parametrize(
    "line", ["Juno, what should we do?", "can you pick the lock, juno?", "I ask Juno where she is from"]
)
def test_a_typed_question_reaches_the_seat(reading_lobby, line):
    _, ann = gather(reading_lobby, "binary-trinity", "Ann", ai=3, seed=2)
    typed(ann, line)
    reading_lobby.settle(ann.table, journal=False)
    assert [name for name, _ in answers(ann)] == ["Juno"]


def test_an_answer_is_built_from_nothing_that_the_asker_may_not_know(lobby, scripted):
    _, ann, bo = gather(lobby, "quest-giver", "Ann", "Bo", ai=2)
    bo.send(Whisper(to="player-3", line="I am a spy"))
    lobby.settle(ann.table)
    assert (len(answers(bo)), answers(ann)) == (1, [])
    ann.send(Say(line=f"{ann.table.name_of('player-3')}, who are you really?"))
    lobby.settle(ann.table)
    prompt = prompt_text(scripted.requests[-1])
    assert "who are you really" in prompt
    assert [secret for secret in ("I am a spy", ann.table.match.game.characters["player-3"]) if secret in prompt] == []


def test_an_answer_is_retold_struck_and_undone_like_any_passage(lobby, scripted, ann):
    scripted.say("Not an inch.", "With my life.")
    ann.send(Say(line="Idris, do you trust the guide?"))
    lobby.settle(ann.table, journal=False)
    ann.send(Retell(message=messages(ann, "narration")[-1].id, hint="warmer"))
    lobby.settle(ann.table, journal=False)
    assert (answers(ann), "warmer" in asked(scripted.requests[-1])) == ([("Idris", "With my life.")], True)
    ann.send(XCard())
    assert answers(ann) == []
    ann.send(Undo())
    assert messages(ann, "say") == []


def test_with_the_model_down_the_rules_say_that_there_is_no_answer(lobby, scripted, ann):
    scripted.respond = lambda body: Fail(400)
    ann.send(Say(line="Idris, do you trust the guide?"))
    lobby.settle(ann.table, journal=False)
    assert messages(ann, "narration")[-1].stand_in == "Idris gives no answer."


def test_an_answer_does_not_wait_for_a_round_to_end(lobby):
    host, ann, _ = gather(lobby, "binary-trinity", "Ann", "Bo", ai=1)
    host.send(SetOption(option="once_a_round"))
    ann.send(Say(line=f"{ann.table.name_of('player-3')}, ready?"))
    lobby.settle(ann.table, journal=False)
    assert len(answers(ann)) == 1


@pytest.mark.parametrize(
    ("written", "deed"),
    [
        ("I try to hack the security system, hoping that it lets us out.", "I try to hack the security system."),
        ("I run, dodging the cat and both agents, while Ann trips him.", "I run, dodging the cat and both agents."),
        ("(I leap onto his back, hoping to fell him). Then I run.", "I leap onto his back."),
        ("I'll distract the guards with a dance.", "I distract the guards with a dance."),
        ('I mutter: "Mabel, do something. I will be right here, and', 'I mutter: "Mabel, do something."'),
        ("I take the rope from the tall, thin guard. It works!", "I take the rope from the tall, thin guard."),
        ('I shout "Put that down right now, my friend!"', 'I shout "Put that down right now, my friend!"'),
    ],
)
def test_an_ai_players_own_deed_stops_short_of_its_hopes_and_results(lobby, scripted, written, deed):
    scripted.respond = lambda body: written if A_DEED in asked(body) else scripted.improvise(body)
    _, ann = gather(lobby, "pocketmod-rpg", "Ann", ai=1)  # The rules set its scenes, so no deed is begun for it.
    lobby.settle(ann.table, journal=False)
    ann.table.begun = ann.table.match.fixing([6])
    press(ann, "attempt", deed="I jump")
    lobby.settle(ann.table, journal=False)
    assert deed in [each.text for each in messages(ann, "say")]
