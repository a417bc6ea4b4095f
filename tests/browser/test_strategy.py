"""A game's strategy page."""

import json

import pytest
from playwright.sync_api import expect

from benchmarks.strategy import PAGES


@pytest.mark.parametrize(("name", "language"), [("asara", "en"), ("vegas", "ja"), ("asara", "zh-Hant")])
def test_the_card_leads_to_advice_only_where_a_loss_was_clear(visit, name, language):
    losses = json.loads((PAGES / name / "strategy/figures.json").read_text(encoding="utf-8"))["losses"]
    reader = visit(by="touch", size="phone", language=language)
    page, fetched = reader.page, []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto("/")
    link = page.locator(f'a[href="/games/{name}/strategy"]')
    expect(link).to_be_visible()
    assert not any("/figures-" in url for url in fetched)
    reader.pick(link)
    for key, loss in losses.items():
        shown = page.locator(f'[data-claim="{key}"]' if loss["low"] > 0 else f'[data-figure="{key}"]')
        expect(shown.first).to_contain_text(f"{loss['mean']:.1f}".replace("-", "\N{MINUS SIGN}"))
    expect(page.locator("[data-claim]")).to_have_count(sum(loss["low"] > 0 for loss in losses.values()))
    assert any("/figures-" in url for url in fetched)
    reader.check_screen()
