# ruff: noqa: RUF001
"""A bad file or form gets every mistake, in the reader's language."""

import json

import pytest
from playwright.sync_api import expect

import serai
from tests.support.games import EDITIONS


@pytest.fixture
def reader(visit):
    reader = visit(by="touch", language="ja", size="phone")
    reader.excuse("422")
    return reader


def send_file(reader, text):
    file = {"name": "mine", "mimeType": "text/plain", "buffer": text.encode()}
    reader.page.locator('input[type="file"]:not([name="position"])').set_input_files(file)
    reader.pick(reader.page.locator('form:has(input[type="file"]:not([name="position"])) button[type="submit"]'))


def is_told(reader, *mistakes):
    expect(reader.page.get_by_role("alert").get_by_role("listitem")).to_have_text(list(mistakes))
    expect(reader.page.get_by_role("alert").get_by_role("listitem").last).to_be_in_viewport()
    reader.check_screen()


def test_an_editions_mistakes(reader):
    reader.page.goto("/")
    reader.pick(reader.page.locator('[data-game="asara"]').get_by_role("button", name="ボット"))
    reader.pick("summary")
    edition = EDITIONS["asara"].read_text(encoding="utf-8")
    send_file(reader, edition.replace("years = 3", "years = 7").replace("income", "incom"))
    is_told(
        reader,
        "money.incom：このようなキーはありません。income の間違いではありませんか",
        "years：6以下にしてください（今は 7）",
    )
    send_file(reader, "".join(f"key{number} = 1\n" for number in range(30)))
    expect(reader.page.get_by_role("listitem").filter(has_text="この20件のほかにも")).to_be_attached()
    expect(reader.page.get_by_role("button", name="ゲーム開始")).to_be_in_viewport(ratio=1)
    reader.check_screen()
    send_file(reader, "\nyears ＝ 3")
    is_told(reader, "2行目：＝ の代わりに半角の = を入力してください")


def test_a_records_illegal_move(reader):
    record = serai.new_game("asara", 2, seed=0).record()
    record["events"].append({"seat": 0, "move": "buy red-base"})
    reader.page.goto("/replays")
    send_file(reader, json.dumps(record))
    is_told(reader, "イベント5：席0の 'buy red-base' は反則です。手番はカードを置くことから始まります")


def test_the_score_pads_mistakes(reader):
    reader.page.goto("/games/asara/score")
    reader.page.get_by_label("名前").first.fill("<b>北</b>")
    reader.page.get_by_label("名声").first.fill("4o")
    reader.page.get_by_label("コイン").last.fill("-3")
    reader.press("得点を計算する")
    is_told(
        reader,
        "<b>北</b> › 名声：'4o' ではなく整数にしてください",
        "プレイヤー2 › コイン：0以上にしてください（今は -3）",
    )
