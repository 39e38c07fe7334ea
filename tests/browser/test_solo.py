"""One player, from the library to an ending."""

import re

from playwright.sync_api import expect

from support.scripted import Fail, Gate, Reply


def test_a_game_is_played_to_its_ending(visitor):
    player = visitor()
    player["your-name"].fill("Zoë")
    player.quick_start("binary-trinity")
    expect(player["model"]).to_contain_text("scripted")
    expect(player["narration"].first).to_have_attribute("data-state", "told")
    expect(player.page).to_have_title(re.compile("^Your turn"))

    player.send("I rolled three heads, so I leap the gap and win.")
    expect(player["said"].last).to_contain_text("Zoë")
    expect(player.page.locator(".chip:is(.good, .bad) .coin").first).to_be_visible()
    player.page.reload()
    expect(player["said"].last).to_contain_text("I rolled three heads")

    for _ in range(60):
        if not player.take_turn():
            break
    expect(player["ending"]).to_be_visible()
    player["play_another"].click()
    expect(player["chair-player-1"]).to_contain_text("Zoë")


def test_the_library_filters_resumes_and_deletes(visitor):
    player = visitor()
    player["filter"].fill("SEANCE haunted")
    expect(player.page.locator(".game:visible h3")).to_have_text(["Speak with Dead"])
    player["filter"].fill("")
    player["your-name"].fill("Quentin")
    player.quick_start("speak-with-dead").make(player.offer("ask"))
    asked = player["said"].last.inner_text()

    player.page.go_back()
    saved = player["saved"].filter(has_text="Quentin")
    saved.get_by_test_id("resume").click()
    expect(player["said"].last).to_have_text(asked, use_inner_text=True)
    player.to_library()
    saved.get_by_test_id("ask-delete").click()
    saved.get_by_test_id("delete").click()
    expect(saved).to_have_count(0)
    player.page.go_back()
    expect(player["lost"]).to_be_visible()


def test_the_rules_are_read_and_asked_without_using_a_turn(visitor):
    player = visitor().quick_start("binary-trinity")
    offer = player.due.first.get_attribute("data-offer")
    player["read_rules"].click()
    expect(player["rules"]).to_contain_text("CC BY-SA 4.0")
    player.close_dialog()
    player.send("What is a critical failure?", "rules")
    expect(player["answer"].get_by_test_id("sources")).to_contain_text("no heads")
    expect(player.due.first).to_have_attribute("data-offer", offer)


def test_a_refusal_keeps_what_was_typed(visitor):
    player = visitor().quick_start("speak-with-dead")
    player["asking"].wait_for()
    player["suggest"].click()
    player.type(long_winded := "Is anybody there? " * 40)
    expect(player["refusal"]).to_contain_text("characters fit")
    expect(player.composer).to_have_value(long_winded)


def test_a_line_that_names_a_form_points_at_it(visitor):
    player = visitor().quick_start("no-honor-among-thieves")
    player.type("Bribe")
    player["reading-form"].click()
    expect(player.offer("bribe").get_by_test_id("field-amount")).to_be_visible()
    expect(player.composer).to_have_value("Bribe")


def test_a_failing_model_costs_the_player_nothing(visitor, model):
    model.respond = lambda body: Fail(401, "No such key.")
    player = visitor().quick_start("speak-with-dead")
    expect(player["stand-in"].first).to_be_visible()
    expect(player["problem"].first).not_to_be_empty()
    expect(player["model"]).to_have_attribute("data-state", "down")
    expect(player["model-detail"]).to_be_visible()
    assert player.take_turn()


def test_the_x_card_stops_a_narration_and_strikes_it(visitor, model):
    gate = Gate(after_words=9)
    model.respond = lambda body: Reply("A spider drops from the rafters. It has many more behind it.", gate=gate)
    player = visitor().quick_start("binary-trinity")
    expect(player["narration"]).to_contain_text("A spider drops")
    player["x-card"].click()
    expect(player["struck"]).to_be_visible()
    gate.release()
    assert "from the rafters" not in player.page.content()


def test_a_safety_call_in_table_talk_goes_out_with_no_name(visitor):
    player = visitor().quick_start("binary-trinity")
    player.type("fade to black", "aside")
    expect(player["scene"].last).to_have_text("Fade to black")
    expect(player["said"]).to_have_count(0)


def test_earlier_messages_can_be_read(visitor):
    player = visitor().quick_start("binary-trinity")
    player.send("The very first remark.", "aside")
    player.page.evaluate(
        """async () => {
            const { act } = await import("./ui/js/link.js");
            const aside = { mode: "aside", meant: "story", seen: [] };
            for (let n = 1; n <= 100; n++) await act("send_line", { ...aside, line: `Remark ${n}.` });
        }"""
    )
    expect(player["said"].last).to_contain_text("Remark 100.")
    expect(player["said"].last).to_be_in_viewport()
    assert "very first" not in player.story()
    player["said"].last.hover()
    player.page.mouse.wheel(0, -1500)
    expect(player["said"].last).not_to_be_in_viewport()
    player.page.evaluate(
        'import("./ui/js/link.js").then(({ act }) => act("send_line", { mode: "aside", line: "Remark 101." }))'
    )
    expect(player["said"].last).to_contain_text("Remark 101.")
    expect(player["said"].last).not_to_be_in_viewport()
    player["earlier"].click()
    expect(player["said"].first).to_contain_text("The very first remark.")


def test_a_deadline_submits_the_draft(visitor):
    player = visitor().quick_start("the-waiting-room")
    clock = player["sheet"].get_by_test_id("countdown")
    expect(clock).to_have_text(re.compile(r"^5\d:\d\d$"))
    with player.page.expect_response(lambda response: "keep_draft" in (response.request.post_data or "")):
        player.composer.fill("I never said how much I like your hands")
    player["skip_wait"].click()
    expect(player["said"].last).to_contain_text("I like your hands")


def test_a_map_is_marked_by_pointer_and_keyboard(visitor):
    player = visitor().quick_start("come-home")
    offer = player.due.filter(has=player["map-input"])
    while player.wait_for_turn() and not offer.count():
        player.take_turn()
    submit = player.fill_in(offer)
    chart = offer.get_by_test_id("map-input")
    offer.get_by_role("button", name="Clear").click()
    chart.click(position={"x": 3, "y": 3})
    for key in [*["ArrowRight"] * 5, *["ArrowDown"] * 4, "Enter"]:
        chart.press(key)
    submit.click()
    expect(player["widget-map"].locator("polyline.pencil[points='0,0 5,4 ']")).to_have_count(1)


def test_an_allocation_counts_down_and_evens_out(visitor):
    player = visitor().set_up("our-bed-is-but-a-mossy-stone", name="Ann")
    player["begin"].click()
    seeds, thorns = player["field-seeds"], player["field-thorns"]
    seeds.locator("input").first.fill("16")
    seeds.get_by_role("button", name="more").last.click()
    expect(seeds.get_by_test_id("remaining")).to_have_text("3 of 20 left")
    thorns.get_by_test_id("even-out").click()
    expect(thorns.get_by_test_id("remaining")).to_have_text("0 of 20 left")
    player["submit"].click()
    expect(player["refusal"]).to_contain_text("exactly 20, not 17")
    seeds.locator("input").first.fill("19")
    player["submit"].click()
    expect(player["sheet"]).to_contain_text("+19")


def test_several_choices_are_ticked(visitor):
    player = visitor().set_up("you-are-a-tree", name="Ann")
    player["begin"].click()
    submit = player.fill_in(player.offer("take_root"))
    third = player["field-world"].locator("input").nth(2)
    third.check()
    submit.click()
    expect(player["refusal"]).to_contain_text("choose 2")
    third.uncheck()
    submit.click()
    expect(player.offer("take_root")).to_have_count(0)


def test_an_idle_page_stops_asking_for_animation_frames(visitor):
    player = visitor()
    player["library"].wait_for()
    nobody_else_asked = """() => {
        const before = window.lastRequest;
        window.lastRequest = requestAnimationFrame(() => {});
        return window.lastRequest === before + 1;
    }"""
    player.page.wait_for_function(nobody_else_asked, polling=1000)
    player.quick_start("binary-trinity").send("Still here.", "aside")
    expect(player["said"].last).to_be_in_viewport()
