"""Lines that set out to learn something, and what is kept of a speech."""

import pytest

from narrator.story import inquiries, knowledge, speeches
from narrator.story.deeds import manner_of
from narrator.story.knowledge import is_found_at, truth_for
from narrator.story.spelling import with_its_capitals
from narrator.voices.sentences import is_about_the_weather
from support.directing import names, written


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("I ask the spider whether a card ever fell down here.", "asks"),
        ("I quietly press Graca about the key", "asks"),
        ("I beg her to tell us where he hides it.", "asks"),
        ("“Who else had a key?” I say.", "asks"),
        ("I interrogate the cook.", "asks"),
        ("I ask Nan if she will lend me the skiff.", None),
        ("I ask him to open the gate.", None),
        ("I search the desk for the ledger.", "looks"),
        ("I kneel, and look under the bed", "looks"),
        ("We leaf through the raffle stubs.", "looks"),
        ("I check the rope, and climb down.", None),
        ("I read the charge aloud.", None),
        ("I look him in the eye.", None),
    ],
)
def test_a_question_and_a_search_are_told_from_other_deeds(line, kind):
    assert (inquiries.asks(line), inquiries.looks(line)) == (kind == "asks", kind == "looks")


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        (["I was at the bowling alley.", "Who is asking?"], ["Who is asking?"]),
        (["The yawl is on your mind.", "What is wrong with her?"], []),
        (["The card is not far.", "But hurry."], ["Hurry."]),
        (["I will fetch the key.", "Wait here."], ["I will fetch the key.", "Wait here."]),
        (["Cody is a good boy."], []),
        (["Perhaps I should have used a better weapon."], []),
        (["Mother would have wanted me to stay."], []),
        (["A lock, eh?", "I've seen you do that before."], ["A lock, eh?"]),
        (["Twenty years, you say?", "Then you're the man I need."], ["Twenty years?"]),
        (["You're a clever one, lad."], ["You're a clever one."]),
        (["Now that was a shot worth remembering."], ["Now that was a shot worth remembering."]),
        (["I thought that you were stronger."], ["I thought that you were stronger."]),
    ],
)
def test_a_remark_brings_no_news_and_makes_no_guess_about_the_hero(said, kept):
    assert speeches.as_a_remark(said) == kept


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        (["I will help you, but you must leave me honey."], ["I will help you."]),
        (["Take it.", "But it will cost you.", "Ten crowns."], ["Take it."]),
        (["Very well.", "But mind the paint."], ["Very well.", "But mind the paint."]),
        (["Very well, I will take you to Rome."], []),
        (["It is nothing but a skiff."], ["It is nothing but a skiff."]),
    ],
)
def test_a_yes_takes_nothing_back_and_names_no_way_on(said, kept):
    assert speeches.as_a_consent(said) == kept


def test_a_remark_stops_before_it_runs_on():
    said = ["Well done.", "I never thought it would hold.", "Now the moon will surely thank us both."]
    assert (speeches.in_brief(said), speeches.in_brief([" ".join(said)])) == (said[:2], [" ".join(said)])


@pytest.mark.parametrize(
    ("notes", "is_the_answer"),
    [("Graca knows that the key is in the clock.", True), ("Graca knows where he hides the key.", False)],
)
def test_to_be_said_to_know_something_is_not_the_answer(notes, is_the_answer):
    assert truth_for("I ask Graca where the key is.", notes, "Graca").is_the_answer is is_the_answer


def test_to_be_named_beside_someone_is_not_to_be_where_they_are():
    notes = "{}: Ola owes money to Brandt, who runs the sawmill."
    assert [is_found_at("the sawmill", notes.format(name)) for name in ("Brandt", "Ola")] == [True, False]


@pytest.mark.parametrize(
    ("sentence", "is_weather"),
    [("The air is thick with dust.", True), ("Snow falls steadily.", True), ("The airlock hisses shut.", False)],
)
def test_a_sentence_about_the_air_is_known(sentence, is_weather):
    assert is_about_the_weather(sentence) is is_weather


@pytest.mark.parametrize(
    ("notes", "is_the_answer"),
    [
        ("Jory saw a lantern on the slip.", False),
        ("Jory saw the vicar on the slip.", True),
        ("Jory saw Kit there.", True),
    ],
)
def test_a_question_about_who_is_not_settled_by_a_note_with_nobody_in_it(notes, is_the_answer):
    assert truth_for("I ask Jory who was on the slip.", notes, "Jory").is_the_answer is is_the_answer


@pytest.mark.parametrize(
    ("line", "begins", "carried"),
    [
        ("I search the locker for the auger.", "Ines finds the auger", ["the auger"]),
        ("I look around for a door.", "Ines finds a door", []),
        ("I search the locker for a clue.", "Ines finds", []),
        ("I search the locker for the ledger.", "Ines finds", []),
    ],
)
def test_a_search_that_works_finds_what_it_was_for_unless_that_is_the_prize(line, begins, carried):
    tell = written("I must steal the ledger.", goal="steal the ledger", hero_has=[])
    had = tell.stage.all("thing")
    tell(line, outcome="success")
    assert tell.past[-1].beats[0].begins == begins
    assert [note.name for note in tell.stage.all("thing") if note not in had] == carried


def test_what_the_notes_let_someone_tell_is_kept_as_a_clue():
    tell = written("I must go.", "Bo knows that the ford is mined.", people=["Bo"])
    tell("I shake Bo, and ask about the ford.", outcome="success")
    assert names(tell.stage.all("clue")) == ["Bo: “The ford is mined.”"]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("i ask devi what i'm missing", "I ask Devi what I'm missing"),
        ("we follow old jory's dog", "We follow old Jory's dog"),
        ("i pin my hopes on devis map", "I pin my hopes on Devi's map"),
        ("i hope for the best, i.e. rain", "I hope for the best, i.e. rain"),
    ],
)
def test_a_line_in_lower_case_gets_its_capitals(typed, read):
    assert with_its_capitals(typed, ["Devi", "Old Jory", "Hope", "The Baron"]) == read


@pytest.mark.parametrize(("goal", "stance"), [("find out who sank the yawl", "foe"), ("raise the yawl", "wary")])
@pytest.mark.parametrize("line", ["I accuse Hale of sinking her.", "I point at Hale, and name him as the culprit."])
def test_an_accusation_that_works_makes_no_friend_and_is_true_only_of_an_open_riddle(goal, stance, line):
    tell = written(f"I must {goal}.", "Hale is rich.", goal=goal, people=["Hale"]).meets("Hale", None, "Hale is cross.")
    tell(line, outcome="success")
    assert tell.stage.find("person", "Hale").memo.stance == stance
    assert ("knows that it was Hale" in tell(turn="reckoning", won=False)) is (stance == "foe")


def test_a_noun_does_not_show_the_manner_of_a_deed():
    assert manner_of("I go before the race committee, and accuse him.") == "words"


def test_a_favour_that_is_asked_is_no_question_for_the_notes():
    tell = written("I must go.", "The service lift needs a scan.", people=["Bo"]).meets("Bo", None, "Bo is busy.")
    assert "agrees to spoof the scan" in tell("I ask Bo to spoof the scan on the service lift.", outcome="success")


@pytest.mark.parametrize(
    ("line", "who"),
    [
        ("I seek out Lucia in her dressing room, and ask what the quarrel was about.", "Lucia"),
        ("I ask Lucia who had the key.", "Lucia"),
        ("I ask Bo where Lucia was.", "Bo"),
        ("I find Lucia's glove, and ask what it means.", "Bo"),
    ],
)
def test_a_question_is_answered_by_whoever_it_is_taken_to(line, who):
    tell = written("I must go.", "Lucia sings. Bo plays.", people=["Lucia", "Bo"]).meets("Bo", None, "Bo is busy.")
    tell(line, is_talk=True)
    assert tell.stage.asked_in(line).name == who


def test_asking_to_be_taken_somewhere_is_not_going_there():
    tell = written("I must go.", "The boathouse is locked.", place="the quay", places=["the boathouse"])
    before = tell.stage.place
    tell("deal: get me to the boathouse and half is yours", is_talk=True)
    assert tell.stage.place == before


def test_a_numbered_room_holds_only_whoever_is_put_in_it():
    notes = "theres a smuggler named Oona in cell 9 who knows the vents and a guard Brick"
    assert [name for name in ("Oona", "Brick") if is_found_at("cell 9", f"{name}: {notes}")] == ["Oona"]


def test_a_solved_mystery_has_one_answer_and_no_fond_farewell_from_the_culprit():
    goal = "find out who poisoned the conductor"
    tell = written(f"I must {goal}.", "Secret: Anton poisoned the conductor.", goal=goal, people=["Anton"])
    told = tell.meets("Anton", "companion", "It is late.")(turn="ending", won=True)
    assert told.count("Anton") == 1
    assert not any(beat.ask for beat in tell.past[-1].beats)


def test_a_friend_makes_no_joke_of_a_defeat():
    tell = written("I must save my brother.", "Tam keeps maps.", people=["Tam"]).meets("Tam", "friend", "It is late.")
    assert "I am so sorry." in tell(turn="ending", won=False)


def test_whoever_has_to_be_talked_round_gives_in_once():
    goal = "persuade Hildra to leave"
    tell = written(f"I must {goal}.", goal=goal, threat="Hildra", people=["Hildra"])
    tell(turn="climax")
    tell(turn="reckoning", won=True)
    assert [beat.mentions for beat in tell.past[-1].beats if beat.speech] == [("Hildra",)]


SIGNE = "Signe mends nets on the quay, and saw a rowing boat go out at midnight."


def test_a_witness_who_is_asked_again_is_asked_for_more():
    tell = written("I must go.", SIGNE, people=["Signe"]).meets("Signe", None, "Signe is busy.")
    for kind in ("truths", "replies"):
        tell("I ask Signe what she saw at midnight.", is_talk=True)
        assert [beat.kind for beat in tell.past[-1].beats] == [kind]


def test_someone_who_was_just_spoken_to_is_not_introduced_again_at_their_own_place():
    tell = written("I must go.", SIGNE, people=["Signe"], place="the inn", places=["the quay"])
    assert "Signe is here" not in tell.meets("Signe", None, "Signe is busy.")("I walk to the quay.", is_talk=True)
    assert (tell.stage.place.name, "Signe" in names(tell.stage.present)) == ("the quay", True)


@pytest.mark.parametrize("label", ["The secret is that", "The real truth is,", "What nobody knows is that", "In truth"])
def test_a_secret_may_be_told_in_a_sentence(label):
    setting = f"Simms is the butler. {label} Pell poisoned the port."
    assert (knowledge.secrets_in(setting), knowledge.open_facts(setting)) == (
        ["Pell poisoned the port."],
        ["Simms is the butler."],
    )
