"""The stage and the director at a table."""

from dataclasses import replace

import pytest

from narrator.core import EVERYONE, Refused
from narrator.story.stage import Stage
from narrator.table.commands.hosting import Begin, EndGame, Invite
from narrator.table.commands.lines import SendLine
from narrator.table.commands.notes import AddNote, CorrectNote, DeleteNote, MoveNote
from narrator.table.commands.play import SettleRuling, Tell, ThinkAgain
from narrator.table.commands.safety import SetLimit, Strike
from narrator.table.commands.seats import Sit
from narrator.table.commands.story import AnswerUndo, EditPassage, Undo
from narrator.table.commands.talk import Talk, Whisper
from narrator.table.commands.world import DescribeWorld
from support.adventures import READING, WORLD, Adventure, Loaded, opening_with
from support.tables import gather, messages, press, prompt_text, text_of_a_save, typed

SQUIRREL = "A small, bossy squirrel with a needle."


@pytest.fixture
def play(lobby, scripted):
    return Adventure(lobby, scripted)


KEY = "A ferryman hands you a tin key."


def test_a_quick_start_plays_the_players_own_premise_and_hero(play):
    assert "Goal: Find Tomas; Place: The quay" in play.sheet()
    assert "Carrying: a lantern" in play.sheet()
    assert "Who is here: Pell (with you)" in play.sheet()
    assert "The threat: the Tide Guild: 0 of 4" in play.sheet()
    assert "Ines: Retired Diver: 3" in play.sheet()
    assert messages(play.hero, "narration")[0].text.startswith("The story begins on the quay. ")
    assert "Gulls nest on the mole." in (brief := play.scripted.requests[-1]["messages"][-1]["content"])
    assert "Quill" not in brief


@pytest.mark.parametrize("slug", ["binary-trinity", "pocketmod-rpg", "21-pacts", "our-bed-is-but-a-mossy-stone"])
def test_a_player_who_wrote_nothing_gets_the_games_goal_and_an_ending_for_it(lobby, slug):
    host, ann = gather(lobby, slug, "Ann")
    lobby.settle(host.table)
    goal = host.table.match.game.adventure().goal
    assert ann.screen().widgets[0].rows["Goal"].casefold() == goal.casefold()
    host.send(EndGame())
    lobby.settle(host.table)
    assert f"You have yet to {goal}" in messages(ann, "narration")[-1].text


def test_a_boat_is_not_carried(play):
    play.talk("A ferryman gives you a rowing boat and a tin key.", got=["a rowing boat", "a tin key"])
    assert "Carrying: a lantern and a tin key" in play.sheet()


def test_the_stage_follows_a_passage_and_believes_only_what_it_says(play):
    play.talk(KEY, met=["A ferryman", "a dragon"], got=["a tin key", "a sword"])
    assert "Carrying: a lantern and a tin key" in play.sheet()
    assert [note.name for note in play.stage.present][-1] == "a ferryman"
    play.talk("You hand over a coin, and the man gives you a token.", got=["a coin", "a token"])
    assert "a tin key and a token" in play.sheet()
    play.talk("The key slips into the sea.", lost=["The key"])
    assert "key" not in play.sheet()
    play.talk("Nothing turns.", line="Does my key fit?")
    assert "A tin key is no longer to hand" in play.scripted.requests[-1]["messages"][-1]["content"]


def test_the_stage_answers_at_once_and_in_private(lobby, scripted):
    play = Adventure(lobby, scripted, players=2)
    scripted.requests.clear()
    for line in ("What am I carrying?", "where am i", "Who is here?"):
        typed(play.hero, line)
    play.settle()
    carrying, where, who = (each.text for each in messages(play.hero, "note")[-3:])
    assert (carrying, where) == ("You are carrying a lantern.", "You are on the quay.")
    assert who.startswith("Here with you: Otto")
    assert not scripted.requests
    assert not any("lantern" in each.text for each in messages(play.guests[0], "note"))


def test_what_came_of_a_whisper_is_on_one_sheet_and_in_no_public_prompt(lobby, scripted):
    play = Adventure(lobby, scripted, players=2)
    play.hero.send(Whisper(to="gm", line="Is anything under the crate?"))
    play.settle("A ferryman slips Ines a tin key.", got=["a tin key"])
    assert "tin key" in play.sheet()
    assert "tin key" not in play.sheet(play.guests[0]) + str(play.guests[0].screen().journal)
    with pytest.raises(Refused):
        play.guests[0].send(DeleteNote(note=play.note("a tin key")))
    play.talk("Gulls cry.", line="Does any key fit?")
    assert "tin key" not in prompt_text(scripted.requests[-1])


def test_a_failure_costs_something_which_an_undo_gives_back_and_an_edit_does_not(play):
    before = play.stage.notes
    told = play.attempt("tails")
    after = play.stage.notes
    assert after != before
    play.hero.send(EditPassage(message=told.id, text="It does not budge."))
    assert play.stage.notes == after
    play.hero.send(Undo())
    play.hero.send(AnswerUndo(agree=True))
    assert play.stage.notes == before


def test_an_edit_is_read_in_the_place_of_the_old_words(play):
    told = play.talk(KEY, got=["a tin key"])
    play.hero.send(EditPassage(message=told.id, text="A ferryman hands you an oar."))
    play.settle(got=["an oar"])
    assert "Carrying: a lantern and an oar" in play.sheet()


def test_a_strike_takes_a_name_from_the_stage_and_from_all_that_the_director_made_of_it(play):
    told = play.talk("Zebulon the ferryman waves.", met=["Zebulon"])
    assert "Zebulon" in play.attempt("heads", "I bribe Zebulon.").text + play.sheet()
    play.hero.send(Strike(message=told.id))
    play.hero.send(Strike(message=messages(play.hero, "say")[-1].id))
    assert "Zebulon" not in "".join(entry.model_dump_json() for entry in play.hero.table.log)


def test_a_struck_premise_leaves_the_stage_at_once(play):
    play.hero.send(DescribeWorld(premise=""))
    play.hero.send(Strike(message=messages(play.hero, "fact")[0].id))
    assert "Tomas" not in text_of_a_save(play.host)
    assert "Tomas" not in "".join(entry.model_dump_json() for entry in play.hero.table.log)


def test_a_struck_premise_takes_its_stakes_out_of_the_story(reading_lobby, scripted):
    premise = "I must find Tomas before the eels spawn. I start on the quay."
    play = Adventure(reading_lobby, scripted, world={"premise": premise})
    told = " ".join(play.attempt("tails", "I ponder the tide tables.").text for _ in range(4))
    assert "before the eels spawn" in told
    play.hero.send(DescribeWorld(premise=""))
    play.hero.send(Strike(message=messages(play.hero, "fact")[0].id))
    assert "eels" not in "".join(entry.model_dump_json() for entry in play.hero.table.log)


def test_a_player_corrects_the_stage_and_the_narrator_is_told(play):
    play.hero.send(CorrectNote(note=play.note("find Tomas"), text="Ring the drowned bell"))
    play.hero.send(AddNote(about="thing", text="a flask, half full"))
    play.hero.send(MoveNote(note=play.note("a lantern"), standing="gone"))
    play.hero.send(MoveNote(note=play.note("Old Nan"), standing="here"))
    play.hero.send(DeleteNote(note=play.note("Pell")))
    play.hero.send(DescribeWorld(setting="Old Nan mends nets."))
    play.talk("Gulls cry.")
    assert "Goal: Ring the drowned bell" in play.sheet()
    assert "Carrying: a flask" in play.sheet()
    brief = play.scripted.requests[-1]["messages"][-1]["content"]
    assert all(each in brief for each in ("to ring the drowned bell", "carries a flask, half full", "Old Nan is here"))


def test_whoever_knows_tells_the_truth_and_the_silent_stay_so(play):
    play.hero.send(MoveNote(note=play.note("Old Nan"), standing="here"))
    play.hero.send(Talk(line="Nan, who did it?"))
    assert play.settle().text.endswith("“Quill is behind it all.”")
    told = play.talk('"Well enough," says Old Nan. Pell turns. "Run," she whispers.', line="Nan, how are you?")
    assert told.text == '"Well enough," says Old Nan. Pell turns.'


@pytest.mark.parametrize(
    "stray",
    [
        "The Tide Guild arrives in force.",
        "Tomas calls out to you.",
        "Your pistol is cold and heavy.",
        "A light burns at the ore station.",
        "The inn is empty.",
    ],
)
def test_a_sentence_that_strays_from_the_stage_is_never_shown(play, stray):
    assert play.talk(f"Gulls cry. {stray} Rain falls.", line="Any sign of Tomas?").text == "Gulls cry."


def test_a_brief_holds_the_last_passage_and_none_before_it(play):
    for told in ("A willow stands in the reeds.", "Mist lifts off the water.", "Rain falls."):
        play.talk(told, line="What else?")
    prompt = prompt_text(play.scripted.requests[-1])
    assert ("Mist lifts" in prompt, "willow" in prompt) == (True, False)


def test_a_mishap_or_an_unrelated_reply_is_not_shown_to_the_narrator_again(play):
    play.talk("A heron stands in the reeds.", line="What can I see?")
    play.talk("Gulls cry.", line="Who owns this quay?")
    assert "heron" not in prompt_text(play.scripted.requests[-1])
    play.attempt("tails", told="The door jams on a walrus.")
    play.scripted.requests.clear()
    play.attempt("heads")
    assert not any("walrus" in prompt_text(each) for each in play.scripted.requests)


@pytest.mark.parametrize(
    ("told", "shown"),
    [
        ("The door gives way.", "The door gives way."),
        ("Gulls scatter.", "You force the door. Gulls scatter."),
        ("The door slams, trapping you inside.", "You force the door."),
    ],
)
def test_a_deed_that_the_narrator_passes_over_or_spoils_is_told_in_the_players_words(play, told, shown):
    passage = play.attempt("heads", told=told)
    assert passage.text.startswith(shown)
    assert "trapping" not in passage.text


def test_a_failure_does_not_begin_by_granting_the_deed(play):
    passage = play.attempt("tails", "I find the ledger.", told="You find the ledger, but the desk is locked.")
    assert passage.text.startswith("You try to find the ledger, but the desk is locked.")


def test_a_failure_that_cannot_be_told_back_does_not_begin_with_but(play):
    passage = play.attempt("tails", "Onward, through the door!", told="But the door will not move.")
    assert passage.text.startswith("The door will not move.")


def test_whoever_a_beat_only_speaks_of_is_not_brought_on(play):
    told = []
    for _ in range(3):
        press(play.hero, "attempt", deed="I beg the crowd for help.")
        play.hero.table.begun = replace(play.hero.table.match, chance=Loaded(seed=1, coin="tails"))
        told.append(play.settle({"opposition": "routine"}, met=["Tide Guild"]).text)
    assert "Tide Guild" in " ".join(told)
    assert not play.stage.find("person", "Tide Guild")


def test_the_notes_about_someone_whom_a_passage_brings_on_stay_off_the_sheet(play):
    play.talk("Quill steps out of a doorway.", met=["Quill"])
    assert ("Quill" in play.sheet(), "behind it all" in play.sheet()) == (True, False)


def test_another_word_for_someone_who_is_here_is_nobody_new(play):
    play.talk("The ferryman spits.", met=["the ferryman"])
    play.talk("A porter waves.", met=["the porter"])
    assert ("ferryman" in play.sheet(), "porter" in play.sheet()) == (False, True)


def test_a_stroll_moves_the_scene_with_no_roll(play):
    press(play.hero, "attempt", deed="I let the thief go and walk to the harbour")
    play.settle()
    assert not messages(play.hero, "chip")
    assert "Place: The harbour" in play.sheet()
    assert play.stage.present[0].name == "Pell"


def test_the_player_can_stay_and_move_on(play):
    typed(play.hero, "stay here")
    play.attempt("heads")
    assert "trail" not in play.sheet()
    typed(play.hero, "Let's move on.")
    play.settle()
    assert play.stage.place.name != "the quay"


@pytest.mark.parametrize(("written", "kept"), [("He is tall. He is glad.", " He is tall."), ("“Run,” he says.", "")])
def test_the_narrator_describes_a_stranger_and_the_director_speaks_for_them(
    lobby, scripted, monkeypatch, written, kept
):
    opening_with(monkeypatch, "strangers", lambda row: row.how)
    play = Adventure(lobby, scripted, described=written, world={"premise": WORLD["premise"]})
    entry = next(entry for entry in play.hero.table.log if entry.beats)
    assert entry.telling.text.endswith(f"{entry.beats[-1].start}{kept} {entry.beats[-1].speech}")


@pytest.mark.parametrize(("told", "is_added"), [("It slips, and sinks.", False), ("It slips to the ground.", True)])
def test_a_loss_that_the_narrator_leaves_unclear_is_said_outright(play, told, is_added):
    play.hero.send(MoveNote(note=play.stage.present[-1].id, standing="away"))
    passage = play.attempt("tails", "I signal with my lantern.", told=told)
    assert passage.text == f"You try to signal with your lantern. {told}" + " You lose the lantern for good." * is_added
    assert "Carrying: nothing" in play.sheet()


def test_in_another_language_the_narrator_words_every_beat(lobby, scripted):
    play = Adventure(lobby, scripted)
    play.hero.send(DescribeWorld(language="German"))
    play.hero.send(MoveNote(note=play.note("Old Nan"), standing="here"))
    assert play.talk("„Es war Quill.“", line="Nan, who did it?").text == "„Es war Quill.“"
    assert "Quill is behind it all" in scripted.requests[-1]["messages"][-1]["content"]


def test_talking_someone_round_is_a_deed_and_asking_them_is_not(reading_lobby, scripted):
    play = Adventure(reading_lobby, scripted)
    assert play.stage.trouble
    lines = ("I remind him that the Guild has cheated him too.", "I ask him what his name is.")
    assert [typed(play.hero, line).readings[0].kind for line in lines] == ["move", "talk"]


@pytest.mark.parametrize(
    ("line", "kind"), [("I tiptoe past Marmalade", "move"), ("Pell, which room is Dario in?", "talk")]
)
def test_an_odd_name_in_a_line_brings_no_buttons(reading_lobby, scripted, line, kind):
    assert [each.kind for each in typed(Adventure(reading_lobby, scripted).hero, line).readings] == [kind]


def test_pocketmod_plays_the_players_errand_and_takes_back_a_cost_that_is_resisted(lobby, scripted):
    scripted.stagehand = lambda question, case: {"goal": "get the jar back"} if question == "world" else {}
    hero = lobby.open("pocketmod-rpg", name="Hazel", seed=8)
    hero.send(
        DescribeWorld(premise="A witch has my voice. I must get the jar back.", characters={"player-1": SQUIRREL})
    )
    hero.send(Begin(quick=True))
    lobby.settle(hero.table)
    game = hero.table.match.game
    assert game.characters["player-1"].names == ["Squirrel", "Bossy", "Small"]
    assert (game.scene.place, Stage.of(hero.table.log, EVERYONE).goal.name) == ("", "get the jar back")

    hero.table.begun = hero.table.match.fixing([3])
    press(hero, "attempt", deed="I jab it with my needle.")
    scripted.say({"position": "Risky"})
    lobby.settle(hero.table)
    assert not Stage.of(hero.table.log, EVERYONE).all("thing")
    hero.send(AddNote(about="thing", text="a flask"))
    press(hero, "resist", spend="Bossy +2", how="")
    lobby.settle(hero.table)
    assert [note.name for note in Stage.of(hero.table.log, EVERYONE).all("thing")] == ["a needle", "a flask"]


@pytest.mark.parametrize(
    ("slug", "act", "roll"),
    [("pocketmod-rpg", "attempt", 6), ("our-bed-is-but-a-mossy-stone", "act", 20)],
)
def test_a_game_with_its_own_scenes_follows_the_players_errand_to_its_climax(lobby, scripted, slug, act, roll):
    reading = {"goal": "get the jar back", "threat": "Mother Gall", "place": "the hedge"}
    scripted.stagehand = lambda question, case: reading if question == "world" else {}
    hero = lobby.open(slug, name="Hazel", seed=8)
    hero.send(DescribeWorld(premise="Mother Gall has my voice. I must get the jar back. I start in the hedge."))
    hero.send(Begin(quick=True))
    lobby.settle(hero.table)
    for _ in range(6):
        if Stage.of(hero.table.log, EVERYONE).goal.is_gone:
            break
        hero.table.begun = hero.table.match.fixing([roll])
        press(hero, act, deed="I dart on.")
        lobby.settle(hero.table)
        if any(offer.move == "press_on" for offer in hero.screen().offers):
            press(hero, "press_on")
            lobby.settle(hero.table)
    story = " ".join(message.text for message in messages(hero, "narration"))
    assert story.startswith("The story begins in the hedge.")
    assert story.count("You dart on.") >= 3
    assert "between you and the jar" in story.rpartition("You dart on. ")[0]
    assert Stage.of(hero.table.log, EVERYONE).is_won


def test_narration_that_comes_in_quotes_is_taken_out_of_them(play):
    play.hero.send(MoveNote(note=play.note("Old Nan"), standing="here"))
    assert play.talk("\"Old Nan says, 'Go home.' The tide turns.\"").text == "Old Nan says, 'Go home.' The tide turns."
    assert play.talk('"You had best go home," says Old Nan.').text == '"You had best go home," says Old Nan.'


def test_no_beat_names_a_limit(play):
    play.hero.send(SetLimit(kind="line", subject="ankle, hand, ribs, head, shoulder"))
    for _ in range(4):
        play.attempt("tails")
    assert not play.stage.all("condition")


def test_a_roll_that_cannot_succeed_is_put_to_the_player(play):
    play.attempt("heads", opposition="hard")
    assert play.hero.screen().roll.hopeless
    play.hero.send(ThinkAgain())
    assert not messages(play.hero, "chip")
    assert not any(each.branch for each in play.hero.screen().story)
    play.attempt("heads", opposition="hard")
    with pytest.raises(Refused, match="dispute"):
        play.hero.send(SettleRuling(values={"opposition": "routine"}))
    play.hero.send(SettleRuling())
    assert messages(play.hero, "chip")[-1].chip.good is False


def test_a_human_gm_gets_suggestions_and_the_stage_follows_their_words(lobby, scripted):
    scripted.stagehand = lambda question, case: {"world": READING, "passage": "the mole"}.get(question, "")
    gm = lobby.open("binary-trinity", name="Gil", seat="gm", seed=1)
    ann = lobby.join(gm.send(Invite()).text, "Ann")
    ann.send(Sit(seat="player-1"))
    gm.send(DescribeWorld(**WORLD))
    gm.send(Begin(quick=True))
    lobby.settle(gm.table)
    prompting = gm.screen().prompting
    assert prompting.suggestions[0] == "The story begins on the quay."
    assert ann.screen().prompting is None
    gm.send(Tell(prompting=prompting.id, text="Ann stands on the mole."))
    lobby.settle(gm.table)
    assert ann.screen().widgets[0].rows == {"Goal": "Find Tomas", "Place": "The mole", "Carrying": "nothing"}


def test_play_on_brings_the_hero_the_cast_and_what_is_carried(play):
    with pytest.raises(Refused, match="has ended"):
        play.lobby.play_on(play.host)
    play.talk(KEY, met=["A ferryman"], got=["a tin key"])
    dicta = play.hero.table.match.game.characters["player-1"].dicta
    play.host.send(EndGame())
    play.settle()
    assert play.host.screen().can_play_on
    play.host = play.hero = play.lobby.play_on(play.host)
    play.settle()
    assert play.hero.table.match.game.characters["player-1"].dicta == dicta
    assert all(each in play.sheet() for each in ("Goal: Find Tomas", "a lantern and a tin key", "Pell", "ferryman"))


def test_the_narrator_is_given_the_deed_and_tells_what_comes_of_it(play, scripted):
    passage = play.attempt("heads", "I force the door.", told="The door gives with a crack, and you succeed.")
    assert "tries: “I force the door.”" in scripted.requests[-1]["messages"][-1]["content"]
    assert passage.text.startswith("The door gives with a crack")


def test_a_plea_that_is_granted_is_answered_and_not_retold(play):
    passage = play.attempt("heads", "I beg Old Nan to lend me a net.")
    assert "Old Nan" in passage.text.partition("agrees to lend you a net.")[0]
    assert "You beg" not in passage.text


def test_what_the_model_says_of_the_people_and_the_era_shapes_the_opening(lobby, scripted):
    answers = {"Who is Old Nan": "a woman; the net mender; at home", "When and where": "in old Lisbon"}
    world = WORLD | {"setting": "Old Nan, the net mender, is always busy."}
    play = Adventure(lobby, scripted, world=world, interviewed=answers)
    assert "Old Nan, the net mender, " in messages(play.hero, "narration")[0].text
    assert any("This story is set in old Lisbon." in each["messages"][-1]["content"] for each in scripted.requests)


def test_letters_on_a_sign_are_not_the_letter_of_the_worked_examples(play):
    assert "He watches the neon letters." in play.talk("He watches the neon letters.").text
    assert "watch" not in play.talk("Gulls cry. You drop the watch.", "And now?").text


def test_a_players_speech_is_not_told_back(play):
    deed = 'I force the gate. "Stand back, all of you, or else!"'
    told = play.attempt("heads", deed, told='"Stand back, all of you, or else!" The forced gate succeeds in opening.')
    assert "Stand back" not in told.text


def test_what_is_lent_in_a_speech_is_carried_but_a_line_conjures_nothing_up(play):
    play.talk("Old Nan nods at a crowbar. “I will lend you a blanket.”", "I wave my rifle. Is it cold?")
    assert [note.name for note in play.stage.all("thing")] == ["a lantern", "a blanket"]
    play.talk("It is heavy.", "I hold the crowbar. Is it heavy?")
    assert "the crowbar" in play.sheet()


def test_a_thing_is_not_lost_by_being_near_a_hand_or_a_theft(play):
    play.talk("You swing the lantern at his hand, and snatch the bottle.", lost=["the lantern"])
    assert "Carrying: a lantern" in play.sheet()


@pytest.mark.parametrize(
    ("line", "is_rolled"),
    [('"I am in need," I say gently. "Lend me your boat, Nan."', True), ('"What a fine morning it is, Nan!"', False)],
)
def test_a_favour_that_is_asked_in_so_many_words_is_rolled_for(reading_lobby, scripted, line, is_rolled):
    play = Adventure(reading_lobby, scripted)
    play.hero.send(MoveNote(note=play.note("Old Nan"), standing="here"))
    play.hero.send(MoveNote(note=play.note(play.stage.trouble.name), standing="gone"))
    readings = play.hero.send(SendLine(line=line)).readings
    assert all(each.offer and each.offer.risky for each in readings) == is_rolled


def test_a_thing_with_two_adjectives_is_one_thing(play):
    play.talk("You pocket a small, black box.", got=["a small, black box"])
    assert "Carrying: a lantern and a small black box" in play.sheet()


@pytest.mark.parametrize(
    "line",
    [
        '"Tomas paid his dues. Do you think they will remember yours? Stand with me and we both come out of this."',
        '"It is a deal." While he keeps watch I scavenge the shelves for a crowbar.',
    ],
)
def test_a_plea_with_a_question_in_it_and_a_deed_after_a_speech_are_rolled_for(reading_lobby, scripted, line):
    assert [each.kind for each in typed(Adventure(reading_lobby, scripted).hero, line).readings] == ["move"]


def test_a_deed_that_took_no_roll_is_not_refused_by_the_narrator(play):
    passage = play.talk("The lid does not budge. Rust flakes off on your thumb.", "I lift the lid of the bait box.")
    assert "budge" not in passage.text


def test_what_a_line_only_ties_a_rope_round_is_not_carried_off(play):
    play.attempt("heads", "I tie a rope round the trunk and heave.", told="The trunk rolls aside.", got=["the trunk"])
    assert "trunk" not in " ".join(note.name for note in play.stage.all("thing"))


def test_an_ai_players_deed_is_begun_for_it_cut_short_and_kept_to_the_stage(lobby, scripted):
    play = Adventure(lobby, scripted, ai=1)
    scripted.say({"opposition": "routine"}, "The bolt snaps.")
    scripted.say(" the mayor's hat.", " an old sea shanty, leading everyone to the vault.")
    play.hero.table.begun = replace(play.hero.table.match, chance=Loaded(seed=1, coin="heads"))
    press(play.hero, "attempt", deed="I force the door.")
    play.settle()
    deed = messages(play.hero, "say")[-1].text
    assert (deed.startswith("I "), deed.endswith(" an old sea shanty.")) == (True, True)
    assert "(routine)" in messages(play.hero, "chip")[-1].chip.result
    assert sum("response_format" in request for request in scripted.requests) == 1
