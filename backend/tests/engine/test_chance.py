from collections import Counter

import pytest

from skerry.engine.chance import SeededChance, SystemChance
from skerry.engine.codec import Codec


def draws(chance, stream="", count=8):
    return [chance.below(1000, stream) for _ in range(count)]


def test_a_seed_gives_the_same_outcomes_in_every_release():
    assert draws(SeededChance(1), count=4) == [457, 794, 354, 998]


def test_seeds_and_streams_differ():
    runs = [draws(SeededChance(seed), stream) for seed in (1, -1, 2) for stream in ("", "a", "b")]
    assert len({tuple(run) for run in runs}) == 9


@pytest.mark.parametrize(
    "draw",
    [
        lambda chance, stream: chance.below(9, stream),
        lambda chance, stream: chance.die(stream),
        lambda chance, stream: chance.pick("abcdef", stream),
        lambda chance, stream: chance.draw({"a": 2, "b": 3}, stream),
        lambda chance, stream: chance.shuffled("abcdef", stream),
    ],
)
def test_draws_on_one_stream_never_change_another(draw):
    quiet, busy = SeededChance(1), SeededChance(1)
    for _ in range(8):
        draw(busy, "other")
        assert draw(busy, "mine") == draw(quiet, "mine")
    assert draws(busy) == draws(SeededChance(1))


def test_a_copy_and_a_dump_have_the_same_luck_ahead():
    chance, codec = SeededChance(1), Codec()
    draws(chance, "a")
    twin, saved = chance.copy(), codec.dump(chance)
    ahead = draws(chance, "a")
    assert saved == {"seed": 1, "drawn": {"a": 8}}
    assert draws(twin, "a") == draws(codec.load(saved, SeededChance), "a") == ahead


def test_a_bag_is_drawn_by_count_whatever_its_order_and_is_left_alone():
    bag, one, other = {"a": 1, "b": 0, "c": 3}, SeededChance(1), SeededChance(1)
    drawn = [one.draw(bag) for _ in range(2000)]
    assert drawn == [other.draw({"c": 3, "a": 1}) for _ in range(2000)]
    assert Counter(drawn) == pytest.approx({"a": 500, "c": 1500}, abs=60)
    assert bag == {"a": 1, "b": 0, "c": 3}


def test_dice_and_shuffles_are_uniform():
    chance = SeededChance(1)
    faces = Counter(chance.die() for _ in range(3000))
    orders = Counter("".join(chance.shuffled("abc")) for _ in range(3000))
    assert faces == pytest.approx(dict.fromkeys(range(1, 7), 500), abs=60)
    assert list(orders.values()) == pytest.approx([500] * 6, abs=60)


def test_system_chance_asks_the_operating_system(fresh_luck, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda limit: limit - 1)
    assert (SystemChance().die(), SystemChance().pick("abc")) == (6, "c")
