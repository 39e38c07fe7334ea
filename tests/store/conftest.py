import pytest

from narrator.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """A command on a data folder within `tmp_path`. Gives its status and all that it printed."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, on="data", url=None):
        monkeypatch.setenv("NARRATOR_DATABASE_URL", url or "")
        status = main([*map(str, arguments), "--data-dir", on])
        monkeypatch.delenv("NARRATOR_DATABASE_URL")
        return status, "".join(capsys.readouterr())

    return run
