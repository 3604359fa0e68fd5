from collections import Counter

from minterm.rules.chance import Chance


def test_a_seed_gives_the_same_dice_on_every_machine():
    chance = Chance(1937, {})
    assert [chance.dice("dice") for _ in range(4)] == [(4, 2), (6, 5), (3, 4), (2, 6)]


def test_one_stream_does_not_shift_another():
    quiet, busy = Chance(7, {}), Chance(7, {})
    busy.shuffled("decks", range(50))
    assert [quiet.die("dice") for _ in range(20)] == [busy.die("dice") for _ in range(20)]


def test_all_36_rolls_are_about_equally_likely():
    chance = Chance(0, {})
    counts = Counter(chance.dice("dice") for _ in range(36_000))
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in counts.values())
    assert len(counts) == 36
    assert chi_squared < 66.6  # the 0.999 point for 35 degrees of freedom
