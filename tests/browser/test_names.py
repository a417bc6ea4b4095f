"""Wherever names are cut short, by the page or by a box too narrow for them, they can still be told apart."""

import re

import pytest

import serai
from tests.browser.scenes import before_the_last_move
from tests.support.browser import SIZES

ALIKE = ["Alexandra the First", "Alexandra the Worst"]
AS_READ = """(opening) => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const read = [];
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (!text.data.startsWith(opening) || !text.parentElement.checkVisibility()) continue;
    let edge = Infinity;
    for (let box = text.parentElement; box; box = box.parentElement)
      if (/hidden|clip/.test(getComputedStyle(box).overflowX) && !box.matches("body, html"))
        edge = Math.min(edge, box.getBoundingClientRect().right);
    const letters = new Range();
    letters.setStart(text, 0);
    let length = text.length;
    do letters.setEnd(text, length);
    while (letters.getBoundingClientRect().right > edge + 1 && --length);
    if (length) read.push([String(letters) + (length < text.length ? "…" : ""), text.parentElement.outerHTML]);
  }
  return read;
}"""


def check_names(visitor):
    for size in SIZES:
        visitor.resize(size)
        shown = visitor.page.evaluate(AS_READ, ALIKE[0][:2])
        assert len({text for text, _ in shown}) >= len(ALIKE), size
        for text, element in shown:
            pattern = ".*".join(map(re.escape, text.split("…")))
            assert not all(re.fullmatch(pattern, name) for name in ALIKE), (size, text, element)


@pytest.mark.parametrize("name", serai.GAMES)
def test_two_long_names_that_begin_and_end_alike_never_read_alike(visit, name):
    record, seat, move = before_the_last_move(name, 4)
    north = visit()
    rivals = {place: visit().enrol(each) for place, each in enumerate(ALIKE, 1)}
    table = north.sit_at(record, friends=rivals)
    for rival in rivals.values():
        rival.page.close()
    check_names(north)
    table.play(seat, move)
    north.page.wait_for_selector('.final-score[data-done="true"]')
    check_names(north)
