import pytest

from narrator.errors import NarratorError
from narrator.voices.prompting.templates import Templates


def test_an_override_saved_on_windows_replaces_the_bundled_prompt(tmp_path):
    (tmp_path / "cues").mkdir()
    (tmp_path / "cues" / "talk.md").write_bytes("\ufeffRépondez à\r\n{{ name }}.\r\n".encode())
    assert Templates(tmp_path).render("cues/talk", name="{{ Ann }}") == "Répondez à\n{{ Ann }}."


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [("narator.md", "Hello.", "did you mean 'narrator.md'"), ("cue.md", "One.\n{% if %}", r"cue\.md:2:")],
)
def test_a_mistake_in_an_override_is_reported_at_once(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(NarratorError, match=message):
        Templates(tmp_path)
