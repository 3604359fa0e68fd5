"""What plain play says of indictments, dockets, keepsakes and the floor, in a rigged campaign."""

import io
import re
from contextlib import suppress

from minterm.rules.officer_and_city import Piece, Provenance
from minterm.rules.quarter.campaign import HeldKeepsake, Kind, Node
from minterm.ui.plain.console import Leave, LineConsole
from minterm.ui.plain.desk_model import OVERLAY
from minterm.ui.plain.dialogue import Dialogue
from minterm.ui.plain.marks import with_marks
from minterm.ui.plain.quarter import PlainQuarter
from minterm.ui.shared.wording import Wording
from tests.route import Route, at_the_mine
from tests.ui.test_plain import UNSPEAKABLE


class Typist:
    """Types each entry in turn. One with a capital or a quotation mark stands for the number of the
    latest choice whose label begins with it."""

    def __init__(self, entries):
        self.entries, self.output = iter(entries), io.StringIO()

    def readline(self, _limit):
        if (entry := next(self.entries, None)) is None:
            return b""
        if entry != entry.lower() or entry.startswith("“"):
            entry = re.findall(rf"(?m)^(\d+)\. {re.escape(entry)}", self.output.getvalue())[-1]
        self.output.write("> ")
        return f"{entry}\n".encode()


def hear(route, *entries):
    """What is said at first, and after each entry."""
    typist, say = Typist(entries), Wording(route.edition).within(OVERLAY)
    console = LineConsole(route.edition, typist, typist.output, ascii_only=False)
    for game in filter(None, (route.game, route.game.inner)):
        for stale in ("view", "offers"):
            game.__dict__.pop(stale, None)
    with suppress(Leave):
        PlainQuarter(route.game, Dialogue(console, say)).play()
    assert not UNSPEAKABLE.findall(typist.output.getvalue())
    return typist.output.getvalue().split("> ")


def in_a_case(indictment="wrecker", *keepsakes):
    route = Route()
    route.campaign.keepsakes += map(HeldKeepsake, keepsakes)
    route.enter("case", district="station", indictment=indictment)
    return route


def with_a_full_file(route, slot, article):
    route.do("take_citizen")
    papers = [id for id, m in route.edition.scenario.materials.items() if m.article == article]
    route.state.activity.slots[slot].file += [
        Piece(id, Provenance.OWN, secured=True) for id in papers[3 * slot : 3 * slot + 3]
    ]
    return route.edition.name(route.state.activity.slots[slot].citizen)


def test_an_indictment_and_an_opponent_are_told_on_the_map_and_as_the_case_opens():
    route = Route()
    floor, place = route.campaign.floors[1], route.campaign.node.next[0]
    floor[place] = Node(
        Kind.ELITE, floor[place].next, "station", indictment="hireling", opponent="doctor"
    )
    rule = route.edition.scenario.quarter().opponents["doctor"].rule
    on_the_map, opening, again, _, file = hear(route, "Major case", "i", "f", "In force")
    heard = on_the_map, opening, again
    assert ["sabotage and espionage" in told for told in heard] == [True, False, True]
    assert "Opponent: Doctor Anichkova." in on_the_map
    for told in (opening, again):
        assert f"Doctor Anichkova, Prison infirmary. {rule}" in told
    assert rule in file
    assert "0 of 2 stitched in" in again
    assert "0 of 2 stitched in" not in opening


def test_a_paper_is_read_with_its_article_and_whether_it_is_wanted():
    route = in_a_case("wrecker")
    by_article = {card.article: id for id, card in route.edition.scenario.materials.items()}
    route.state.activity.materials.open[:2] = by_article["sabotage"], by_article["espionage"]
    tray = hear(route, "Take a paper")[-1]
    assert re.search(r"(?m)^1\. .*Article: sabotage, which is wanted", tray)
    assert re.search(r"(?m)^2\. .*Article: espionage, not wanted", tray)


def test_the_docket_is_heard_at_once_and_its_version_is_pinned_by_numbers():
    route = in_a_case("wrecker", "reading-glass")
    docket = hear(route, "Hear the docket")[-1]
    seated = [slot for slot in route.view.case.slots if slot]
    assert len(seated) == route.edition.scenario.tuning.terms.docket
    assert all(f"“{with_marks(route.game.inner, case.statement)}”" in docket for case in seated)
    assert all(docket.count(case.citizen.name) == 1 for case in seated)
    assert "Hear the docket" not in docket
    details, entries = {each.id: each for each in route.game.inner.details()}, []
    for mystery in route.campaign.summons.mysteries:
        entries += ["Pin two"] if not entries else ["Back to the table", "Pin two"]
        for detail in map(details.get, mystery.details):
            entries += route.edition.name(detail.citizen).lower(), f"“{detail.quote}"
    formed = hear(route, *entries)[-1]
    assert re.search(r"Reading glass: .*\nReputation plus \d\.\n", formed)
    assert "The docket is solved." in formed


def test_progress_is_told_once_for_each_change_and_staying_on_is_asked_with_its_terms():
    route = in_a_case("wrecker")
    first, second = with_a_full_file(route, 0, "sabotage"), with_a_full_file(route, 1, "agitation")
    route.officer.suspicion = 9
    *told, asked = hear(route, first.lower(), "Hand over", "y", second.lower(), "hand over")
    for line, when in (("will meet the indictment", 0), ("handed over meet", 3), ("stay on", 3)):
        assert [n for n, text in enumerate(told) if line in text] == [when]
    assert "would get you arrested" in told[3]
    assert "arrested" in asked
    assert "suspicion" in asked
    assert len(route.officer.cases) == 1


def test_a_keepsake_is_given_up_for_another_and_those_held_are_heard():
    route = Route()
    written = route.edition.scenario.quarter().keepsakes
    wanted, *held = list(written)[: route.view.keepsakes_held + 1]
    route.campaign.keepsakes += map(HeldKeepsake, held)
    route.enter("chest", chest=next(iter(route.edition.scenario.quarter().chests)))
    route.state.activity.cards, route.state.activity.picks = [wanted], 1
    old, new = written[held[0]], written[wanted]
    told = hear(route, f"Take {new.name}", f"Give up {old.name}", "y", "k")
    assert "0. Go on without" in told[0]
    assert old.rule in told[1]
    assert new.rule in told[-1]
    assert old.name not in told[-1]


def test_the_floor_is_told_once_there_is_one():
    route = Route()
    assert "The floor is" not in hear(route)[0]
    route.officer.suspicion, route.campaign.suspicion_floor = 3, 2
    assert "Suspicion 3 of 10. Tips 0. The floor is 2" in hear(route)[0]


def test_a_favour_is_used_at_the_mine_by_its_giver_and_then_a_person():
    route = at_the_mine(patron="bulygin", with_a_release=True)
    route.do("sleep")
    seat = next(each for each in route.view.mincity.seats[1:] if each.state == "free")
    opening, favours, _, used = hear(route, "Use a favour", "Commandant Bulygin", seat.name)
    assert "knows you, and is grateful" in opening
    assert "Commandant Bulygin: learn if a person is in the gang" in favours
    assert f"You alone learn that {seat.name} is" in used
    assert "Use a favour" not in used
