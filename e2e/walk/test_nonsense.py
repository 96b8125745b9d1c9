"""The page passes the host's words on, and never reads them: it plays as well with nonsense."""

import re
from difflib import ndiff
from itertools import count

import pytest
from playwright.sync_api import expect

from e2e.players import prompt as prompt_on
from e2e.stage import SMALL_PHONES, casual_move, fast_forward
from e2e.walk.findings import Findings
from e2e.walk.prompts import Prompt, found_in, offering, to_walk
from e2e.walk.ways import Explorer, makes, move_sent
from e2e.walk.window import Window
from skerry.engine.decision import Move
from skerry.engine.game import GAMES
from tests.conformance.tables import Table
from tests.support.effort import LONG, sampled

SIZE = "390x664"
NONSENSE = re.compile("^[а-я]+$")  # noqa: RUF001
MOVES_PLAYED = 10
READS_THE_PROMPT = """() => new MutationObserver(() => {
  const prompt = document.querySelector("h1");
  prompt.classList.toggle("roll", /roll/i.test(prompt.textContent));
}).observe(document.body, { childList: true, characterData: true, subtree: true })"""


def garbled_window(stage):
    return Window(stage, SMALL_PHONES[SIZE], ["nonsense.js"])


def differences(plain, garbled):
    drawings = plain.call("drawing"), garbled.call("drawing")
    if drawings[0] == drawings[1]:
        return []
    return [line for line in ndiff(*drawings) if line[0] in "+-"]


def compare(plain, garbled, prompts, news=()):
    """Makes each choice by nonsense alone, beside a window that gets the real words."""
    explorer, findings = Explorer(garbled), Findings(garbled)
    for prompt, choices in prompts:
        explorer.put(prompt)
        plain.put(prompt)
        ways = explorer.ways_to(choices, findings, SIZE)
        for way in dict.fromkeys(each[:at] for each in ways for at in range(len(each) + 1)):
            is_alike = move_sent(plain.see(way)) == move_sent(garbled.see(way))
            findings.add(
                SIZE, prompt, way, differences(plain, garbled) if is_alike else ["another move"]
            )
    for prompt in news:
        plain.witness(prompt)
        garbled.witness(prompt)
        findings.add(SIZE, prompt, (), differences(plain, garbled))
    return findings


@pytest.mark.parametrize("game", sampled(GAMES, ["colony", "forum"]))
def test_nonsense_changes_nothing_but_the_words(stage, game):
    windows = Window(stage, SMALL_PHONES[SIZE]), garbled_window(stage)
    prompts = to_walk(game) if LONG else to_walk(game)[1::3]
    assert str(compare(*windows, prompts, found_in(game).news)) == ""


def test_a_page_that_reads_a_sentence_is_found(stage):
    windows = Window(stage, SMALL_PHONES[SIZE]), garbled_window(stage)
    for window in windows:
        window.page.evaluate(READS_THE_PROMPT)
    assert "- h1.roll" in str(compare(*windows, [offering("colony", "roll")]))


@pytest.mark.parametrize("game", GAMES)
def test_a_match_is_played_in_nonsense(stage, game):
    window = garbled_window(stage)
    table, explorer = window.table, Explorer(window)
    expect(prompt_on(window.page)).to_have_text(NONSENSE)
    for _ in count() if LONG else range(MOVES_PLAYED):
        fast_forward(table, stop=lambda match: 0 in match.waiting)
        window.catch_up()
        match, moves = table.state.match, table.state.moves
        if match.result:
            break
        prompt, move = Prompt(Table(game, game), 0, match, ()), Move(*casual_move(match, 0))
        explorer.start_from(prompt)
        way = explorer.search(next(each for each in prompt.choices if makes(move, each)), move)
        assert way, f"no way to {move} at {prompt}"
        window.play(way)
        assert table.state.moves > moves
    fast_forward(table)
    window.catch_up()
    expect(window.page.get_by_role("region", name="Final scores")).to_be_visible()
