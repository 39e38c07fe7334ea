"""Read aloud. A test machine has no voices, so the browser's speech is stood in for, and each sentence ends on cue."""

import pytest
from playwright.sync_api import expect

from narrator.table.commands.safety import XCard
from narrator.table.commands.talk import Say, Whisper
from narrator.ui import app
from support.browser import Player
from support.scripted import Gate, Reply
from support.tables import gather, lobby_on, messages

SPEECH = """
window.speech = { said: [], now: null };
window.voices = [
    { name: "Cloud", lang: "en-US", localService: false, default: true },
    { name: "Amélie", lang: "fr-FR", localService: true, default: false },
    { name: "Daniel", lang: "en-GB", localService: true, default: false },
    { name: "Karen", lang: "en_AU", localService: true, default: false },
];
window.SpeechSynthesisUtterance = function (text) { this.text = text };
Object.assign(speechSynthesis, {
    getVoices: () => voices,
    speak: (utterance) => speech.said.push(speech.now = utterance),
    cancel() { const { now } = speech; speech.now = null; setTimeout(() => now?.onerror()) },
});
window.hearOut = () => {
    for (let now; (now = speech.now); now.onend()) speech.now = null;
    return speech.said.splice(0).map(({ text, voice, pitch }) => [text, voice.name, pitch]);
};
"""
TELLING = "A heron lifts off the grey water. Its wings creak in the cold. Reeds close over the path."


@pytest.fixture(scope="module")
def site(scripted, tmp_path_factory):
    with (
        lobby_on(scripted, tmp_path_factory.mktemp("data"), background=True) as lobby,
        app.running(lobby, port=0) as site,
    ):
        yield site


@pytest.fixture(scope="module")
def listener(browser, site):
    player = Player(browser, "about:blank")
    player.context.add_init_script(SPEECH)
    player.page.goto(site.sharing.local_url)
    yield player
    player.close()
    assert player.errors == []


@pytest.fixture
def table(site, listener):
    """Ann has the page, with reading turned on after the opening was told."""
    _, ann, bo, cy = gather(site.lobby, "binary-trinity", "Ann", "Bo", "Cy")
    listener.page.evaluate("location.hash = ''; localStorage.clear()")
    listener["library"].wait_for()
    listener.page.goto(f"{site.sharing.local_url}#seat={ann.token}")
    expect(listener["narration"]).to_have_attribute("data-state", "told")
    assert heard(listener) == []
    listener["read-aloud"].check()
    assert " ".join(text for text, *_ in heard(listener)) == messages(ann, "narration")[-1].text
    return ann, bo, cy


def heard(player):
    return player.page.evaluate("hearOut()")


def begin_telling(player, model, text=TELLING, after_words=9):
    gate = Gate(after_words)
    model.say(Reply(text, gate=gate))
    player["continue_story"].click()
    player.page.wait_for_function("speech.now")
    return gate


def test_each_sentence_is_read_once_as_it_is_told_in_its_speakers_own_voice(table, listener, model):
    ann, bo, cy = table
    gate = begin_telling(listener, model)
    assert heard(listener) == [["A heron lifts off the grey water.", "Daniel", 1]]
    gate.release()
    expect(listener["narration"].last).to_have_attribute("data-state", "told")
    assert [text for text, *_ in heard(listener)][:2] == ["Its wings creak in the cold.", "Reeds close over the path."]

    ann.send(Say(line="My own words."))
    bo.send(Whisper(line="The opal is fake.", to=ann.seat))
    for speaker, line in [(bo, "Hush."), (cy, "Why?"), (bo, "Listen.")]:
        speaker.send(Say(line=line))
    expect(listener["said"].last).to_contain_text("Listen.")
    assert heard(listener) == [["Hush.", "Karen", 1], ["Why?", "Daniel", 0.8], ["Listen.", "Karen", 1]]


@pytest.mark.parametrize("by", ["stop_reply", "x-card", "stop-reading", "a friend's X-card"])
def test_it_falls_silent_and_reads_no_more_of_that_passage(table, listener, model, by):
    _, bo, _ = table
    gate = begin_telling(listener, model, after_words=15)
    if by == "a friend's X-card":
        bo.send(XCard(passage=bo.screen().latest_passage))
    else:
        listener[by].click()
    listener.page.wait_for_function("!speech.now")
    gate.release()
    listener.wait_for_narration()
    bo.send(Say(line="Onward."))
    expect(listener["said"].last).to_contain_text("Onward.")
    read = [text for text, *_ in heard(listener)]
    assert [text for text in read if text in TELLING] == ["A heron lifts off the grey water."]
    assert read[-1] == "Onward."


def test_with_only_a_network_voice_it_stays_off_and_says_why(table, listener):
    listener["read-aloud"].uncheck()
    listener.page.evaluate("window.local = voices.splice(1)")
    listener["read-aloud"].click()
    expect(listener["refusal"]).to_contain_text("no voice on the device")
    expect(listener["read-aloud"]).not_to_be_checked()
    assert heard(listener) == []
    listener.page.evaluate("voices.push(...local)")
