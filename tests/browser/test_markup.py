"""Whatever a player or a model writes stays text, and the page asks nothing of any other host."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

NAME = "<img src=/trap>\"'${1}{{x}}"
LINE = (
    "<script>window.sprung = 1</script><img src=/trap onerror='window.sprung = 1'> ![a](/trap) [b](/trap) "
    "**bold** $$x^2$$ `${window.sprung = 1}` {{7*7}} <a href=/trap>c</a> &amp;"
)
PAST_THE_GUARD = "The wall reads &lt;b&gt; and $$x$$ in chalk."
REPLY = f"{PAST_THE_GUARD} Below it is <img src=/trap onerror=sprung=1> and ![a](/trap)."


def say(player, line, mode=None):
    """The referee can make anything of such a line, a safety call included."""
    player.type(line, mode)
    player.page.wait_for_function(
        "!document.querySelector('#composer textarea').value || document.querySelector('.readings[role=alert]')"
    )
    if player["readings"].count():
        player["readings"].locator("button:not([data-reading=safety], [data-reading=fade])").first.click()
    expect(player.composer).to_have_value("")


def test_markup_stays_text(visitor, model):
    def respond(body):
        if not (form := body.get("response_format")):
            return REPLY
        quotes = form["json_schema"]["schema"]["properties"].get("quote")
        return {"quote": quotes["enum"][0]} if quotes else model.improvise(body)  # By lot, it might quote nothing.

    model.respond = respond
    player = visitor().set_up("no-honor-among-thieves", name=NAME)
    player["limit-subject"].fill(NAME)
    player["add-veil"].click()
    expect(player["limits"]).to_contain_text(NAME)
    player["begin-quick"].click()
    expect(player["seats"]).to_contain_text(NAME)

    player["suggest"].click()
    say(player, LINE)
    expect(player["said"].filter(has_text="bold").get_by_test_id("words")).to_have_text(LINE)
    expect(player.offer("declare")).to_contain_text(LINE)
    say(player, LINE, "rules")
    expect(player["answer"]).to_contain_text(LINE)
    expect(player["answer"].get_by_test_id("words")).to_contain_text("nearest")
    expect(player["narration"].first.get_by_test_id("words")).to_contain_text(PAST_THE_GUARD)

    expect(player.page.locator("#app :is(script, .katex, [src*=trap], [href*=trap])")).to_have_count(0)
    player.to_library()
    expect(player["saved"].filter(has_text=NAME)).to_have_count(1)
    assert player.page.evaluate("window.sprung") is None
    asked = [urlsplit(request.url) for request in player.requests]
    assert {url.hostname for url in asked if url.scheme not in ("data", "blob")} == {"127.0.0.1"}
    assert not [url for url in asked if "trap" in url.path]


def test_the_page_tries_to_load_nothing_that_its_policy_forbids(visitor, server):
    player = visitor("about:blank")
    player.context.add_init_script(
        "window.blocked = []; addEventListener('securitypolicyviolation', (event) => blocked.push(event.blockedURI))"
    )
    player.page.goto(server.url)
    player.quick_start("speak-with-dead").take_turn()
    assert player.page.evaluate("blocked") == []
