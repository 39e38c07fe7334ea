import pytest

from narrator.core import Refused
from narrator.core.oracle import WORDS
from narrator.table.oracle import MOST_UNTOLD, can_consult, command
from support.tables import gather, lobby_on, messages, press, prompt_text


@pytest.fixture
def lobby(scripted, tmp_path):
    with lobby_on(scripted, tmp_path) as lobby:
        yield lobby


def settled(lobby, slug="binary-trinity", names=("Ann",), **options):
    host, *guests = gather(lobby, slug, *names, **options)
    lobby.settle(host.table)
    return host, *guests


def last_chip(guest):
    return messages(guest, "chip")[-1]


def test_a_vision_is_saved_then_read_in_the_light_of_the_last(lobby, scripted):
    host, ann = settled(lobby)
    ann.oracle.vision("What is in the chest?")
    assert lobby.store.load(host.table.id).entries == host.table.log
    scripted.say("A stone book lies inside. Its pages shine.")
    lobby.settle(host.table)
    assert messages(ann, "narration")[-1].text == "A stone book lies inside. Its pages shine."

    assert ann.type("/Oracle Who left it?").acted
    chip = last_chip(ann).chip
    seen = [WORDS[int(piece.face) - 1] for piece in chip.pieces[1:]]
    assert (chip.result, int(chip.pieces[0].face)) == (", ".join(seen), len(seen))
    scripted.requests.clear()
    lobby.settle(host.table)
    assert "A stone book lies inside." in prompt_text(scripted.requests[0])
    assert f"A vision of “{seen[0]}”" in scripted.requests[0]["messages"][-1]["content"]


def test_the_narrator_cannot_overturn_a_yes_or_no(lobby, scripted):
    host, ann = settled(lobby)
    ann.oracle.yes_or_no("Is the gate guarded?", "likely")
    answer = last_chip(ann).chip.result
    wrong = "No. The road lies open." if answer == "yes" else "Yes. Two spears are crossed."
    scripted.say(wrong, wrong)
    lobby.settle(host.table)
    told = messages(ann, "narration")[-1]
    assert (told.text, told.stand_in) == ("", f"The answer is {answer}.")
    assert f"the answer is {answer}" in messages(ann, "fact")[-1].text


def test_the_match_and_its_dice_are_left_alone(lobby):
    host, ann = settled(lobby)
    before = host.table.match.snapshot(), list(host.table.moves)
    for line in ("/roll 2d6", "/oracle What now?", "/ask very likely Is the treasure already ours?"):
        assert command(ann.oracle, line)
    lobby.settle(host.table)
    assert (host.table.match.snapshot(), host.table.moves) == before


def test_results_follow_from_the_seed_and_the_place_in_the_log(lobby):
    def rolls(seed):
        guest = lobby.open("binary-trinity", seed=seed).guest
        for _ in range(2):
            guest.oracle.roll("10d100")
        return [message.chip.pieces for message in messages(guest, "chip")]

    first, second = rolls(1)
    assert rolls(1) == [first, second]
    assert len({first, second, *rolls(2)}) == 4


def test_a_free_roll_is_named_and_reaches_no_model(lobby, scripted):
    host, ann = settled(lobby)
    watcher = lobby.join(host.invite(), "Wes")
    assert command(watcher.oracle, " /R 2D777 + 3")
    rolled = last_chip(ann)
    assert (rolled.text, rolled.name, rolled.channel) == ("Free roll by Wes: 2d777+3", "Wes", "aside")
    assert int(rolled.chip.result) == sum(int(piece.face) for piece in rolled.chip.pieces) + 3
    assert not host.table.owed
    assert rolled.id not in [entry.id for entry in host.table.story().heard_by(("player-1",))]
    with pytest.raises(Refused, match="in a seat"):
        watcher.oracle.vision("What now?")


@pytest.mark.parametrize(
    ("line", "odds", "question"),
    [
        ("/ask Is it raining?", "Even odds", "Is it raining?"),
        ("/ASK Very  Unlikely: Is it raining?", "Very unlikely", "Is it raining?"),
        ("/ask very-likely Is it raining?", "Very likely", "Is it raining?"),
        ("/ask [unlikely] Is it raining?", "Unlikely", "Is it raining?"),
        ("/ask even odds, Is it raining?", "Even odds", "Is it raining?"),
        ("/ask Evening already?", "Even odds", "Evening already?"),
    ],
)
def test_a_typed_likelihood(lobby, line, odds, question):
    _, ann = gather(lobby, "binary-trinity", "Ann")
    assert command(ann.oracle, line)
    assert f". {odds}, so yes" in last_chip(ann).text
    assert messages(ann, "say")[-1].text == f"Oracle, tell me: {question}"


def test_other_lines_and_refused_commands_leave_no_trace(lobby):
    host, ann = settled(lobby)
    asker, before = ann.oracle, host.table.log
    assert not any(command(asker, line) for line in ("I /roll 2d6", "roll 2d6", "/rules", "/asking", "/x", "/fade", ""))
    refusals = {
        "/roll": "Say what to roll",
        "/roll banana": "not a roll",
        "/oracle": "write something",
        "/ask likely": "write something",
        "/oracle " + "why " * 60: "at most 200",
        "/ask very likely Do I kill the dragon?": "rules decide",
    }
    for line, why in refusals.items():
        with pytest.raises(Refused, match=why):
            command(asker, line)
    with pytest.raises(Refused, match="choose from Very unlikely"):
        asker.yes_or_no("Is it raining?", "certain")
    assert host.table.log == before


def test_asking_again_gets_no_second_roll(lobby):
    _, ann, bo = settled(lobby, names=("Ann", "Bo"))
    ann.oracle.yes_or_no("Is the door locked from inside?", "even")
    with pytest.raises(Refused, match="answer stands"):
        bo.oracle.yes_or_no("is the door LOCKED from inside", "very-likely")
    bo.oracle.yes_or_no("Is the door locked?", "even")


def test_questions_cannot_pile_up(lobby):
    host, ann = settled(lobby)
    for _ in range(MOST_UNTOLD):
        ann.oracle.vision("What now?")
    with pytest.raises(Refused, match="still answering"):
        ann.oracle.vision("What now?")
    lobby.settle(host.table)
    ann.oracle.vision("What now?")


def test_a_pause_a_lent_seat_and_a_silence_are_respected(lobby, monkeypatch):
    host, ann = settled(lobby)
    asker = ann.oracle
    host.pause()
    for line in ("/roll d6", "/oracle What now?", "/ask Is it raining?"):
        with pytest.raises(Refused, match="paused"):
            command(asker, line)
    host.pause(paused=False)
    monkeypatch.setattr(host.table.rules, "silenced", lambda game, seat: "You are asleep.")
    with pytest.raises(Refused, match="asleep"):
        asker.vision("What now?")
    ann.lend(ann.seat)
    with pytest.raises(Refused, match="AI is playing"):
        asker.vision("What now?")


def test_only_a_running_game_with_a_gm_has_the_oracle(lobby):
    assert not can_consult(lobby.open("binary-trinity").table)
    has_it = {"binary-trinity": True, "our-bed-is-but-a-mossy-stone": True, "speak-with-dead": False}
    for slug, expected in (has_it | {"you-are-a-tree": False, "vision-oracle": False}).items():
        host = lobby.open(slug)
        host.begin()
        assert can_consult(host.table) == expected, slug
    _, medium = gather(lobby, "speak-with-dead", "Ann")
    with pytest.raises(Refused, match="has none"):
        medium.oracle.yes_or_no("Were you murdered?", "likely")


def test_a_person_who_is_gm_reads_the_vision(lobby):
    host = lobby.open("binary-trinity", seat="gm")
    host.begin(quick=True)
    host.guest.oracle.vision("What is in the chest?")
    assert "What is in the chest?" in host.guest.screen().prompting.facts


@pytest.mark.parametrize("question", ["Maggots?", "Are there Maggots in the bread."])
def test_the_x_card_erases_a_question_from_its_fact_and_its_cue(scripted, tmp_path, question):
    with lobby_on(scripted, tmp_path) as lobby:
        _, ann, bo = settled(lobby, names=("Ann", "Bo"))
        ann.oracle.yes_or_no(question, "likely")
        assert "Maggots" in messages(bo, "fact")[-1].text
        bo.x_card()
        assert "Maggots" not in repr(bo.table.log)
    assert not any(b"Maggots" in path.read_bytes() for path in tmp_path.glob("saves.sqlite*"))


def test_the_tool_keeps_its_journal_across_a_restart(scripted, tmp_path):
    with lobby_on(scripted, tmp_path) as lobby:
        host, ann = gather(lobby, "vision-oracle", "Ann")
        ann.type("What is in the chest?")
        scripted.say("A stone book lies inside. Its pages shine.")
        lobby.settle(host.table)
        ann.type("/oracle Who left it there?")
        ann.type("/ask likely Is it cursed?")
    with lobby_on(scripted, tmp_path) as lobby:
        ann = lobby.resume(ann.table.id).guest
        listed = [item.text for item in ann.screen().widgets[0].items]
        assert listed == ["Is it cursed?", "Who left it there?", "What is in the chest?"]
        assert messages(ann, "narration")[0].text == "A stone book lies inside. Its pages shine."
        press(ann, "close_journal")
        with pytest.raises(Refused, match="is over"):
            ann.oracle.vision("What now?")
