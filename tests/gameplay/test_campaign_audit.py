"""The audit and the replay tell what keepsakes and opponents did, and not as the officer's deed."""

from minterm.rules import history
from minterm.rules.audit.closing import close_game
from minterm.rules.cards import Action, Provenance, find_id
from minterm.rules.desk.attach import attach
from minterm.rules.desk.hand_over import jail
from minterm.rules.desk.play import Desk
from minterm.rules.desk.search import turn_up
from minterm.rules.desk.standing import raise_suspicion
from minterm.rules.desk.strain import press
from minterm.rules.desk.table import Slot
from minterm.rules.officer_and_city import Piece
from minterm.rules.quarter import fortunes
from minterm.rules.quarter.campaign import HeldKeepsake
from minterm.rules.quarter.play import Journey
from minterm.rules.quarter.triggers.firing import fire_triggers
from minterm.rules.town.deeds import deeds_since
from tests.endings import texts_in
from tests.route import Route


class Sitting(Route):
    """A case with `citizen` in slot 0. Its deeds are done with no roll."""

    def __init__(self, *keepsakes, **node):
        super().__init__(acts=1)
        self.campaign.keepsakes = [HeldKeepsake(id) for id in keepsakes]
        self.enter("case", district="station", **node)
        self.desk = Desk(self.state, self.edition.scenario)
        self.citizen = self.seat()
        self.name, self.surname = (
            f(self.citizen) for f in (self.edition.name, self.edition.surname)
        )

    def seat(self):
        return next(news.citizen for news in self.do("take_citizen") if news.type == "took_citizen")

    def slot_of(self, citizen):
        return next(n for n, slot in enumerate(self.desk.table.slots) if slot.citizen == citizen)

    def answer(self):
        fire_triggers(self.desk)

    def file(self, material, *protest):
        self.desk.table.place(Slot(material=material))
        source = next(n for n, s in enumerate(self.desk.table.slots) if s.material == material)
        self.state.chance.queued = list(protest)
        attach(self.desk, source, 0, None)
        self.answer()

    def forge(self, *protest):
        self.file(next(iter(self.edition.scenario.materials)), *protest)

    def press(self):
        prepared = self.desk.add_event(history.Prepared(self.citizen, Action.CONFESS))
        self.desk.add_event(history.Rolled((1, 2), cause=prepared))
        press(self.desk, self.citizen, prepared)
        self.answer()

    def jail(self, citizen, confessed=True):
        jail(self.desk, self.slot_of(citizen), confessed=confessed, cause=None)
        self.answer()

    def end(self):
        self.state.over = True
        close_game(Journey(self.state, self.edition.scenario))
        self.ending = " ".join(texts_in(self.game.short_ending()))
        self.pages = {page.id: page for page in self.game.audit().epilogue}
        steps = self.game.replay()
        self.steps = [step.title for step in steps]
        self.replay = told(block for step in steps for block in (*step.known, *step.truth))

    def entry(self, citizen=None):
        people = self.pages["handed_over"].entries + self.pages["let_go"].entries
        return next(entry for entry in people if entry.citizen == (citizen or self.citizen))

    def page_of(self, citizen=None):
        return told(self.entry(citizen).blocks)

    def campaign_page(self):
        return told(block for entry in self.pages["campaign"].entries for block in entry.blocks)


def told(blocks):
    parts = ((getattr(b, "lead", ""), b.text, getattr(b, "decision", "")) for b in blocks)
    return " ".join(text for part in parts for text in part if text)


def test_a_death_by_the_ink_pad_is_not_counted_as_more_pressing_by_the_officer():
    case = Sitting("ink-pad")
    health = case.edition.scenario.cast[case.citizen].health
    own = case.desk.tuning.citizens.fatal_pressure[health] - 1
    for _ in range(own - 1):
        case.press()
    case.desk.table.slots[0].file.append(Piece(find_id(case.citizen), Provenance.OWN))
    case.press()
    case.end()
    assert case.edition.words("audit.did.pressed", count=own) in case.page_of()
    assert "and your “Ink pad” did the rest." in case.page_of()
    assert f"The harm that killed {case.name} was its doing." in case.ending
    assert "It was the harm added by your “Ink pad” that killed." in case.replay
    assert "This was the attempt that killed." not in case.replay
    assert case.game.dealings()[case.citizen].pressed == own


def test_a_confession_got_by_the_stool_and_filled_in_to_fit():
    case = Sitting("short-stool", "blank-forms", indictment="wrecker")
    case.state.city.met[case.citizen].fear = 3
    case.press()
    case.close()
    case.end()
    assert f"Sawn-off stool. This is what made {case.surname} sign." in case.ending
    assert "with the help of your “Sawn-off stool”" in case.page_of()
    assert "“A wrecker”, and the paper was made to fit." in case.page_of()
    assert f"Met, with paper made to fit {case.name}." in case.campaign_page()
    assert f"Sawn-off stool: {case.surname} asks for a chair" in case.replay


def test_whom_the_advocate_frees_is_not_the_officers_mercy():
    case = Sitting(opponent="advocate")
    case.state.city.met[case.citizen].resistance = 9
    case.forge(6, 6)
    assert "released" not in [done.deed for done in deeds_since(case.desk, 0)]
    case.end()
    assert f"Because you held {case.name} until Lev Goldovsky got the door" in case.page_of()
    assert f"Got {case.name} out." in case.ending
    assert f"You released {case.name}" not in case.steps


def test_a_paper_that_was_unpicked_is_told_neither_as_secured_nor_as_never_stitched():
    case = Sitting("carbon-sheet", opponent="reviewer")
    case.forge(1, 1)
    case.end()
    assert "from the tray, stitched in and unpicked." in case.page_of()
    assert "This was typed on Friday" in case.campaign_page()


def test_a_link_on_paper_is_not_told_as_found():
    case = Sitting("luggage-labels")
    owner = case.seat()
    case.file(find_id(owner), 1, 1)
    case.jail(case.citizen)
    case.end()
    assert f"made up on paper between {case.surname} and {case.edition.name(owner)}" in case.ending
    assert "made up on paper" in case.page_of(owner)
    assert "established a link" not in case.page_of()
    assert "no evidence that the two had ever met" in case.replay


def test_what_the_tweezers_file_is_no_decision_in_the_replay():
    case = Sitting("tweezers")
    turn_up(case.desk, case.citizen, 0)
    case.answer()
    case.end()
    assert "went straight into the file" in case.page_of()
    assert not any(title.startswith("You put a paper") for title in case.steps)


def test_somebody_sent_past_the_quota_and_an_opponent_who_never_answered():
    case = Sitting(indictment="wrecker", opponent="storeman")
    extra = case.seat()
    case.jail(case.citizen)
    case.jail(extra)
    case.close()
    case.end()
    assert "The quota had already been met." in case.page_of(extra)
    assert "quota" not in case.page_of()
    assert "The reviewer noticed" not in case.page_of(extra)
    assert f"you stayed on for {case.edition.name(extra)}." in case.ending
    assert f"Missed. {case.name} and" in case.campaign_page()
    assert "Sergeant Kopyto (Keeper of exhibits). Watched" in case.ending


def test_a_witness_is_left_out_of_the_short_ending_and_is_there_to_look_up():
    case = Sitting()
    # One whom a night in the cells does not kill, since such a death is not left to look up.
    cast, seated = case.edition.scenario.cast, iter(case.seat, None)
    witness = next(id for id in seated if "released" not in cast[id].fates.fatal)
    case.press()
    case.end()
    assert f"{case.name} was still on your table" in case.ending
    assert case.edition.name(witness) not in case.ending
    assert (case.entry(witness).optional, case.entry().optional) == (True, False)


def test_the_arrest_counts_what_the_floor_added_and_names_the_deed():
    case = Sitting()
    journey = Journey(case.state, case.edition.scenario)
    fortunes.move_floor(journey, 2)
    raise_suspicion(journey, 3, "story", None)
    fortunes.ease_suspicion(journey, 5)
    short = journey.add_event(history.SuspicionRose(0, "plan"))
    fortunes.move_floor(journey, 8, short)
    case.end()
    assert (
        "Your record had grown by a plan left short. Suspicion +8. That made 10. "
        "Of that, 10 was on your record"
    ) in case.ending


def test_a_keepsake_that_acted_on_nobody_is_told_apart_from_one_that_never_acted():
    route = Route(acts=1)
    route.campaign.keepsakes = [HeldKeepsake("string-bag"), HeldKeepsake("plaster")]
    route.enter("shop")
    route.state.over = True
    close_game(Journey(route.state, route.edition.scenario))
    ending = " ".join(texts_in(route.game.short_ending()))
    assert "It served you once." in ending
    assert "You also had “Plaster of Paris”." in ending
