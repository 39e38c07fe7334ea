from playwright.sync_api import expect

from support.browser import Player
from support.shelved import OMENS, as_bytes, card, lorebook, pack, png

FILES = {
    "odile.png": png(chara=card(creator="<b>Ines</b>")),
    "Marsh.json": lorebook(),
    "omens.md": OMENS,
    "bad.json": "{",
}


def shelved(player, name):
    return player["shelved"].filter(has_text=name).first


def test_files_are_shelved_played_and_offered_again_and_a_guest_reaches_none_of_it(browser, start_server):
    with start_server() as server:
        host = Player(browser, server.url)
        host["open-shelf"].click()
        files = [{"name": name, "mimeType": "text/plain", "buffer": as_bytes(each)} for name, each in FILES.items()]
        host["shelf-files"].set_input_files(files)
        host["add-to-shelf"].click()
        expect(host["shelf-report"]).to_contain_text("Not added: bad.json: its JSON is broken")
        expect(shelved(host, "Odile")).to_contain_text("by <b>Ines</b>")
        with host.page.expect_download() as download:
            host["export_card"].click()
        assert pack(download.value.path().read_bytes()).character.name == "Odile"
        host.close_dialog()

        host.set_up("binary-trinity", name="Robin")
        host["from-the-shelf"].click()
        shelved(host, "Odile").get_by_test_id("bring-hero").click()
        shelved(host, "Marsh").get_by_test_id("bring-world").click()
        expect(host["brought"]).to_have_count(2)
        host.check_access()
        host.close_dialog()
        link = host.invite()
        host["begin-quick"].click()
        host.wait_for_turn()
        face = host["seats"].locator(".avatar").last
        assert "data:image/webp" in face.evaluate("face => getComputedStyle(face).backgroundImage")
        host.send('"Where is the bell?"')
        expect(host["sources"].last).to_contain_text("Drew on The Sunken Bell")

        guest = Player(browser, link).join("Bo")
        expect(guest["brought"]).to_have_count(2)
        expect(guest["from-the-shelf"]).to_have_count(0)
        assert "Omens" not in guest.page.content()
        replies = guest.page.evaluate(
            """async () => {
              const { act } = await import(new URL("ui/js/link.js", document.baseURI));
              const asked = [["export_card", { name: "Odile" }], ["remove_from_shelf", { name: "Odile" }],
                ["bring", { name: "Omens", part: "world" }], ["keep_world", {}]];
              const upload = await fetch("shelf?name=a.csv", { method: "POST", body: "1,a" });
              return [upload.status, ...await Promise.all(asked.map((each) => act(...each)))];
            }"""
        )
        assert replies == [404, *[{"refusal": "That takes the host's passcode. Enter it in the library."}] * 4]

        host["open-oracle"].click()
        host["roll_on_table"].click()
        expect(guest.page.locator("#story")).to_contain_text("A crow drops a wedding ring")

        host.to_library()
        host.set_up("pocketmod-rpg", name="Robin")
        host["last-hero"].click()
        expect(host["world"]).to_contain_text("Odile is a ferrywoman")
        host["last-world"].click()
        expect(host["world"]).to_contain_text("2 lore entries and 1 table")
        assert host.errors == guest.errors == []
        for player in (host, guest):
            player.close()
    assert "Traceback" not in server.log.read_text()
