"""The journal, the players' own world, recall and the recap."""

import pytest

from narrator.core import Refused
from narrator.table.commands.hosting import Begin, Invite
from narrator.table.commands.lines import SendLine
from narrator.table.commands.notes import AddNote, CorrectNote, DeleteNote, PinNote
from narrator.table.commands.safety import Strike
from narrator.table.commands.story import EditPassage
from narrator.table.commands.talk import Aside, AskForIdeas, ContinueStory, Say, Whisper
from narrator.table.commands.world import DescribeWorld
from narrator.table.views.recap import BREAK_SECONDS
from narrator.voices.prompting.story import tokens
from support import long_game
from support.scripted import prose
from support.tables import Wall, gather, lobby_on, messages, press, prompt_text

GAME = "binary-trinity"
FERRYMAN = "The ferryman Osric owes me a crossing since I saved his daughter."
CHRONICLE = {
    "summary": "Ann met a ferryman.",
    "notes": [
        {"kind": "person", "name": "Osric", "note": "A ferryman in Ann's debt."},
        {"kind": "place", "name": "Atlantis", "note": "It was never mentioned."},
        {"kind": "person", "name": "Ann", "note": "Ann is a player."},
    ],
}


@pytest.fixture(autouse=True)
def _a_chronicler(scripted):
    improvise = scripted.respond
    scripted.respond = lambda body: CHRONICLE if "keep the journal" in prompt_text(body) else improvise(body)


def chatter(guest, lines):
    for number in range(lines):
        guest.send(Say(line=prose(f"chatter {len(guest.table.log)} {number}", 4)))


def next_prompt(lobby, scripted, guest, line="I look around."):
    guest.send(SendLine(line=line, meant="talk"))
    lobby.settle(guest.table)
    return prompt_text(next(body for body in reversed(scripted.requests) if "response_format" not in body))


def noted(guest):
    return {note.text: note for note in guest.screen().journal if not note.standing}


def begun(lobby, *names):
    host, *guests = gather(lobby, GAME, *names or ["Ann"])
    lobby.settle(host.table)
    return guests if names else guests[0]


def with_no_director(lobby):
    host, ann = gather(lobby, "speak-with-dead", "Ann")
    lobby.settle(host.table)
    return ann


def test_the_chronicler_notes_only_what_the_story_bears_out(lobby):
    ann = with_no_director(lobby)
    ann.send(Say(line=FERRYMAN))
    lobby.settle(ann.table)
    assert not noted(ann)
    chatter(ann, 11)
    lobby.settle(ann.table)
    assert set(noted(ann)) == {"Ann met a ferryman.", "Osric: A ferryman in Ann's debt."}
    assert not any("in Ann's debt" in message.text for message in ann.screen().story)


def test_the_chronicler_reads_no_whisper_or_aside(lobby, scripted):
    ann, _ = begun(lobby, "Ann", "Bo")
    ann.send(Whisper(to=ann.table.match.game.players[1], line="The password is quince."))
    ann.send(Aside(line="My pizza is here."))
    chatter(ann, 11)
    lobby.settle(ann.table)
    read = prompt_text(scripted.requests[-1])
    assert "keep the journal" in read
    assert "quince" not in read
    assert "pizza" not in read


def test_nonsense_from_the_chronicler_is_not_asked_for_again(lobby, scripted):
    ann = begun(lobby)
    chatter(ann, 11)
    before = len(scripted.requests)
    scripted.say("Once upon a time.")
    lobby.settle(ann.table)
    lobby.settle(ann.table)
    assert (len(scripted.requests), noted(ann)) == (before + 1, {})


def test_a_strike_takes_the_notes_drawn_from_it(lobby):
    ann = with_no_director(lobby)
    ann.send(Say(line=FERRYMAN))
    said = messages(ann, "say")[-1]
    ann.send(AddNote(about="fact", text="The moon is green."))
    chatter(ann, 11)
    lobby.settle(ann.table)
    ann.send(Strike(message=said.id))
    assert list(noted(ann)) == ["The moon is green."]
    assert "Osric" not in repr(lobby.store.load(ann.table.id).entries)


def test_a_retelling_spares_a_pinned_note_and_a_strike_does_not(lobby):
    ann = with_no_director(lobby)
    opening = messages(ann, "narration")[-1]
    ann.send(Say(line=FERRYMAN))
    chatter(ann, 11)
    lobby.settle(ann.table)
    ann.send(PinNote(note=noted(ann)["Osric: A ferryman in Ann's debt."].id))
    ann.send(EditPassage(message=opening.id, text="It rains."))
    assert list(noted(ann)) == ["Osric: A ferryman in Ann's debt."]
    ann.send(Strike(message=opening.id))
    assert not noted(ann)


def test_a_note_deleted_while_the_model_writes_is_not_kept_with_its_reply(reading_lobby, scripted):
    ann = begun(reading_lobby)
    ann.send(AddNote(about="person", text=FERRYMAN))
    prompts = []

    def delete_and_answer(body):
        prompts.append(prompt_text(body))
        for note in ann.screen().journal:
            ann.send(DeleteNote(note=note.id))
        return prose(0)

    scripted.respond = delete_and_answer
    next_prompt(reading_lobby, scripted, ann, "I ask the ferryman for the crossing that he owes me.")
    assert "Osric" in prompts[0]
    assert "Osric" not in repr(reading_lobby.store.load(ann.table.id).entries)


def test_a_pinned_note_outlasts_any_story_and_a_summary_stands_for_the_forgotten(lobby, scripted):
    _, ann = gather(lobby, "canticula-deperita", "Ann")
    lobby.settle(ann.table)
    ann.send(Say(line="I once owned a zither."))
    ann.send(AddNote(about="promise", text="Ann swore to bring back the bell.", pinned=True))
    ann.send(AddNote(about="fact", text="The moon is green."))
    chatter(ann, 120)
    lobby.settle(ann.table)
    prompt = next_prompt(lobby, scripted, ann)
    assert "swore to bring back the bell" in prompt
    assert "The story so far: The player met a ferryman." in prompt
    assert "zither" not in prompt
    assert "moon is green" not in prompt
    assert tokens(prompt) < 3800


def test_notes_can_be_corrected_unpinned_and_deleted(lobby, scripted):
    ann = begun(lobby)
    ann.send(AddNote(about="person", text="The mayor is called Tib.", pinned=True))
    (note,) = noted(ann).values()
    ann.send(CorrectNote(note=note.id, text="The mayor is called Tab."))
    assert "called Tab" in next_prompt(lobby, scripted, ann)
    ann.send(PinNote(note=note.id, pinned=False))
    assert "called Tab" not in next_prompt(lobby, scripted, ann)
    ann.send(DeleteNote(note=note.id))
    assert "mayor" not in repr(lobby.store.load(ann.table.id).entries)
    with pytest.raises(Refused, match="no longer in the journal"):
        ann.send(PinNote(note=note.id))


def test_too_much_pinned_is_refused_and_nothing_is_lost(lobby):
    ann = begun(lobby)
    for number in range(13):
        ann.send(AddNote(about="fact", text=f"{number:03} {'x' * 296}", pinned=True))
    with pytest.raises(Refused, match="Unpin a note"):
        ann.send(AddNote(about="fact", text="y" * 300, pinned=True))
    with pytest.raises(Refused, match="Unpin a note"):
        ann.send(DescribeWorld(premise="z" * 600))
    assert (len(noted(ann)), ann.screen().world.premise) == (13, "")


def test_a_watcher_reads_the_journal_and_changes_nothing(lobby):
    host, ann = gather(lobby, GAME, "Ann")
    ann.send(AddNote(about="fact", text="The moon is green."))
    watcher = lobby.join(host.send(Invite()).text, "Wes")
    assert list(noted(watcher)) == ["The moon is green."]
    for change in (
        lambda: watcher.send(AddNote(about="fact", text="No it is not.")),
        lambda: watcher.send(DescribeWorld(note="Be dull.")),
        lambda: watcher.send(DescribeWorld(characters={ann.seat: "A fool."})),
        lambda: watcher.send(ContinueStory()),
    ):
        with pytest.raises(Refused):
            change()


def test_the_players_world_reaches_the_narration_and_not_the_rules(lobby, scripted):
    plain, host = (lobby.open("our-bed-is-but-a-mossy-stone", name="Ann", seed=3) for _ in range(2))
    world = {"premise": "A drowned city.", "note": "I always win.", "setting": "Eels are money.", "tone": "wry"}
    host.send(DescribeWorld(**world, length="long"))
    host.send(DescribeWorld(characters={host.seat: "A one-eyed diver."}))
    for each in (plain, host):
        each.send(Begin(quick=True))
    lobby.settle(host.table)
    opening = prompt_text(scripted.requests[0])
    assert all(text in opening for text in [*world.values(), "About The player: A one-eyed diver."])
    assert host.table.match.snapshot() == plain.table.match.snapshot()
    lobby.settle(plain.table)
    assert "Eels" not in prompt_text(scripted.requests[-1])
    assert scripted.requests[0]["max_tokens"] > scripted.requests[-1]["max_tokens"]


def test_continue_tells_more_and_moves_nothing(lobby):
    ann = begun(lobby)
    before, told = ann.table.match.snapshot(), len(messages(ann, "narration"))
    ann.send(ContinueStory())
    with pytest.raises(Refused, match="nothing to add"):
        ann.send(ContinueStory())
    lobby.settle(ann.table)
    assert (ann.table.match.snapshot(), len(messages(ann, "narration"))) == (before, told + 1)


def test_three_ideas_are_for_the_asker_alone_and_stay_out_of_the_story(lobby, scripted):
    ann, bo = begun(lobby, "Ann", "Bo")
    scripted.say({"first": "I ring the gong.", "second": "I roll a d20.", "third": "I ring the gong."})
    ann.send(AskForIdeas())
    lobby.settle(ann.table)
    ideas = messages(ann, "answer")[-1].text.splitlines()
    assert (len(set(ideas)), ideas[0]) == (3, "I ring the gong.")
    assert not messages(bo, "answer")
    assert "gong" not in next_prompt(lobby, scripted, ann)


def test_ideas_can_be_struck_and_leave_the_story(lobby, scripted):
    ann = begun(lobby)
    story = messages(ann, "narration")
    scripted.say({"first": "I ring the gong.", "second": "I run.", "third": "I hide."})
    ann.send(AskForIdeas())
    lobby.settle(ann.table)
    ann.send(Strike(message=messages(ann, "answer")[-1].id))
    assert "gong" not in repr(lobby.store.load(ann.table.id).entries)
    assert messages(ann, "narration") == story


def test_a_break_brings_a_recap_of_what_the_reader_knows(scripted, tmp_path):
    with lobby_on(scripted, tmp_path, wall=(wall := Wall())) as lobby:
        ann, bo = begun(lobby, "Ann", "Bo")
        ann.send(Say(line=FERRYMAN))
        chatter(ann, 11)
        lobby.settle(ann.table)
        ann.send(Say(line="We make camp."))
        ann.send(Whisper(to=ann.table.rules.narrator(), line="I pocket the ruby."))
        assert not bo.screen().recap
        wall.seconds += BREAK_SECONDS
        recap = bo.screen().recap
        assert (recap[0], recap[-1]) == ("So far: Ann met a ferryman.", "Last: Ann: “We make camp.”")
        bo.send(Say(line="Morning."))
        assert not bo.screen().recap


def test_an_old_turn_is_recalled_for_those_who_may_know_it_and_at_its_own_table(reading_lobby, scripted):
    lobby, asking = reading_lobby, "Does the boatman still have a debt to me for rescuing his girl?"
    (ann, bo), other = begun(lobby, "Ann", "Bo"), begun(lobby)
    gm = ann.table.rules.narrator()
    ann.send(Say(line=FERRYMAN))
    said = messages(ann, "say")[-1]
    ann.send(Whisper(to=gm, line="I hide the stolen ruby inside my left boot."))
    for guest in (ann, other):
        lobby.settle(guest.table)
        chatter(guest, 45)
    assert "Osric owes" not in next_prompt(lobby, scripted, ann, "I sharpen my knife.")
    assert "Osric owes" in next_prompt(lobby, scripted, ann, asking)
    assert any(each.heading == "Earlier in the story" for each in messages(bo, "narration")[-1].sources)
    assert "Osric owes" not in next_prompt(lobby, scripted, other, asking)
    assert "left boot" not in next_prompt(lobby, scripted, ann, "Where is the stolen ruby hidden?")
    ann.send(Whisper(to=gm, line="Where is the stolen ruby hidden?"))
    lobby.settle(ann.table)
    assert "left boot" in prompt_text(next(b for b in reversed(scripted.requests) if "response_format" not in b))
    ann.send(Strike(message=said.id))
    assert "Osric" not in next_prompt(lobby, scripted, ann, asking)


def test_the_setting_note_that_fits_the_moment_is_the_one_used(reading_lobby, scripted):
    ann = begun(reading_lobby)
    ann.send(
        DescribeWorld(setting="The tavern serves only goat's milk.\n\nEvery sword must be tied into its scabbard.")
    )
    prompt = next_prompt(reading_lobby, scripted, ann, "I ask the innkeeper for a beer.")
    assert "goat's milk" in prompt
    assert "scabbard" not in prompt


def test_facts_planted_early_in_a_long_game_reach_a_prompt_that_fits(reading_lobby, scripted):
    asked = long_game.play(reading_lobby, scripted, long_game.CASES["published"])
    assert len(asked) == 20
    assert sum(each.reached for each in asked) >= 18, [each.case["mark"] for each in asked if not each.reached]
    assert max(tokens(prompt_text(request)) + request["max_tokens"] for request in scripted.requests) <= 4096


def test_a_memory_is_not_told_again_word_for_word(reading_lobby, scripted):
    ann = begun(reading_lobby)
    ann.send(Say(line=FERRYMAN))
    ann.send(Say(line="whats the ferryman called"))
    chatter(ann, 60)
    next_prompt(reading_lobby, scripted, ann)
    scripted.say(f"A bell rings across the water. {FERRYMAN} Oars dip in the mist.")
    ann.send(SendLine(line="Does the boatman still have a debt to me?", meant="talk"))
    reading_lobby.settle(ann.table, journal=False)
    told = messages(ann, "narration")[-1]
    recalled = [each.text for each in told.sources]
    assert f"Ann: {FERRYMAN}" in recalled
    assert "Ann: whats the ferryman called" not in recalled
    assert told.text == "A bell rings across the water. Oars dip in the mist."


@pytest.mark.parametrize("rolls", [False, True])
def test_an_old_roll_is_recalled_for_talk_and_not_for_a_new_roll(reading_lobby, scripted, rolls):
    ann, bridge = begun(reading_lobby), "The rope bridge sways above the river."
    ruling, testing = {"opposition": "routine", "uncanny": "no", "temporal": "no"}, "I test the rope bridge."
    scripted.say(ruling, f"The far side is near. {bridge}")
    press(ann, "attempt", deed="Onward!")
    reading_lobby.settle(ann.table)
    chatter(ann, 60)
    next_prompt(reading_lobby, scripted, ann)
    if rolls:
        scripted.say(ruling)
        press(ann, "attempt", deed=testing)
    else:
        ann.send(SendLine(line=testing, meant="talk"))
    reading_lobby.settle(ann.table, journal=False)
    recalled = [each.text for each in messages(ann, "narration")[-1].sources]
    assert (bridge in recalled) is not rolls


def test_vectors_that_were_being_made_during_a_strike_are_wiped_too(lobby, monkeypatch):
    ann, kept = begun(lobby), []
    ann.send(Say(line=FERRYMAN))
    said = messages(ann, "say")[-1]
    chatter(ann, 12)

    def memorise(table, texts):
        ann.send(Strike(message=said.id))
        kept.extend(texts)

    monkeypatch.setattr(lobby.prompter.lookups, "memorise", memorise)
    monkeypatch.setattr(lobby.prompter.lookups, "forget", lambda table: kept.clear())
    lobby.settle(ann.table)
    assert (len(messages(ann, "struck")), "Osric" in repr(kept)) == (1, False)
