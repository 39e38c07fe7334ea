import pytest

from narrator.voices import sentences as module
from narrator.voices.persons import about_a_player, in_the_first_person, in_the_second_person
from narrator.voices.sentences import LONGEST_SENTENCE, is_whole, sentences, without_stock_asides


def streamed(text, size, names=()):
    return list(sentences((text[start : start + size] for start in range(0, len(text), size)), names))


@pytest.mark.parametrize("size", [1, 7, 200])
def test_a_stream_is_cut_into_the_same_sentences_however_it_arrives(size):
    found = streamed('\n**Dr. Vane turns.** “Run! Now,” he hisses. "Why?" Ann asks. It costs 3.50 and', size)
    assert found == ["Dr. Vane turns.", "“Run! Now,” he hisses.", '"Why?" Ann asks.', "It costs 3.50 and"]
    assert [is_whole(sentence) for sentence in found] == [True, True, True, False]


@pytest.mark.parametrize("size", [1, 200])
@pytest.mark.parametrize(
    "told",
    [
        ["城墙又冷又湿。", "远处传来钟声。"],
        ["鐘が鳴る。", "「止まれ！動くな！」と衛兵が叫ぶ。"],
        ["„Halt!“, ruft die Wache. ", "»Wer da? Sprich!«, fragt sie. ", "„Niemand.“"],
        ["« Halte ! » dit-il. ", "Il murmure : « Trop tard. »"],
        ['A 6" spike juts from the wall. ', "Rust coats it."],
        ["I soldati dormono. ", "¿Quién anda ahí?"],
        ["दरवाज़ा खुलता है। ", "هل من أحد هنا؟ ", "Դուռը բացվում է։"],
        ["ประตูเปิดออก ลมหนาวพัดเข้ามา"],
        ["'Stay back. It bites,' says the boy's aunt. ", "The light fades…"],
    ],
)
def test_any_script_and_any_quotation_marks_are_shown_whole(told, size):
    found = streamed("".join(told), size)
    if told[0].startswith("'"):  # Until it closes, a single mark may be an apostrophe.
        assert " ".join(found) == "".join(told)
    else:
        assert found == [sentence.strip() for sentence in told]
    assert all(map(is_whole, found))


def test_control_characters_and_direction_overrides_are_removed():
    assert streamed("The \x1b[31mdoor\x1b \u202eopens\x07. It\x00 creaks.", 3) == ["The door opens.", "It creaks."]


def test_a_name_is_not_taken_for_markup():
    assert streamed("*Rain* soaks _Kit_ and *Bo*.", 4, ["_Kit_", "*Bo*"]) == ["Rain soaks _Kit_ and *Bo*."]


@pytest.mark.parametrize("piece", ["and on ", "“Go. On. ", "Mr. ", ")"])
def test_a_stream_with_no_end_is_not_searched_again_from_its_start(monkeypatch, piece):
    searched, split = [], module.unicode_sentences
    monkeypatch.setattr(module, "unicode_sentences", lambda text: searched.append(len(text)) or split(text))
    assert "".join(streamed(piece * 1200, 200)).replace(" ", "") == piece.replace(" ", "") * 1200
    assert max(searched) <= LONGEST_SENTENCE


@pytest.mark.parametrize(
    ("sentence", "told"),
    [
        ("You kneel as you lift your hand.", "I kneel as I lift my hand."),
        ("Your runes dim, and you are still as sand buries you.", "My runes dim, and I am still as sand buries me."),
        ("You draw yourself in the dust.", "I draw myself in the dust."),
        ("Your cup rests in my palm.", "Your cup rests in my palm."),
        ("The cup is yours.", "The cup is yours."),
    ],
)
def test_a_speaker_who_calls_itself_you_is_put_in_the_first_person(sentence, told):
    assert in_the_first_person(sentence) == told


def test_a_cue_is_addressed_to_a_lone_player():
    cue = "Ann tries: “Ann waves.” Ann misses, and Ann's rope drops past Anna. Ann is hurt."
    assert in_the_second_person(cue, "Ann") == (
        "You try: “Ann waves.” You miss, and your rope drops past Anna. You are hurt."
    )


@pytest.mark.parametrize(
    ("before", "sentence", "asked"),
    [
        ([], "“Never,” Ann whispers to the guard.", '"…" Sam whispers to the guard.'),
        (["Ann lands."], "She smiles at the crowd.", "Sam smiles at the crowd."),
        (["The maid looks at Ann."], "She smiles at the crowd.", ""),
        ([], '"Do you dare?" the maid asks.', ""),
        ([], "Du beschließt zu fliehen.", "Du beschließt zu fliehen."),
    ],
)
def test_only_a_sentence_that_may_mean_a_player_is_put_to_the_judge(before, sentence, asked):
    assert about_a_player(sentence, ["Ann"], before, as_you=True) == asked


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("“Go,” he says, his voice low and urgent.", "“Go,” he says."),
        ("She turns, her eyes narrowing, and bolts the door.", "She turns, and bolts the door."),
        ("He shouts, and his voice carries over the water.", "He shouts, and his voice carries over the water."),
        ("He falls, his face in the mud.", "He falls, his face in the mud."),
    ],
)
def test_stock_asides_are_left_out(written, shown):
    assert without_stock_asides(written) == shown
