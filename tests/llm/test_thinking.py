import pytest

from narrator.llm.client.thinking import ThinkingFilter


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
        (
            "<seed:think>Hm.<seed:cot_budget_reflect>Enough.</seed:cot_budget_reflect></seed:think>It opens.",
            "It opens.",
        ),
        ("<|begin_of_thought|>Hm.<|end_of_thought|><|begin_of_solution|>It opens.<|end_of_solution|>", "It opens."),
        ("<|START_THINKING|>Hm.<|END_THINKING|><|START_RESPONSE|>It opens.<|END_RESPONSE|>", "It opens."),
        ("◁think▷Hm.◁/think▷It opens.", "It opens."),
        ("<Thought>Hm.</Thought>\n<answer>It opens.</answer>", "It opens."),
        ('<reasoning effort="low">Hm.<reflection>No.</reflection>Yes.</reasoning>It opens.', "It opens."),
        ("Kit <3 <thinks hard> of the <planet> [thinking].", "Kit <3 <thinks hard> of the <planet> [thinking]."),
        ("It opens.<think>And then", "It opens."),
        ("If 2 < 3, [THE] <thin> door opens <", "If 2 < 3, [THE] <thin> door opens <"),
    ],
)
def test_thinking_is_removed_wherever_the_stream_is_cut(reply, story):
    assert {filtered(pieces) for pieces in cuttings(reply)} == {story}


def test_holding_removes_thinking_that_had_no_opening_tag():
    assert {filtered(pieces, hold=True) for pieces in cuttings("Hm, a door.</think> It opens.")} == {"It opens."}
