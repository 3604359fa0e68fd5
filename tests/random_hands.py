"""Campaigns played at random with a random hand, of shipped keepsakes or of made-up ones."""

from collections import Counter
from dataclasses import replace
from random import Random

from minterm.gameplay.modes import Posting, new_state, open_game
from minterm.rules.quarter.campaign import HeldKeepsake, Kind, Node
from minterm.rules.quarter.docket import open_mysteries
from minterm.rules.quarter.play import Journey
from minterm.rules.quarter.triggers.effects import EFFECTS
from minterm.rules.quarter.triggers.facts import FACTS
from minterm.rules.quarter.triggers.written import MOST_TIMES, Moment, Trigger
from minterm.storage.checks.triggers import trigger_findings
from tests.case_rig import keepsake, opponent

STOPS = (Kind.ELITE, Kind.CASE, Kind.ELITE, Kind.CAMP, Kind.SHOP, Kind.UNKNOWN)
# Even chances would leave most cases before anything had happened in them.
WEIGHTS = Counter(roll=40, finalize=40, hand_over=40, confront=30, stitch=15, attach=12, go_on=9)
WEIGHTS.update(search=6, take_citizen=6, accept_deal=9, confess=3, link=2, leave=3, burn=2)


def random_trigger(random, when, every=1):
    """Any that `minterm check` would pass."""
    trigger = Trigger(when, "It fires.", times=random.randint(1, MOST_TIMES), every=every)
    tries = [{"provided": (random.choice(["", "not "]) + random.choice([*FACTS]),)}]
    tries = tries if random.random() < 0.3 else []
    for name in random.sample([*EFFECTS], 3):
        tries.append({name: random.choice([1, 1, -1, 2, -2, 6])})
    for each in tries:
        longer = replace(trigger, **each if "provided" in each else {"then": trigger.then | each})
        trigger = trigger if any(trigger_findings(longer)) else longer
    return trigger


def with_random_rows(edition, random):
    def triggers(count, every=1):
        moments = enumerate(random.choices([*Moment], k=count))
        return [random_trigger(random, when, 1 if n else every) for n, when in moments]

    script = replace(
        edition.scenario.quarter(),
        keepsakes={f"thing-{n}": keepsake(*triggers(9, every=1 + n % 3)) for n in range(8)},
        opponents={f"foe-{n}": opponent(*triggers(6)) for n in range(2)},
    )
    return replace(edition, scenario=replace(edition.scenario, quarter=lambda: script))


def played(edition, seed, moves, made_up):
    """Yields the game and its state after each move. The officer is let off now and then, so that
    the campaign lasts, and it is cut short at MinCity."""
    random = Random(seed)
    edition = with_random_rows(edition, random) if made_up else edition
    state, script = new_state(edition, seed, Posting()), edition.scenario.quarter()
    campaign = state.campaign
    for floor in campaign.floors[1:-1]:
        floor[:] = [_random_stop(node.next, script, random) for node in floor]
    assert open_game(edition, state).do("leave").refusal is None
    campaign.keepsakes = [HeldKeepsake(id) for id in random.sample(sorted(script.keepsakes), 5)]
    game = open_game(edition, state)
    for _ in range(moves):
        if state.officer.suspicion > 5 and random.random() < 0.9:
            state.officer.suspicion = campaign.suspicion_floor = 1
            game = open_game(edition, state)
        if campaign.node.kind is Kind.BOSS:
            return
        for verb, args in _next_moves(game, Journey(state, edition.scenario), random):
            assert game.do(verb, **args).refusal is None
            yield game, state
            if state.over:
                return


def _random_stop(ways_on, script, random):
    node = Node(random.choice(STOPS), ways_on)
    if node.is_case:
        node.district = random.choice(sorted(script.conditions.districts))
        node.indictment = random.choice(sorted(script.indictments))
        node.opponent = random.choice(sorted(script.opponents))
    return node


def _next_moves(game, journey, random):
    """The notebook is open wherever the game allows it, even in the middle of a roll."""
    inner, moves = game.inner, [(offer.verb, offer.args) for offer in game.offers]
    if not journey.campaign.scene_over and (not inner or journey.campaign.summons):
        met = journey.city.met
        for each in open_mysteries(journey):
            if all(d.partition(".")[0] in met for d in each.details) and random.random() < 0.3:
                return [("pin", {"detail": detail}) for detail in each.details]
        remedies = [("warn", {"citizen": id}) for id in met]
        remedies += [("burn", {"version": v.version}) for v in journey.state.notebook.versions]
        if remedies and random.random() < 0.3:
            verb, args = random.choice(remedies)
            moves += [] if game.why_not(verb, **args) else [(verb, args)]
    verbs = list(dict.fromkeys(verb for verb, _ in moves))
    weights = [WEIGHTS[verb] + 1 for verb in verbs]
    if "submit" in verbs:
        is_met = inner._play.kpi >= journey.state.activity.quota
        weights[verbs.index("submit")] = 12 if is_met else 0.2
    (verb,) = random.choices(verbs, weights)
    return [random.choice([move for move in moves if move[0] == verb])]
