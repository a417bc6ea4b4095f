from playwright.sync_api import expect


def enter(visitor, seat, name, prestige, coins, *heights):
    """One player's figures, with a red tower of each height."""
    form = visitor.page.locator(".asara-pad-player").nth(seat)
    for label, value in {"Name": name, "Prestige": prestige, "Coins": coins}.items():
        form.get_by_label(label).fill(value)
    for height in heights:
        visitor.pick(form.get_by_label("Add a red tower"))
        for _ in range(height - 2):
            visitor.pick(form.get_by_label("Height: one more").last)


def test_the_score_pad_works_out_a_tie_and_outlasts_a_reload(visit):
    owner = visit(by="touch")
    owner.page.goto("/games/asara/score")
    enter(owner, 0, "North", "41", "13", 4, 2)
    enter(owner, 1, "<b>South</b>", "\uff13\uff18", "", 4)
    owner.page.reload()
    owner.press("Work out the score")
    # Both share 8 + 4 for red and again for the tallest. North has the most towers, and a full 10 coins.
    expect(owner.page.locator(".pad-outcome ol li")).to_have_text(["1. North 66", "2. <b>South</b> 56"])
    expect(owner.page.locator('[data-line="red"]')).to_contain_text("(8 + 4) / 2, rounded up, is 6")
    owner.check_screen()

    owner.pick(owner.page.get_by_label("Lit windows: one more").last)
    owner.press("Work out the score")
    expect(owner.page.locator(".pad-outcome ol li")).to_have_text(["1. North 62", "2. <b>South</b> 60"])


def test_the_score_pad_names_a_bad_figure_and_can_undo_starting_again(visit):
    owner = visit(by="touch")
    owner.excuse("422")
    owner.page.goto("/games/asara/score")
    enter(owner, 0, "North", "4o", "0")
    owner.press("Work out the score")
    expect(owner.page.locator(".mistakes")).to_contain_text("North")
    owner.press("Start again")
    expect(owner.page.get_by_label("Prestige").first).to_have_value("")
    owner.press("Bring it back")
    expect(owner.page.get_by_label("Prestige").first).to_have_value("4o")


def test_a_removed_player_comes_back_to_the_same_place_and_later_entries_stay(visit):
    owner = visit(by="keyboard")
    owner.page.goto("/games/asara/score")
    owner.press("Add a player")
    enter(owner, 1, "East", "41", "13", 3)
    owner.press("Remove East")
    expect(owner.page.get_by_role("button", name="Bring back East")).to_be_focused()
    enter(owner, 1, "South", "30", "0")
    owner.press("Bring back East")
    owner.press("Work out the score")
    expect(owner.page.locator(".pad-outcome ol li")).to_have_text(["1. East 70", "2. South 30", "3. Player 1 0"])
