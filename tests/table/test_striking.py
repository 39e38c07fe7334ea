"""The X-card takes out what was meant, from everywhere, and nothing else."""

import re
from contextlib import suppress
from random import Random

import pytest

from narrator.core import Event, Line, Refused
from narrator.core.autoplay import random_move, random_play
from narrator.core.log import Memo
from narrator.library.catalogue import Catalogue
from narrator.table.commands.hosting import Begin, Invite, SetOption, SkipWait
from narrator.table.commands.oracle import RollFreely
from narrator.table.commands.play import EnterThrow, KeepDraft, MakeMove
from narrator.table.commands.safety import Strike, StrikeWriting, XCard
from narrator.table.commands.seats import Sit
from narrator.table.commands.story import Retell
from narrator.table.commands.talk import Aside, ContinueStory, Say, Whisper
from narrator.table.commands.world import DescribeWorld
from narrator.table.state import journal, posting, writings
from support.tables import Wall, exported_story, gather, lobby_on, messages, offer, press, prompt_text

MOVES = 20
MARK = re.compile(r"zq[a-z]{6}", re.IGNORECASE)


def everything_saved(table):
    return repr((table.store.load(table.id), table.snapshots(0)))


def in_the_files(folder, words):
    return any(words.encode() in path.read_bytes() for path in folder.rglob("*") if path.is_file())


def written(guest):
    return {words: each.key for each, words in writings.known_to(guest.table, guest.person.id, guest.seat)}


def told(lobby, scripted, guest, prose):
    scripted.say(prose)
    guest.send(ContinueStory())
    lobby.settle(guest.table)


def with_marks(offered, random):
    """Each text starts with a word that is found nowhere else, where the rules allow one."""
    values = offered.sample(random)
    for name, field in offered.fields.items():
        mark = "zq" + "".join(random.choices("abcdefghijklmnop", k=6))
        texts = [mark, f"{mark} {MARK.sub('it', str(values[name]))}"] if isinstance(field, Line) else []
        for text in random.sample(texts, len(texts)):
            with suppress(Refused):
                values[name] = field.parse(text)
    return values


def is_marked(table, writing):
    """With a mark of its own, and not one that it had to copy."""
    found = MARK.findall(writing.text)
    return len(found) == 1 and found[0].lower() not in repr(table.moves[: writing.move.step - 1])


@pytest.mark.parametrize("slug", Catalogue().slugs)
def test_whatever_was_written_can_be_struck_alone_and_the_game_goes_on(slug, scripted, tmp_path):
    random = Random(1)
    with lobby_on(scripted, tmp_path, wall=Wall()) as lobby:
        counts = lobby.catalogue.rules(slug).player_counts()
        host = lobby.open(slug, name="Host", players=counts[min(1, len(counts) - 1)], seed=1)
        table, guests = host.table, {host.seat: host}
        for chair in [chair for chair in table.party.chairs if not chair.person]:
            guests[chair.seat] = lobby.join(host.send(Invite()).text, chair.seat)
            guests[chair.seat].send(Sit(seat=chair.seat))
        host.send(Begin())
        while len(table.moves) < MOVES and not table.match.over:
            seat, offered = random_move(table.match, random) or (None, None)
            with suppress(Refused):
                move = MakeMove(offer=offered.id, values=with_marks(offered, random)) if seat else SkipWait()
                guests.get(seat, host).send(move)

        kinds = {}
        for guest in [*guests.values()][:2]:
            on_screen = MARK.findall(repr((guest.screen(1000).story, guest.screen().widgets)))
            listed = [each for each, _ in writings.known_to(table, guest.person.id, guest.seat)]
            unlisted = {mark for mark in on_screen if not any(mark.lower() in each.text.lower() for each in listed)}
            assert not unlisted
            kinds |= {(each.move.name, each.field): (guest, each) for each in listed if is_marked(table, each)}
        for guest, writing in kinds.values():
            before, due = set(MARK.findall(everything_saved(table).lower())), table.match.due
            guest.send(StrikeWriting(key=writing.key))
            gone = before - set(MARK.findall(everything_saved(table).lower()))
            assert (gone, table.match.due) == (set(MARK.findall(writing.text.lower())), due), writing
        *_, last = (table.match, *(step.after for step in random_play(table.match, random, cap=100)))
        assert last.over or last.due or last.deadline is not None


def test_a_short_text_goes_from_the_sheet_the_prompts_and_the_files_but_anothers_same_words_stay(scripted, tmp_path):
    with lobby_on(scripted, tmp_path) as lobby:
        _, ann, bo = gather(lobby, "speak-with-dead", "Ann", "Bo", quick=False)
        press(ann, "answer", answer="A")
        press(bo, "answer", answer="A")
        press(ann, "answer", answer="Maggots.")
        bo.send(XCard())
        assert not in_the_files(tmp_path, "Maggots")
        bo.send(Strike(message=messages(bo, "say")[0].id))
        assert [dict(sheet.rows) for sheet in bo.screen().widgets[:2]] == [
            {"Medium": "[struck 2]", "Tale": "[struck]"},
            {"Medium": "A"},
        ]
        press(bo, "answer", answer="A well sings.")
        for guest in (ann, bo):
            press(guest, "handle_deck")
        lobby.settle(ann.table)
        assert "Maggots" not in prompt_text(scripted.requests[-1]) + exported_story(ann, "jsonl")


def test_the_narration_of_a_struck_deed_goes_with_it_even_on_dice_thrown_by_hand(lobby, scripted):
    host, ann = gather(lobby, "binary-trinity", "Ann")
    host.send(SetOption(option="real_dice"))
    lobby.settle(host.table)
    press(ann, "attempt", deed="I gut the eel")
    lobby.settle(host.table)
    scripted.say("Entrails spill on the floor.")
    ann.send(EnterThrow(results="h " * ann.screen().roll.throw.count))
    lobby.settle(host.table)
    told(lobby, scripted, ann, 'A gull cries, "I gut the eel!" A twig snaps.')
    chips = messages(ann, "chip")
    ann.send(Strike(message=messages(ann, "say")[-1].id))
    assert not re.search("gut the eel|Entrails", everything_saved(host.table))
    assert (messages(ann, "chip"), "A twig snaps." in messages(ann, "narration")[-1].text) == (chips, True)


def test_a_draft_that_a_deadline_submitted_can_be_struck(scripted, tmp_path):
    with lobby_on(scripted, tmp_path, wall=Wall()) as lobby:
        host, ann = gather(lobby, "the-waiting-room", "Ann")
        while "Maggots" not in repr(ann.screen().story):
            ann.send(KeepDraft(text="Maggots"))
            due = host.table.match.deadline is None and next(each for each in ann.screen().offers if each.due)
            ann.send(MakeMove(offer=due.id, values=due.sample(Random(0))) if due else SkipWait())
        ann.send(Strike(message=next(each.id for each in ann.screen().story if "Maggots" in each.text)))
        assert "Maggots" not in everything_saved(host.table)


def test_the_world_can_be_struck_by_anyone(lobby, scripted):
    host, ann = gather(lobby, "binary-trinity", "Ann")
    ann.send(DescribeWorld(premise="Leeches rule.", characters={ann.seat: "A leech-breeder."}))
    lobby.settle(host.table)
    watcher = lobby.join(host.send(Invite()).text, "Wes")
    for key in host.table.party.world_texts:
        watcher.send(StrikeWriting(key=key))
    assert "eech" not in everything_saved(host.table)


def test_anothers_sealed_answer_is_not_listed_though_its_words_are_on_the_screen(lobby):
    host, *goblins = gather(lobby, "goblin-voltron", "Ann", "Bo", "Cy")
    while not (writers := [each for each in goblins if "write" in [o.move for o in each.screen().offers]]):
        lobby.settle(host.table)
        goblin, due = next((g, o) for g in goblins for o in g.screen().offers if o.due)
        goblin.send(MakeMove(offer=due.id, values=due.sample(Random(1))))
    writer, other, *_ = writers
    other.send(Aside(line="Eat the doorknob"))
    press(writer, "write", **{offer(writer, "write").text_field: "Eat the doorknob"})
    assert "Eat the doorknob" not in written(other)


@pytest.fixture
def pair(lobby, scripted):
    host, ann, bo = gather(lobby, "binary-trinity", "Ann", "Bo")
    lobby.settle(host.table)
    told(lobby, scripted, ann, "Gore drips from the hook.")
    return ann, bo


def test_the_button_passes_over_talk_beside_the_story(lobby, pair):
    ann, bo = pair
    bo.send(Aside(line="Yikes"))
    ann.send(Whisper(to="gm", line="Is it bad?"))
    lobby.settle(ann.table)
    ann.send(XCard(passage=ann.screen().latest_passage))
    assert [words in repr(ann.screen().story) for words in ("Gore", "Yikes", "Is it bad?")] == [False, True, True]


def test_the_button_means_what_its_presser_had_on_screen(pair):
    ann, bo = pair
    seen = ann.screen().latest_passage
    bo.send(Say(line="Onward."))
    ann.send(XCard(passage=seen))
    assert [words in repr(ann.screen().story) for words in ("Gore", "Onward")] == [False, True]


@pytest.mark.parametrize("redrawn", [False, True])
def test_two_people_who_press_together_strike_one_passage(pair, redrawn):
    ann, bo = pair
    ann.table.wall, seen = Wall(), ann.screen().latest_passage
    ann.send(XCard(passage=seen))
    bo.send(XCard(passage=bo.screen().latest_passage if redrawn else seen))
    assert len(messages(ann, "struck")) == 1
    ann.send(XCard(passage=ann.screen().latest_passage))
    assert len(messages(ann, "struck")) == 2


def test_a_person_who_is_narrating_keeps_their_cue(lobby):
    gil = lobby.open("binary-trinity", name="Gil", seat="gm", seed=1)
    gil.send(Begin(quick=True))
    prompting = gil.screen().prompting
    gil.send(XCard())
    assert gil.screen().prompting == prompting is not None


def test_a_press_is_not_lost_in_anothers_which_struck_something_private(pair):
    ann, _ = pair
    ann.table.wall = Wall()
    with ann.table.changing():
        posting.post(ann.table, [Event(kind="say", text="Psst.", seat=ann.seat, audience=(ann.seat,))])
    for guest in pair:
        guest.send(XCard(passage=guest.screen().latest_passage))
    assert not re.search("Psst|Gore", everything_saved(ann.table))


def test_two_who_press_together_strike_one_passage_though_one_cries_out_between(pair):
    ann, bo = pair
    ann.table.wall = Wall()
    ann.send(XCard(passage=ann.screen().latest_passage))
    ann.send(Aside(line="Ugh"))
    bo.send(XCard(passage=bo.screen().latest_passage))
    assert len(messages(ann, "struck")) == 1


def test_striking_talk_takes_nothing_that_merely_follows_a_struck_roll(pair):
    ann, _ = pair
    ann.send(Say(line="Onward."))
    ann.send(RollFreely(dice="d6"))
    ann.send(Strike(message=messages(ann, "chip")[-1].id))
    ann.send(Strike(message=messages(ann, "say")[-1].id))
    assert len(messages(ann, "struck")) == 2


@pytest.mark.parametrize("line", ["No.", "A", "Is it?"])
def test_striking_everyday_words_leaves_later_passages_whole(lobby, scripted, pair, line):
    ann, _ = pair
    ann.send(Say(line=line))
    said, prose = messages(ann, "say")[-1].id, "There is no wind. Nor is it a warm night."
    told(lobby, scripted, ann, "Rain falls.")
    told(lobby, scripted, ann, prose)
    ann.send(Strike(message=said))
    assert messages(ann, "narration")[-1].text.startswith(prose)


def test_a_strike_leaves_what_another_is_typing(lobby):
    _, ann, bo = gather(lobby, "speak-with-dead", "Ann", "Bo", quick=False)
    press(ann, "answer", answer="A")
    bo.send(KeepDraft(text="A widow"))
    bo.send(XCard())
    assert ann.table.pending.drafts == {bo.seat: "A widow"}


def test_the_chroniclers_notes_lose_a_struck_part_of_the_world(lobby, pair):
    ann, _ = pair
    ann.send(DescribeWorld(premise="Leeches rule."))
    with ann.table.changing():
        journal.chronicle(ann.table, [(Memo(kind="summary", covers=(1, 2)), "Leeches rule, and it rains.")])
    ann.send(StrikeWriting(key="premise"))
    assert "eech" not in everything_saved(ann.table)


def test_a_passage_that_was_retold_later_loses_the_struck_words(lobby, scripted, pair):
    ann, _ = pair
    first = messages(ann, "narration")[-1].id
    ann.send(Say(line="Maggots."))
    scripted.say("Maggots writhe below.")
    ann.send(Retell(message=first, hint="More maggots"))
    lobby.settle(ann.table)
    ann.send(Strike(message=messages(ann, "say")[-1].id))
    assert "Maggots" not in repr(ann.screen())


@pytest.mark.parametrize("remark", [Aside(line="Oops"), Whisper(to="player-2", line="Oops")])
def test_striking_what_the_narrator_never_read_leaves_its_passage_to_be_told(lobby, scripted, pair, remark):
    ann, bo = pair
    bo.send(ContinueStory())
    ann.send(remark)
    ann.send(Strike(message=messages(ann, "say")[-1].id))
    scripted.say("A bell rings.")
    lobby.settle(ann.table)
    assert messages(bo, "narration")[-1].text.startswith("A bell rings.")


def test_the_save_soon_has_no_mark_of_who_pressed(pair):
    ann, bo = pair
    ann.table.wall = wall = Wall()
    ann.send(XCard())
    mark = ann.table.pending.last_press.by
    wall.seconds += 60
    bo.send(Say(line="Onward."))
    assert mark not in everything_saved(ann.table)
