from playwright.sync_api import expect


def test_a_slow_opening_says_what_is_being_done(visitor, model):
    gate = model.hold("The hall is long. It is very dark.", after_words=2)
    ann = visitor()
    ann.quick_start("binary-trinity")
    gate.wait()
    expect(ann["working-on"].get_by_role("status")).to_have_text("The GM is setting the scene")
    expect(ann["step"]).to_contain_text("writing")
    expect(ann.page.get_by_role("progressbar", name="The GM is setting the scene")).to_be_visible()
    ann.check_access()
    gate.release()
    expect(ann["step"]).to_have_count(0)
