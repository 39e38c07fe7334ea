import pytest

from narrator.llm.thinking import ThinkingFilter


def filtered(pieces, **options):
    thinking = ThinkingFilter(**options)
    return "".join(map(thinking.feed, pieces)) + thinking.finish()


def cuttings(text):
    return [list(text), *([text[:cut], text[cut:]] for cut in range(len(text)))]


@pytest.mark.parametrize(
    ("reply", "story"),
    [
        ("<think>Hm, a door.</think>\n\nIt opens.", "It opens."),
        ("[THINK]Hm.[/THINK]It opens.", "It opens."),
        (
            "<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant<|channel|>final<|message|>It opens.",
            "It opens.",
        ),
        ("<|channel|>final<|message|>It opens.", "It opens."),
        ("<|channel>thought\nHm.<channel|>It opens.", "It opens."),
        ("It <thinking>or not?</thinking>opens.", "It opens."),
        ("\n</think>\nIt opens.", "It opens."),
        ("It opens.<think>And then", "It opens."),
        ("If 2 < 3, [THE] <thin> door opens <", "If 2 < 3, [THE] <thin> door opens <"),
    ],
)
def test_thinking_is_removed_wherever_the_stream_is_cut(reply, story):
    assert {filtered(pieces) for pieces in cuttings(reply)} == {story}


def test_holding_removes_thinking_that_had_no_opening_tag():
    assert {filtered(pieces, hold=True) for pieces in cuttings("Hm, a door.</think> It opens.")} == {"It opens."}
