"""What a campaign brings to the mine, and what its audit says of it."""

from collections import Counter
from dataclasses import replace

import pytest

from minterm.bots.townsman import sit_at_the_table
from minterm.gameplay.modes import open_game
from minterm.gameplay.quarter.mine_audit import mine_pages
from minterm.rules.audit.closing import close_game
from minterm.rules.history import Warned
from minterm.rules.mincity import events, night
from minterm.rules.mincity.events import Ground
from minterm.rules.mincity.roles import GANG, Act, Role
from minterm.rules.mincity.settlement import PLAYER, Gift, Phase
from minterm.rules.officer_and_city import Case
from minterm.rules.quarter.boss import _who_remembers
from minterm.rules.quarter.campaign import HeldKeepsake, Patronage
from minterm.rules.quarter.events import GangMet
from minterm.rules.quarter.triggers.written import MineFavour
from minterm.storage.checks.favours import favour_findings
from minterm.storage.faults import FileError
from minterm.storage.saves.snapshot import Snapshots, load_state, to_toml
from tests.route import Route, at_the_mine


def morning(**brought):
    route = at_the_mine(**brought)
    route.do("sleep" if route.game.why_not("sleep") is None else "look_on")
    assert route.view.mincity.phase == "morning"
    return route, route.game.inner._play


def play_on(route):
    game = route.game.inner
    while not game.over:
        game.choose(sit_at_the_table(game.view, game.offers).id)


def told(route):
    (page,) = mine_pages(route.game._play, route.edition)
    return {block.lead: block.text for block in page.entries[0].blocks}


def test_thanks_and_grudges_follow_the_deeds_and_not_the_roles():
    route = Route()
    *jailed, warned = list(route.edition.scenario.directory)[:4]
    route.officer.cases += [Case(id, [], True, 1, 1) for id in jailed]
    route.state.history.append(Warned(warned))
    route.campaign.answered = len(route.state.history)
    route.to_the_boss()
    draws = [_who_remembers(route.game._play, route.state.activity) for _ in range(300)]
    assert {len(draw) for draw in draws} == {2, 3}
    known = [each for draw in draws for each in draw]
    assert {(e.citizen, e.regard) for e in known} == {
        *((id, "bitter") for id in jailed),
        (warned, "warned"),
    }
    assert Counter(e.regard for e in known)["bitter"] / len(known) == pytest.approx(0.75, abs=0.05)
    seats = route.state.activity.seats
    in_gang = sum(seats[e.seat].role in GANG for e in known) / len(known)
    fair = sum(seat.role in GANG for seat in seats) / (len(seats) - 1)
    assert in_gang == pytest.approx(fair, abs=0.06)


def test_somebody_who_remembers_says_whom_and_it_shows_on_their_seat():
    route = at_the_mine(with_a_release=True)
    (said,) = (each for each in route.game.inner.told() if each.news.type == "recognised")
    name, seat = route.edition.name(said.news.citizen), route.view.mincity.seats[said.speaker]
    assert name in said.line
    assert seat.feeling == "grateful"
    assert f"Grateful: you let {name} go." in seat.remarks
    assert not any(seat.feeling for seat in at_the_mine().view.mincity.seats)


def test_tips_clear_other_people_and_keep_the_officers_door_until_the_third_night():
    _, meeting = morning(tips=3)
    vouched = meeting.ledger.vouched
    assert len(vouched) == 3
    assert not any(seat == PLAYER or meeting.seats[seat].role in GANG for seat in vouched)
    boss = [seat.role for seat in meeting.seats].index(Role.BOSS)
    meeting.ledger.round = 3
    assert night.refusal(meeting, boss, Act.ATTACK, PLAYER).code == "guarded"
    meeting.ledger.round = 4
    assert night.refusal(meeting, boss, Act.ATTACK, PLAYER) is None


def test_a_file_tells_the_truth_even_of_the_boss_once_and_to_the_officer_alone():
    route, meeting = morning(patron="bulygin")
    boss = [seat.role for seat in meeting.seats].index(Role.BOSS)
    news = meeting.ledger.news
    assert route.refusal("use_favour", favour="bulygin") == "unknown_move"
    assert route.refusal("use_favour", favour="stroyev", target=boss) == "no_such_favour"
    route.do("use_favour", favour="bulygin", target=boss)
    assert route.view.mincity.seats[boss].in_gang
    assert meeting.ledger.news == news
    assert not any(each.files or each.favours_used for each in meeting.outlooks[1:])
    assert route.refusal("use_favour", favour="bulygin", target=boss) == "no_such_favour"


def test_words_and_coins_are_added_and_the_fund_is_not():
    route, _ = morning(patron="khromov", keepsakes=["abacus"])
    before = route.view.mincity
    route.do("use_favour", favour="khromov")
    route.do("use_favour", favour="abacus")
    after = route.view.mincity
    assert (after.words_left, after.fund) == (before.words_left + 2, 0)
    assert after.seats[PLAYER].coins == before.seats[PLAYER].coins + 3


def test_a_guard_holds_for_one_night_against_every_attack():
    route, meeting = morning(patron="stroyev")
    route.do("use_favour", favour="stroyev", target=PLAYER)
    hitman = [seat.role for seat in meeting.seats].index(Role.HITMAN)
    meeting.ledger.round = 2
    assert night.refusal(meeting, hitman, Act.PIERCE, PLAYER).code == "guarded"
    meeting.ledger.round = 3
    assert night.refusal(meeting, hitman, Act.PIERCE, PLAYER) is None


def test_a_question_gets_a_claim_and_a_criminal_lies():
    route, meeting = morning(patron="pukhov")
    ledger = meeting.ledger
    asked = next(n for n in ledger.free if meeting.seats[n].role in GANG and n not in ledger.claims)
    route.do("use_favour", favour="pukhov", target=asked)
    assert ledger.claims[asked] not in GANG


@pytest.mark.parametrize("is_covered", [False, True])
def test_nobody_checks_a_covered_bluff(is_covered, monkeypatch):
    route, meeting = morning(patron="lyadov")
    for mind in meeting.minds.values():
        monkeypatch.setattr(mind, "checks", lambda _: True)
    # On the first morning, a claim is the only thing that a bluff can be about.
    unclaimed = next(n for n in meeting.ledger.free if n and n not in meeting.ledger.claims)
    meeting.add_event(events.Claimed(unclaimed, Role.RESIDENT))
    route.do("ask", target=unclaimed)
    if is_covered:
        route.do("use_favour", favour="lyadov")
    bluff = next(offer for offer in route.game.offers if offer.args.get("bluff"))
    route.do(bluff.verb, **bluff.args)
    assert (PLAYER in meeting.ledger.bluffers) != is_covered


def test_the_map_and_the_cards_say_what_is_given_and_count_nobody():
    route = Route()
    gangs = route.edition.scenario.mincity().gangs
    for gang in gangs.values():
        assert not {"two", "three", "seats"} & set(gang.blurb.lower().replace(".", "").split())
    assert route.view.floors[-1][0].about.rule == gangs[route.campaign.gangs[0]].blurb
    route.campaign.patronage = Patronage("stroyev", "plain", True)
    route.campaign.keepsakes.append(HeldKeepsake("abacus"))
    assert "guard a door for a night and take 3 coins" in route.view.floors[-1][0].about.rule
    assert route.view.keepsakes[0].rule.endswith("At the mine, once: take 3 coins.")


@pytest.mark.parametrize(
    ("favour", "place"),
    [
        (MineFavour(Gift.COINS, "Here."), "amount"),
        (MineFavour(Gift.FILE, "Here.", 2), "amount"),
        (MineFavour(Gift.BLUFF, "For {name}."), "says"),
        (MineFavour(Gift.GUARD, "For {surname}."), "says"),
        (MineFavour(Gift.GUARD, " "), "says"),
    ],
)
def test_a_mistake_in_a_favour_is_named(favour, place):
    assert [found for found, _ in favour_findings("egg", favour)] == [f"egg.mine.{place}"]


def test_the_audit_tells_whose_exile_the_officer_had_a_part_in():
    route = at_the_mine()
    route.state.history += [
        events.Accused(PLAYER, 1, Ground.HUNCH),
        events.Exiled(1, Role.DOCTOR),
        events.NightFell(2),
        events.Killed(2, Role.RESIDENT),
        events.Voted(PLAYER, Phase.EXILE, 2, 3),
        events.Accused(PLAYER, 4, Ground.HUNCH),
        events.Exiled(3, Role.BOSS),
        events.NightFell(3),
        events.Exiled(4, Role.HITMAN),
    ]
    name = [person and person.full_name for person in route.game.inner._names.people]
    page = told(route)
    assert page["The dead."] == f"On night 2, {name[2]} (a Resident)."
    assert page["Sent out with your help."] == (
        f"On your word, {name[1]} (the Doctor): not in the gang. "
        f"On your vote, {name[3]} (the Boss): guilty."
    )
    assert name[4] in page["Sent out by the others."]


def test_the_ending_and_the_replay_have_the_mine_and_an_older_history_has_it_without_names():
    route, _ = morning(patron="maltsev", with_a_release=True)
    play_on(route)
    route.do("move_on")
    route.state.over = True
    close_game(route.game._play)
    page, game = told(route), route.game
    assert "Director Maltsev" in page["What you used."]
    assert "remembered that you let" in page["Who knew you."]
    for pages in (game.audit().pages, game.short_ending().pages):
        assert [each.id for each in pages].count("mine") == 1
    assert page["The dead."] in [block.text for step in game.replay() for block in step.known]
    history = route.state.history
    history[:] = [replace(e, people=None) if isinstance(e, GangMet) else e for e in history]
    assert "(" in page["The dead."]
    assert told(route)["The dead."].startswith("On night 1, ")
    assert "(" not in told(route)["The dead."]


def test_the_mines_page_accounts_for_a_prisoner_and_for_those_still_at_large():
    route, meeting = morning()
    boss, hitman = ([s.role for s in meeting.seats].index(r) for r in (Role.BOSS, Role.HITMAN))
    names = [meeting.script.people[meeting.seats[n].person].full_name for n in (boss, hitman)]
    history = route.state.history
    history[:] = [e for e in history if not isinstance(e, events.Killed | events.Jailed)]
    history.append(events.Jailed(boss))
    assert "Still at large." not in told(route)
    history.append(events.CaseClosed())
    assert told(route)["Still at large."] == f"{names[1]} (one of the gang)."
    history.insert(-1, events.Exiled(hitman, Role.HITMAN))
    assert told(route)["In the powder store."].endswith(f"jailed {names[0]} (the Boss).")


def saved_and_loaded(route, file, old="", new=""):
    file.write_text(to_toml(Snapshots().take(route.state)).replace(old, new), encoding="utf-8")
    return open_game(route.edition, load_state(file, route.edition.scenario))


def with_every_gift_used():
    keepsakes = ["dynamo-torch", "spare-ribbon", "desk-lamp", "abacus", "boiled-sweets"]
    route, _ = morning(patron="stroyev", keepsakes=keepsakes, tips=1, with_a_release=True)
    while offer := next((o for o in route.game.offers if o.verb == "use_favour"), None):
        route.do(offer.verb, **offer.args)
    assert {each.gift for each in route.view.mincity.favours if each.used} == set(Gift)
    return route


def test_it_all_survives_a_save_at_the_table_and_after_it(tmp_path):
    route = with_every_gift_used()
    loaded = saved_and_loaded(route, tmp_path / "game.toml")
    assert (loaded.view, loaded.offers) == (route.view, route.game.offers)
    assert loaded.inner.told() == route.game.inner.told()
    play_on(route)
    route.do("move_on")
    loaded = saved_and_loaded(route, tmp_path / "game.toml")
    assert mine_pages(loaded._play, route.edition) == mine_pages(route.game._play, route.edition)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("favour=abacus", "favour=abacuses"),
        ("gift=coins", "gift=words"),
        ("coins=3", "coins=4"),
        ("regard=grateful", "regard=bitter"),
        ("recognised seat=", "recognised seat=9"),
    ],
)
def test_an_edited_save_is_refused(tmp_path, old, new):
    with pytest.raises(FileError):
        saved_and_loaded(with_every_gift_used(), tmp_path / "game.toml", old, new)


def second_table(route, left):
    """After a first game that each of these people left by an event of this kind."""
    for seat, kind in enumerate(left.values(), 1):
        how = kind(seat) if kind is events.Jailed else kind(seat, Role.RESIDENT)
        route.state.history.append(how)
    route.state.history.append(GangMet("night-shift", True, tuple(left)))
    route.campaign.gangs[0] = "coal-thieves"
    route.to_the_boss()
    return route.state.activity


def test_those_who_left_the_mine_sit_again_only_when_nobody_else_can_and_the_dead_last():
    route = Route()
    people = list(route.edition.scenario.mincity().people)
    kinds = [events.Killed] * 8 + [events.Jailed] * 3 + [events.Exiled] * 2
    table = second_table(route, dict(zip(people, kinds, strict=False)))
    assert {seat.person for seat in table.seats[1:]} == set(people[11:])


def test_a_table_goes_short_of_residents_before_it_seats_the_dead(tmp_path):
    route = Route()
    people = list(route.edition.scenario.mincity().people)
    table = second_table(route, dict.fromkeys(people[:12], events.Killed))
    assert {seat.person for seat in table.seats[1:]} == set(people[12:])
    assert Counter(table.roles) == Counter(seat.role for seat in table.seats)
    assert table.roles.count(Role.RESIDENT) == 3
    saved_and_loaded(route, tmp_path / "game.toml")
    play_on(route)
