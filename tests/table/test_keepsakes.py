import gzip
import json
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from narrator.cli import main
from narrator.core import Event, Refused
from narrator.errors import NarratorError
from narrator.store import transfer
from narrator.table import NoAccess
from narrator.table.commands.hosting import Invite
from narrator.table.commands.keepsakes import EXPORTED
from narrator.table.commands.talk import Aside, ContinueStory
from narrator.table.saves import import_save
from narrator.table.state import posting
from narrator.table.state.rewinding import fork_before, rewind
from support.tables import exported_save, exported_story, gather, lobby_on, messages, press

MARKUP = "# <script>alert(1)</script> ![a](http://localhost/a.png) **b** `c` &amp; \\*"


@pytest.fixture
def here(scripted, tmp_path):
    with lobby_on(scripted, tmp_path / "here") as lobby:
        yield lobby


@pytest.fixture
def there(scripted, tmp_path):
    with lobby_on(scripted, tmp_path / "there") as lobby:
        yield lobby


@pytest.fixture
def group(here):
    host, ann, bo = gather(here, "binary-trinity", "Ann", "Bo")
    here.settle(host.table)
    return host, ann, bo


def post(table, *events):
    with table.changing():
        table.commit(logged=posting.entries(table, events))


def story(guest, form):
    return exported_story(guest, form)


def notices(guest):
    return [each.text for each in messages(guest, "note")].count(EXPORTED)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("form", ["md", "html", "jsonl"])
def test_a_story_is_all_that_its_seat_saw_and_no_more(group, form):
    host, ann, bo = group
    post(host.table, Event(kind="note", text="Bo hid the quince", audience=(bo.seat,)))
    post(host.table, *(Event(kind="say", text=f"Line {n}", seat=ann.seat) for n in range(100)))
    assert "Bo hid the quince" in story(bo, form)
    assert "quince" not in story(ann, form)
    assert messages(ann, "narration")[0].text in story(ann, form)
    assert ann.secret not in story(ann, form)


def test_what_was_written_stays_text(group):
    host, ann, _ = group
    kinds = ("scene", "say", "note", "ending")
    post(host.table, *(Event(kind=kind, text=MARKUP, asked=MARKUP, seat=ann.seat) for kind in kinds))
    for page in Page(story(ann, "html")), Page(MarkdownIt().render(story(ann, "md"))):
        assert page.text.count(MARKUP) == 8
        assert not page.tags & {"script", "img", "a", "code", "link"}
    about, *lines = map(json.loads, story(ann, "jsonl").splitlines())
    assert (about["slug"], lines[-1]["text"]) == ("binary-trinity", MARKUP)


def test_a_save_plays_on_elsewhere_with_new_links(here, there, group):
    host, ann, bo = group
    before, data = ann.screen(), exported_save(host)
    for link in (ann.secret, bo.secret, host.table.party.invitation, host.table.id):
        assert link.encode() not in gzip.decompress(data)
    first, second = (there.resume(import_save(there, data)) for _ in range(2))
    assert len({each.table.id for each in (host, first, second)}) == 3
    assert first.secret != second.secret
    assert first.screen().story == before.story
    assert first.table.match.snapshot() == host.table.match.snapshot()
    with pytest.raises(NoAccess):
        there.enter(f"{first.table.id}.{bo.secret}")
    first.send(ContinueStory())
    there.settle(first.table)
    assert len(messages(first, "narration")) == len(messages(ann, "narration")) + 1


def test_a_branch_travels_with_its_save_and_is_marked_in_the_story(here, there):
    host, ann = gather(here, "binary-trinity", "Ann")
    here.settle(host.table)
    press(ann, "attempt", deed="I leap the gap.")
    here.settle(host.table)
    with host.table.changing():
        rewind(host.table, fork_before(host.table), "Ann")
    assert host.table.log[-1].branch
    assert there.resume(import_save(there, exported_save(host))).table.log == host.table.log
    assert "Branch: Ann" in story(ann, "md")
    assert "leap" not in story(ann, "md")


def test_only_the_host_exports_a_save_and_a_group_is_told(here, group):
    host, _, bo = group
    with pytest.raises(Refused):
        exported_save(bo)
    exported_save(host)
    alone, guest = gather(here, "binary-trinity", "Cy")
    exported_save(alone)
    assert (notices(bo), notices(guest)) == (1, 0)


def test_a_save_from_before_the_deal_foretells_nothing(here):
    host = here.open("the-defeated", name="Ann", players=2, seed=1)
    bo = here.join(host.send(Invite()).text, "Bo")
    copy = here.resume(import_save(here, exported_save(host)))
    assert copy.table.party.seed != host.table.party.seed
    assert notices(bo) == 1


def test_a_bad_file_is_refused_and_leaves_nothing(here, there, group, monkeypatch):
    data = exported_save(group[0])

    def edited(*path, to):
        part = content = json.loads(gzip.decompress(data))
        for key in path[:-1]:
            part = part[key]
        part[path[-1]] = to
        return gzip.compress(json.dumps(content).encode())

    heading = ("rows", "tables", 0)
    monkeypatch.setattr(transfer, "LARGEST_UNPACKED", 2**20)
    for bad, complaint in [
        (b"", "damaged"),
        (b"# A story", "not a Narrator save"),
        (data[:-5], "damaged"),
        (gzip.compress(b"[" * 100_000), "damaged"),
        (gzip.compress(b" " * 2**21), "unpack to at most"),
        (bytes(transfer.LARGEST_FILE + 1), "at most 16 MB"),
        (edited("revision", to="v999"), "newer Narrator"),
        (edited("rows", "moves", -1, "snapshot", "version", to=999), "newer Narrator"),
        (edited("rows", "moves", to=[]), "damaged"),
        (edited("rows", "entries", 0, "entry", "id", to=7), "damaged"),
        (edited(*heading, "slug", to="os.path"), "no game called"),
        (edited(*heading, "head", to="one"), "damaged"),
        (edited(*heading, "party", "people", to=[]), "damaged"),
        (edited(*heading, "party", "people", 0, "name", to="\ud800"), "damaged"),
        (edited(*heading, "party", to=json.loads("[" * 200 + "]" * 200)), "nest at most"),
    ]:
        with pytest.raises(NarratorError, match=complaint):
            import_save(there, bad)
    assert there.saved() == []


def test_the_commands_work_beside_an_open_lobby(here, there, group, tmp_path, monkeypatch, capsys):
    host, ann, bo = group
    monkeypatch.chdir(tmp_path)

    def run(*arguments, folder="here"):
        status = main([*arguments, "--data-dir", folder])
        return status, "".join(capsys.readouterr())

    start = host.table.id[:4]
    assert "binary-trinity, at move" in run("saves")[1]
    assert run("export", start, "-o", "-") == (0, story(ann, "md"))
    assert run("export", start, "-o", "story.html", "--seat", "ann")[0] == 0
    assert (tmp_path / "story.html").read_text("utf-8") == story(ann, "html")
    assert "already exists" in run("export", start, "-o", "story.html", "--format", "save")[1]
    assert "not one of the host's seats" in run("export", start, "--seat", "Bo")[1]
    assert "No saved game" in run("export", "zz")[1]
    assert "has been told" in run("export", start, "--format", "save")[1]
    bo.send(Aside(line="Hello"))
    assert notices(bo) == 1
    (file,) = tmp_path.glob("*.narrator")
    imported = json.loads(run("import", file.name, "--json", folder="there")[1])
    assert [each.id for each in there.saved()] == [imported["id"]]
