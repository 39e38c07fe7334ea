import pytest

from narrator.core import Refused
from narrator.core.oracle import WORDS
from narrator.table.commands.hosting import Begin, Invite, Pause
from narrator.table.commands.lines import SendLine
from narrator.table.commands.oracle import MOST_UNTOLD, AskYesOrNo, RollFreely, SeekVision
from narrator.table.commands.safety import Strike, XCard
from narrator.table.commands.seats import Lend
from narrator.table.voicing import story_of
from support.tables import gather, lobby_on, messages, press, prompt_text, typed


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
    ann.send(SeekVision(question="What is in the chest?"))
    assert lobby.store.load(host.table.id).entries == host.table.log
    scripted.say("A stone book lies inside. Its pages shine.")
    lobby.settle(host.table)
    assert messages(ann, "narration")[-1].text == "A stone book lies inside. Its pages shine."

    assert ann.send(SendLine(line="/Oracle Who left it?")).state == "done"
    chip = last_chip(ann).chip
    seen = [WORDS[int(piece.face) - 1] for piece in chip.pieces[1:]]
    assert (chip.result, int(chip.pieces[0].face)) == (", ".join(seen), len(seen))
    scripted.requests.clear()
    lobby.settle(host.table)
    assert "A stone book lies inside." in prompt_text(scripted.requests[0])
    assert f"A vision of “{seen[0]}”" in scripted.requests[0]["messages"][-1]["content"]


def test_the_narrator_cannot_overturn_a_yes_or_no(lobby, scripted):
    host, ann = settled(lobby)
    ann.send(AskYesOrNo(question="Is the gate guarded?", likelihood="likely"))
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
        typed(ann, line)
    lobby.settle(host.table)
    assert (host.table.match.snapshot(), host.table.moves) == before


def test_results_follow_from_the_seed_and_the_place_in_the_log(lobby):
    def rolls(seed):
        guest = lobby.open("binary-trinity", seed=seed)
        for _ in range(2):
            guest.send(RollFreely(dice="10d100"))
        return [message.chip.pieces for message in messages(guest, "chip")]

    first, second = rolls(1)
    assert rolls(1) == [first, second]
    assert len({first, second, *rolls(2)}) == 4


def test_a_free_roll_is_named_and_reaches_no_model(lobby, scripted):
    host, ann = settled(lobby)
    watcher = lobby.join(host.send(Invite()).text, "Wes")
    typed(watcher, " /R 2D777 + 3")
    rolled = last_chip(ann)
    assert (rolled.text, rolled.name, rolled.channel) == ("Free roll by Wes: 2d777+3", "Wes", "aside")
    assert int(rolled.chip.result) == sum(int(piece.face) for piece in rolled.chip.pieces) + 3
    assert not host.table.owed
    assert rolled.id not in [entry.id for entry in story_of(host.table).heard_by(("player-1",))]
    with pytest.raises(Refused, match="in a seat"):
        watcher.send(SeekVision(question="What now?"))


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
    typed(ann, line)
    assert f". {odds}, so yes" in last_chip(ann).text
    assert messages(ann, "say")[-1].text == f"Oracle, tell me: {question}"


def test_refused_commands_leave_no_trace(lobby):
    host, ann = settled(lobby)
    before = host.table.log
    refusals = {
        "/asking": "no such command",
        "/ask Who is the king?": "/oracle",
        "/roll": "Say what to roll",
        "/roll banana": "not a roll",
        "/oracle": "write something",
        "/ask likely": "write something",
        "/oracle " + "why " * 60: "at most 200",
        "/ask very likely Do I kill the dragon?": "rules decide",
    }
    for line, why in refusals.items():
        with pytest.raises(Refused, match=why):
            typed(ann, line)
    with pytest.raises(Refused, match="choose from Very unlikely"):
        ann.send(AskYesOrNo(question="Is it raining?", likelihood="certain"))
    assert host.table.log == before


def test_asking_again_gets_no_second_roll(lobby):
    _, ann, bo = settled(lobby, names=("Ann", "Bo"))
    ann.send(AskYesOrNo(question="Is the door locked from inside?", likelihood="even"))
    with pytest.raises(Refused, match="answer stands"):
        bo.send(AskYesOrNo(question="is the door LOCKED from inside", likelihood="very-likely"))
    bo.send(AskYesOrNo(question="Is the door locked?", likelihood="even"))


def test_questions_cannot_pile_up(lobby):
    host, ann = settled(lobby)
    for _ in range(MOST_UNTOLD):
        ann.send(SeekVision(question="What now?"))
    with pytest.raises(Refused, match="still answering"):
        ann.send(SeekVision(question="What now?"))
    lobby.settle(host.table)
    ann.send(SeekVision(question="What now?"))


def test_a_pause_a_lent_seat_and_a_silence_are_respected(lobby, monkeypatch):
    host, ann = settled(lobby)
    host.send(Pause())
    for line in ("/roll d6", "/oracle What now?", "/ask Is it raining?"):
        with pytest.raises(Refused, match="paused"):
            typed(ann, line)
    host.send(Pause(paused=False))
    monkeypatch.setattr(host.table.rules, "silenced", lambda game, seat: "You are asleep.")
    with pytest.raises(Refused, match="asleep"):
        ann.send(SeekVision(question="What now?"))
    ann.send(Lend(seat=ann.seat))
    with pytest.raises(Refused, match="AI is playing"):
        ann.send(SeekVision(question="What now?"))


def test_only_a_running_game_with_a_gm_has_the_oracle(lobby):
    assert not lobby.open("binary-trinity").screen().can_consult
    has_it = {"binary-trinity": True, "our-bed-is-but-a-mossy-stone": True, "speak-with-dead": False}
    for slug, expected in (has_it | {"you-are-a-tree": False, "vision-oracle": False}).items():
        host = lobby.open(slug)
        host.send(Begin())
        assert host.screen().can_consult == expected, slug
    _, medium = gather(lobby, "speak-with-dead", "Ann")
    with pytest.raises(Refused, match="has none"):
        medium.send(AskYesOrNo(question="Were you murdered?", likelihood="likely"))


def test_a_person_who_is_gm_reads_the_vision(lobby):
    host = lobby.open("binary-trinity", seat="gm")
    host.send(Begin(quick=True))
    host.send(SeekVision(question="What is in the chest?"))
    assert "What is in the chest?" in host.screen().prompting.facts


@pytest.mark.parametrize("question", ["Maggots?", "Are there Maggots in the bread."])
def test_the_x_card_erases_a_question_from_its_fact_and_its_cue(scripted, tmp_path, question):
    with lobby_on(scripted, tmp_path) as lobby:
        _, ann, bo = settled(lobby, names=("Ann", "Bo"))
        ann.send(AskYesOrNo(question=question, likelihood="likely"))
        assert "Maggots" in messages(bo, "fact")[-1].text
        bo.send(XCard())
        assert "Maggots" not in repr(bo.table.log)
    assert not any(b"Maggots" in path.read_bytes() for path in tmp_path.glob("saves.sqlite*"))


def test_the_tool_keeps_its_journal_across_a_restart(scripted, tmp_path):
    with lobby_on(scripted, tmp_path) as lobby:
        host, ann = gather(lobby, "vision-oracle", "Ann")
        ann.send(SendLine(line="What is in the chest?"))
        scripted.say("A stone book lies inside. Its pages shine.")
        lobby.settle(host.table)
        ann.send(SendLine(line="/oracle Who left it there?"))
        ann.send(SendLine(line="/ask likely Is it cursed?"))
    with lobby_on(scripted, tmp_path) as lobby:
        ann = lobby.resume(ann.table.id)
        listed = [item.text for item in ann.screen().widgets[0].items]
        assert listed == ["Is it cursed?", "Who left it there?", "What is in the chest?"]
        assert messages(ann, "narration")[0].text == "A stone book lies inside. Its pages shine."
        press(ann, "close_journal")
        with pytest.raises(Refused, match="is over"):
            ann.send(SeekVision(question="What now?"))


def test_a_rolls_comment_is_shown_and_can_be_struck(lobby):
    _, ann = settled(lobby)
    typed(ann, "/roll 4d6kh3 to count the maggots")
    rolled = last_chip(ann)
    assert (rolled.text, rolled.can_strike) == ("Free roll by Ann: 4d6kh3 # to count the maggots", True)
    ann.send(Strike(message=rolled.id))
    assert "maggots" not in repr(lobby.store.load(ann.table.id))
