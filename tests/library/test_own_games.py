import pytest

from narrator.evals.simulation import simulate
from narrator.evals.starter import write_game
from narrator.library.catalogue import Catalogue
from narrator.retrieval import RulesIndex
from narrator.settings import Settings
from narrator.table import Lobby
from narrator.table.commands.hosting import Begin, Invite
from narrator.table.commands.play import MakeMove
from narrator.table.commands.seats import Sit
from support.designing import edit
from support.embedder import embedder  # noqa: F401

KINDS = pytest.mark.parametrize("mechanics", [None, "binary-trinity"])
BUNDLED = len(Catalogue().slugs)


def only_problem(games_dir):
    pages, problems = Catalogue(games_dir).playable()
    assert len(pages) == BUNDLED
    (problem,) = problems
    return problem


@KINDS
@pytest.mark.parametrize("people", [1, 3])
def test_it_plays_solo_and_in_a_group(tmp_path, mechanics, people):
    write_game("Mine", tmp_path / "games", mechanics)
    with Lobby(Settings(model="none", data_dir=tmp_path, games_dir=tmp_path / "games"), background=False) as lobby:
        host = lobby.open("mine", players=people, seed=1)
        guests = [host]
        for seat in host.table.rules.seating(people)[2:]:
            guests.append(lobby.join(host.send(Invite()).text, f"Friend {len(guests)}"))
            guests[-1].send(Sit(seat=seat))
        host.send(Begin(quick=True))
        for _ in range(200):
            lobby.settle(host.table)
            if due := [(guest, offer) for guest in guests for offer in guest.screen().offers if offer.due]:
                guest, offer = due[0]
                guest.send(MakeMove(offer=offer.id, values=dict.fromkeys(offer.fields, "I do my best.")))
        assert host.table.match.over
        assert len({move.seat for move in host.table.moves if move.by == "person"}) == people


def test_it_is_searchable_and_keeps_its_secrets(tmp_path, embedder):  # noqa: F811
    write_game("Marsh", tmp_path / "games")
    index = RulesIndex(Settings(data_dir=tmp_path, games_dir=tmp_path / "games"), embedder)
    assert index.search("marsh", "What do I need to roll for a reckless plan?", 1)[0].heading == "Taking a turn"
    assert "The follower" not in [passage.heading for passage in index.search("marsh", "What follows us?", 9)]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('GM = "gm"', 'GM = "gm', "SyntaxError"),
        ("FULL_LANTERN = 4", "FULL_LANTERN = 4 / 0", "ZeroDivisionError: division by zero"),
        ("FULL_LANTERN = 4", "raise SystemExit", "SystemExit"),
        ("FULL_LANTERN = 4", "import nothing_of_the_kind", "No module named"),
        ("FULL_LANTERN = 4", "__import__('json').loads('{')", "JSONDecodeError"),
        ("    turns: Turns = Turns()", "    turns: Turns = Turns(at='x')", "ValidationError"),
        ('slug = "mine"', 'slug = "mien"', 'no subclass of Game here has slug = "mine"'),
    ],
)
def test_broken_python_shows_its_line(tmp_path, old, new, said):
    _, rules, _ = write_game("Mine", tmp_path).files
    line = edit(rules, old, new)
    assert (problem := only_problem(tmp_path)).startswith(f"{rules}:{line}: ")
    assert said in problem


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("def view(", "def veiw(", "define view"),
        ("    roles = (", "    # roles = (", "no tuple of roles"),
        ("    endings = {", "    # endings = {", "no endings"),
        ('voice="gm"', 'voice="bard"', "no voice called 'bard'"),
        ('"Bearer", 1, 4', '"Bearer", 1, 40', "from 1 to 12 players"),
        ('"Bearer", 1, 4)', '"Bearer", 1, 4), Role("dog", "Dog", 0, 2)', "more than one role varies"),
    ],
)
def test_an_unplayable_class_is_named(tmp_path, old, new, said):
    _, rules, _ = write_game("Mine", tmp_path).files
    edit(rules, old, new)
    assert (problem := only_problem(tmp_path)).startswith(f"{rules}:{edit(rules, 'slug = ', 'slug = ')}: ")
    assert said in problem


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("mechanics: binary-trinity", "mechanics: binary-trinty", "did you mean 'binary-trinity'"),
        ("  manner:", "  maner:", "did you mean 'manner'"),
        ("[lucky-shot]", "[lucky-shot", "not valid YAML"),
        ("[lucky-shot]", "[lucky-shoot]", "did you mean 'lucky-shot'"),
        ("Reads Lips", "Weak for Cake", "three different dicta"),
        (", the only cure]", "]", "exactly 4"),
        (", the only cure]", ", the only cure, a fifth]", "exactly 4"),
        (", Weak for Cake]", "]", "exactly 3"),
        ("paid by {3}", "paid by {4}", "{4} stands for nothing"),
        ("hook: The express is bound for {2}", "hook: {2}", "not valid YAML"),
    ],
)
def test_broken_yaml_shows_its_line(tmp_path, old, new, said):
    _, rules, _ = write_game("Mine", tmp_path, "binary-trinity").files
    line = edit(rules, old, new)
    assert (problem := only_problem(tmp_path)).startswith(f"{rules}:{line}: ")
    assert said in problem


@KINDS
def test_a_broken_page_shows_its_line(tmp_path, mechanics):
    page, *_ = write_game("Mine", tmp_path, mechanics).files
    line = edit(page, "minutes: ", "minutes: about ")
    assert only_problem(tmp_path).startswith(f"{page}:{line}: 'minutes'")


@KINDS
def test_either_half_alone_says_what_it_lacks(tmp_path, mechanics):
    page, rules, _ = write_game("Mine", tmp_path / "a", mechanics).files
    page.unlink()
    assert (problem := only_problem(tmp_path / "a")).startswith(f"{rules}:")
    assert "no rules page; put mine.md beside it" in problem
    page, rules, _ = write_game("Mine", tmp_path / "b", mechanics).files
    rules.unlink()
    assert (
        only_problem(tmp_path / "b")
        == f"{page}:1: this page has no rules to enforce it; put mine.py or mine.yaml beside it"
    )


def test_two_sets_of_rules_are_refused(tmp_path):
    page, *_ = write_game("Mine", tmp_path).files
    page.with_suffix(".yaml").write_text("mechanics: binary-trinity")
    assert "mine.py is this game's rules too" in only_problem(tmp_path)


@KINDS
def test_files_saved_on_windows_give_the_same_game(tmp_path, mechanics):
    write_game("Café", tmp_path / "clean", mechanics)
    for path in write_game("Café", tmp_path / "windows", mechanics).files:
        path.write_text(f"\n\n{path.read_text(encoding='utf-8')}\n\n", encoding="utf-8-sig", newline="\r\n")
    clean, windows = Catalogue(tmp_path / "clean"), Catalogue(tmp_path / "windows")
    assert windows.page("cafe") == clean.page("cafe")
    assert simulate(windows.rules("cafe"), 5) == simulate(clean.rules("cafe"), 5)


def test_yaml_runs_no_code(tmp_path):
    _, rules, _ = write_game("Mine", tmp_path, "binary-trinity").files
    edit(rules, "name: The Conductor", f"name: !!python/object/apply:os.mkdir ['{tmp_path}/ran']")
    rules.with_name("helper.py").write_text(f"import os; os.mkdir('{tmp_path}/ran')")
    assert "'name' should be a valid string" in only_problem(tmp_path)
    assert not (tmp_path / "ran").exists()


def test_yaml_sets_the_voice_and_its_page_the_players(tmp_path):
    page, *_ = write_game("Mine", tmp_path, "binary-trinity").files
    edit(page, "players: 1-6", "players: 2-3")
    catalogue = Catalogue(tmp_path)
    assert catalogue.page("mine").brief.endswith("unhurried and dryly polite.")
    assert catalogue.rules("mine").role("gm").title == "The Conductor"
    assert catalogue.rules("mine").player_counts() == range(2, 4)
    edit(page, "players: 2-3", "players: 2-9")
    assert "at most 6 players" in only_problem(tmp_path)


def test_a_module_can_import_its_neighbours(tmp_path):
    _, rules, _ = write_game("Mine", tmp_path).files
    rules.with_name("sizes.py").write_text("FULL_LANTERN = 9")
    edit(rules, "FULL_LANTERN = 4", "from .sizes import FULL_LANTERN")
    assert Catalogue(tmp_path).rules("mine")(names={}).oil == 9


def test_a_bundled_game_can_be_given_another_page_or_other_rules(tmp_path):
    bundled, slug = Catalogue(), "speak-with-dead"
    (page := tmp_path / f"{slug}.md").write_bytes(bundled.page_path(slug).read_bytes())
    edit(page, "title: ", "title: Our ")
    assert Catalogue(tmp_path).page(slug).title.startswith("Our ")
    assert Catalogue(tmp_path).rules(slug) is bundled.rules(slug)
    page.unlink()
    variant = f'from narrator.games import speak_with_dead as s\nclass Ours(s.SpeakWithDead):\n    slug = "{slug}"'
    (tmp_path / "ours.py").write_text(variant)
    assert Catalogue(tmp_path).rules(slug).__name__ == "Ours"
    assert Catalogue(tmp_path).page(slug) == bundled.page(slug)
