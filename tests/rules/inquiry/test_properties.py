"""Seeded properties of the parser and the checker."""

from collections import Counter
from random import Random

import pytest

from minterm.gameplay.modes import new_state, open_game
from minterm.rules.inquiry.parser import tidy_lines
from tests.copies import copy_of
from tests.hard_files import mutated, try_story
from tests.stories import findings


def test_no_mutated_story_crashes_the_parser_the_checker_or_play():
    played = sum(try_story(mutated(random), random) for random in map(Random, range(1000)))
    assert 100 < played < 900


def random_story(random):
    """Every name but one is read by a choice, so the checker may not leave it out."""
    scenes = [f"s{n}" for n in range(random.randint(2, 5))]
    tests = ["n", "not n", "n = 2", 'has "a"', 'not has "b"', 'version "v"', "clues = 1"]
    refuters = ['"a"', '"a", "b"']
    # The number that is only printed is left out by the checker, and by the player's `key`.
    arithmetic = ["@set n = 3\n@set n -= 1", "@set told += 1\n@when n: *{told}*\n@else: {n}"]

    def line():
        to, test = random.choice(scenes), random.choice(tests)
        guard = random.choice(["", f" if {test}"])
        return random.choice(
            [
                *[f'* "C" -> {to}{guard}'] * 3,
                f'@examine "X" -> {to}{guard}',
                f'@accuse "A{random.random()}" -> {to}{guard}',
                f"@if {test} -> {to}",
                random.choice([*(f"@set n = {n}" for n in range(3)), *arithmetic]),
                f'@clue_add "{random.choice("ab")}"',
                f'@lie "L{random.random()}" {random.choice(refuters)} -> {to}',
                random.choice([f'@end "E{random.random()}"', "@set clues = 0", f"-> {to}"]),
            ]
        )

    lines = ['@board_link "a" "b" = "v" "V"']
    for scene in scenes:
        lines += [f"== {scene}", f"In {scene}.", "", '@interrogate "W"', '@rebuff "No."']
        lines += [line() for _ in range(random.randint(1, 5))]
    defined = ["== unused", "P.", "@set n = 1", '@clue_add "a"', '@clue_add "b"']
    return "\n".join([*lines, *defined, '* "U" -> unused if n and clues and version "v"'])


def play_everything(edition, text):
    """Makes every offer from every state through the real game, and notes what a reader sees."""
    seen, onward, exits, loops = Counter(), {}, set(), False
    waiting = [new_state(edition, 0, ("random", tidy_lines(text)))]

    def key(state):
        now, game = state.activity.now, open_game(edition, state)
        stopped = game.view.ending or (game.view.fault and game.view.fault.code == "trap-loop")
        facts = (tuple(sorted(names)) for names in (now.clues, now.versions, now.examined))
        return now.scene, *facts, now.values.get("n", 0), stopped or None

    while waiting:
        state = waiting.pop()
        here, game = key(state), open_game(edition, state)
        seen.update(game.view.text.split("\n\n"))
        if here in onward:
            continue
        onward[here] = set()
        if game.view.ending:
            seen[game.view.ending] += 1
            exits.add(here)
        loops |= here[-1] is True
        for offer in game.offers:
            after = copy_of(state)
            moved = open_game(edition, after).choose(offer.id).events[0].type == "moved"
            if offer.verb == "accuse":
                seen[game.label(offer).removeprefix("Accuse: ")] += 1
            if offer.verb == "challenge" and moved:
                seen[game.view.statements[offer.args["statement"]].text] += 1
            onward[here].add(key(after))
            waiting.append(after)
    dead = {here for here, there in onward.items() if not here[-1] and there <= {here}}
    leads_out = exits | dead
    while more := {here for here, there in onward.items() if there & leads_out} - leads_out:
        leads_out |= more
    trapped = {here[0] for here in onward if here not in leads_out and not here[-1]}
    return seen, {here[0] for here in dead}, trapped, loops


@pytest.mark.parametrize("first_seed", range(0, 300, 50))
def test_the_checker_agrees_with_a_naive_exhaustive_player(edition, first_seed):
    kinds = set()
    for seed in range(first_seed, first_seed + 50):
        text = random_story(Random(seed))
        lines, found = text.split("\n"), findings(text)
        seen, dead, trapped, loops = play_everything(edition, text)
        kinds |= {finding.code for finding in found}

        def flagged(code, found=found, lines=lines):
            return {lines[finding.line - 1] for finding in found if finding.code == code}

        def unseen(directive, lines=lines, seen=seen):
            return {
                line
                for line in lines
                if line.startswith(directive) and line.split('"')[1] not in seen
            }

        headers = [line for line in lines if line.startswith("==")]
        assert flagged("dead-end") == {f"== {scene}" for scene in dead}, text
        assert flagged("trap-loop") >= {f"== {scene}" for scene in trapped}, text
        assert loops or flagged("trap-loop") == {f"== {scene}" for scene in trapped}, text
        assert not loops or flagged("trap-loop"), text
        assert flagged("unreachable-scene") == {h for h in headers if f"In {h[3:]}." not in seen}, (
            text
        )
        assert flagged("unreachable-ending") == unseen("@end"), text
        assert flagged("unreachable-accusation") == unseen("@accuse"), text
        assert flagged("unrefutable-lie") == unseen("@lie"), text
    assert kinds >= {"dead-end", "trap-loop", "unreachable-ending", "unrefutable-lie"}
