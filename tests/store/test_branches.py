"""However many undos come in a row, their branches are saved, exported, struck from and returned to."""

import gzip
import json
from contextlib import closing

import pytest
from pydantic import ValidationError

from narrator.core import Event
from narrator.core.log import Branch, Entry
from narrator.store import Store
from narrator.store.schema import entries
from narrator.table.commands.safety import Strike
from narrator.table.commands.story import AnswerUndo, ReturnToBranch, Undo
from narrator.table.commands.talk import Say
from narrator.table.saves import import_save
from narrator.table.state import posting
from support.saves import execute
from support.tables import exported_save, gather, messages, press


def agree(ann, command):
    ann.send(command)
    ann.send(AnswerUndo(agree=True))


def last_mark(ann):
    return [entry for entry in ann.table.log if entry.branch][-1]


def undone(lobby, scripted, deeds):
    """Each deed is rolled for, and then each is taken back."""
    ann = gather(lobby, "binary-trinity", "Ann")[0]
    lobby.settle(ann.table)
    ann.send(Say(line="We set out."))
    for deed in deeds:
        scripted.say({"opposition": "routine", "uncanny": "no", "temporal": "no"})
        press(ann, "attempt", deed=deed)
        lobby.settle(ann.table)
    for _ in deeds:
        agree(ann, Undo())
    return ann


def as_format_2(entry):
    saved = entry.model_dump(mode="json")
    if entry.branch:
        del saved["branch"]["inner"]
        saved["branch"]["entries"] = [as_format_2(each) for each in entry.branch.as_logged()]
    return saved


def mark(entry_id, *entries):
    branch = Branch.of(entries, step=1, shared=0, played=())
    return Entry(id=entry_id, step=1, event=Event(kind="note", text=f"Mark {entry_id}"), branch=branch)


def test_each_old_line_is_returned_to_in_turn(lobby, scripted):
    deeds = ["I climb the wall", "I cross the roof", "I open the skylight"]
    ann = undone(lobby, scripted, deeds)
    assert [each.depth for each in last_mark(ann).branch.inner] == [1, 2]
    for count in (1, 2, 3):
        agree(ann, ReturnToBranch(message=next(entry.id for entry in ann.table.log if entry.branch)))
        assert [each.text for each in messages(ann, "say")][-count:] == deeds[:count]


def test_the_x_card_reaches_the_innermost_line(lobby, scripted):
    deed = "I vault the burning cart"
    ann = undone(lobby, scripted, ["I climb the wall", "I cross the roof", deed])
    assert deed in repr(last_mark(ann).branch.inner[-1])
    press(ann, "attempt", deed=deed)
    ann.send(Strike(message=messages(ann, "say")[-1].id))
    assert deed not in repr(lobby.store.load(ann.table.id))


def test_hundreds_of_undos_in_a_row_are_exported_and_imported(lobby, scripted):
    ann = undone(lobby, scripted, ["I climb the wall"])
    latest = last_mark(ann)
    for _ in range(400):  # As an undo does it, without the wait. Python itself stops at 1,000 frames.
        latest = latest.model_copy(update={"branch": mark(latest.id, latest).branch})
    with ann.table.changing():
        ann.table.commit(logged=[latest, *posting.entries(ann.table, [Event(kind="say", text="Again")])])
    copy = lobby.resume(import_save(lobby, exported_save(ann)))
    assert copy.table.log == ann.table.log
    assert last_mark(copy).branch.inner[-1].depth == 400
    copy.send(Strike(message=messages(copy, "say")[0].id))
    assert "We set out" not in repr(lobby.store.load(copy.table.id))


def test_branches_side_by_side_keep_their_own():
    logged = [mark(1, mark(2), mark(3, mark(4))), mark(5), mark(6, mark(7))]
    branch = mark(8, *logged).branch
    assert [(each.marker, each.depth) for each in branch.inner] == [
        (1, 1),
        (2, 2),
        (3, 2),
        (4, 3),
        (5, 1),
        (6, 1),
        (7, 2),
    ]
    assert branch.as_logged() == logged
    numbered = branch.changed(lambda line, depth: (line.model_copy(update={"step": depth}), depth + 1), 0)
    assert [each.line.step for each in numbered.inner] == [each.depth for each in branch.inner]


@pytest.mark.parametrize("depth", [0, 2])
def test_a_branch_that_left_from_no_line_is_refused(depth):
    saved = mark(1, mark(2)).model_dump()
    saved["branch"]["inner"][0]["depth"] = depth
    with pytest.raises(ValidationError, match="in order"):
        Entry(**saved)


def test_the_nested_branches_of_format_2_open_whole(lobby, scripted, tmp_path):
    ann = undone(lobby, scripted, ["I climb the wall", "I cross the roof", "I open the skylight"])
    marker, file = last_mark(ann), json.loads(gzip.decompress(exported_save(ann)))
    old = {key: value for key, value in as_format_2(marker).items() if key != "telling"}

    file["revision"], file["rows"]["entries"][marker.id - 1]["entry"] = "2", old
    del file["rows"]["packs"]
    assert lobby.resume(import_save(lobby, gzip.compress(json.dumps(file).encode()))).table.log == ann.table.log

    execute(
        tmp_path, "UPDATE entries SET entry = ? WHERE table_id = ? AND id = ?", json.dumps(old), ann.table.id, marker.id
    )
    execute(tmp_path, "UPDATE alembic_version SET version_num = '2'")
    with closing(Store(tmp_path)) as store:
        assert store.load(ann.table.id).entries == ann.table.log


def test_they_do_on_postgresql_too(postgres, tmp_path):
    url, marker = postgres.new_database(), mark(1, mark(2, mark(3)), mark(4))
    old = {key: value for key, value in as_format_2(marker).items() if key != "telling"}
    with closing(Store(tmp_path, url)) as store:
        store.create("t", "some-game", {})
        with store.database.transaction(writing=True) as db:
            db.execute(entries.insert().values(table_id="t", id=1, entry=old))
            db.exec_driver_sql("UPDATE alembic_version SET version_num = '2'")
    with closing(Store(tmp_path, url)) as store:
        assert store.load("t").entries == [marker]
