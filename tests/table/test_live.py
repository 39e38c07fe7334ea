from narrator.settings import Settings
from narrator.table import Lobby
from narrator.table.commands.lines import SendLine
from narrator.table.commands.play import LeaveRoll
from narrator.voices.prompting.prompter import Prompter
from support.live import live_model
from support.tables import gather, messages


def test_one_typed_turn_on_the_embedded_server(tmp_path, lookups):
    calls = []
    with live_model() as model:
        prompter = Prompter(model, lookups, on_call=calls.append, hears_out=True)
        with Lobby(Settings(data_dir=tmp_path), prompter, background=False) as lobby:
            host, ann = gather(lobby, "binary-trinity", "Ann")
            lobby.settle(host.table)
            ann.send(SendLine(line="I leap across the gap"))
            lobby.settle(host.table)
            if host.table.held:
                host.send(LeaveRoll())
            assert model.status.state == "ready"
            assert messages(ann, "chip")[-1].text.startswith("Ann")
    assert [call.purpose for call in calls if call.purpose in ("beat", "ruling")][:2] == ["beat", "ruling"]
    assert all(call.reply and call.fresh_tokens for call in calls)
