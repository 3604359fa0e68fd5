"""What keys, clicks and drops do at the open table."""

from functools import partial

from minterm.gameplay.desk.views import CaseView, LooseView
from minterm.ui.desk.layout import Layout
from minterm.ui.keys import Key, Press
from minterm.ui.shared.desk import prompts
from minterm.ui.shared.desk.roller import Roller
from minterm.ui.shared.desk.seat import Holding, Option, Prompt, Seat, taking
from minterm.ui.shared.desk.spots import ACTIONS, MARKET, SLOTS, Spot, Zone

ARROWS = (Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT)
# The keys that are played on a slot. Each is named for its verb.
ON_A_SLOT = (*ACTIONS, Key.HAND_OVER)

_SHEETS = {
    Key.REQUISITION: prompts.requisition,
    Key.ASSIGNMENT: prompts.assignment,
    Key.SUBMIT: prompts.confirm_submit,
}
KEY_OF_ZONE = {
    Zone.REQUISITION: Key.REQUISITION,
    Zone.ASSIGNMENT: Key.ASSIGNMENT,
    Zone.REPORT: Key.SUBMIT,
}


class Controls:
    def __init__(self, seat: Seat, roller: Roller) -> None:
        self.seat = seat
        self.roller = roller

    def press(self, key: Press, layout: Layout) -> None:
        seat = self.seat
        if seat.prompt:
            self._answer(seat.prompt, key)
        elif seat.view.action:
            self.roller.press(key, seat.view.action)
        elif seat.holding:
            self._aim(seat.holding, key, layout)
        else:
            self._browse(key, layout)

    def drop(self, source: Spot, target: Spot) -> None:
        """A card was dragged from one place to another."""
        seat = self.seat
        seat.holding = None
        match source.zone, target.zone:
            case _, Zone.SLOT if source in MARKET:
                self._take(source)
            case Zone.ACTION, Zone.SLOT:
                self._play(ACTIONS[source.place], target.place)
            case Zone.SLOT, Zone.SLOT if seat.allows(
                "attach", source=source.place, slot=target.place
            ):
                prompts.confirm_attach(seat, target.place, source.place)
            case Zone.SLOT, Zone.ACTION:
                self._play(ACTIONS[target.place], source.place)
            case Zone.SLOT, Zone.KPI:
                self._play(Key.HAND_OVER, source.place)
            case Zone.SLOT, Zone.DISCARD:
                self._play(Key.RELEASE, source.place)

    def _browse(self, key: Press, layout: Layout) -> None:
        seat = self.seat
        if isinstance(key, int):
            if 1 <= key <= SLOTS:
                seat.move_to(Spot(Zone.SLOT, key - 1))
        elif key in ARROWS:
            seat.move_to(layout.neighbour(seat.cursor, key))
        elif key is Key.NEXT:
            seat.move_to(
                self._next_of([Spot(Zone.SLOT, n) for n in range(SLOTS) if seat.slot(n)], 1)
            )
        elif key in (Key.ENTER, Key.READ_ON):
            self._use(seat.cursor, layout)
        elif key in ON_A_SLOT:
            self._pick_up(key)
        elif key is Key.ATTACH:
            self._attach()
        elif key is Key.TAKE:
            self._reach_for_a_card()
        elif key in (Key.AGAIN, Key.PERSIST):
            self.roller.persisting = key is Key.PERSIST
            self.roller.again()
        elif key in _SHEETS:
            _SHEETS[key](seat)
        elif key is Key.STAKE:
            seat.complain(seat.say("refusals.stake_on_link"))

    def _use(self, spot: Spot, layout: Layout) -> None:
        card = self.seat.at_cursor()
        if spot in MARKET:
            self._take(spot)
        elif spot.zone is Zone.ACTION:
            self._pick_up(ACTIONS[spot.place])
        elif spot.zone in KEY_OF_ZONE:
            self._browse(KEY_OF_ZONE[spot.zone], layout)
        elif isinstance(card, LooseView):
            self._attach()
        elif isinstance(card, CaseView):
            self._offer_everything(spot.place, card)
        elif spot.zone is Zone.SLOT:
            self._reach_for_a_card()

    def _reach_for_a_card(self) -> None:
        seat = self.seat
        seat.holding = Holding("take")
        if seat.cursor not in (targets := seat.targets()) and targets:
            seat.move_to(targets[0])

    def _take(self, spot: Spot) -> None:
        seat, before = self.seat, self.seat.view.slots
        if seat.send(**taking(spot)) is not None:
            filled = next(n for n, card in enumerate(seat.view.slots) if card and not before[n])
            seat.move_to(Spot(Zone.SLOT, filled))
            seat.departure = None

    def _pick_up(self, key: Key) -> None:
        """Play a card on whoever is under the cursor, or hold it until the player says on whom."""
        seat = self.seat
        card = seat.at_cursor()
        people = [n for n, case in enumerate(seat.view.slots) if isinstance(case, CaseView)]
        if isinstance(card, CaseView) or (card and key is Key.RELEASE):
            self._play(key, seat.cursor.place)
        elif len(people) == 1 and key is not Key.RELEASE:
            self._play(key, people[0])
        elif seat.offers(key):
            self._hold(Holding(key))
        else:
            seat.allows(key, slot=people[0] if people else 0)

    def _hold(self, holding: Holding) -> None:
        seat = self.seat
        seat.holding = holding
        targets, source = seat.targets(), holding.source
        owners = [
            t for t in targets if source is not None and prompts.is_own_find(seat, source, t.place)
        ]
        wanting = [t for t in targets if source is not None and seat.case(t.place).missing]
        seat.move_to((owners or wanting or targets)[0])

    def _play(self, key: Key, slot: int) -> None:
        seat = self.seat
        if seat.slot(slot):
            seat.move_to(Spot(Zone.SLOT, slot))
        if key is Key.RELEASE:
            prompts.confirm_release(seat, slot)
        elif key is Key.HAND_OVER:
            prompts.confirm_hand_over(seat, slot)
        elif len(offers := seat.offers(key, slot=slot)) > 1:
            options = [prompts.option(seat, offer, self.roller.prepare) for offer in offers]
            prompts.ask(
                seat, seat.say("terms.action.stitch"), [], options, seat.case(slot).citizen.id
            )
        else:
            self.roller.prepare(key, **(offers[0].args if offers else {"slot": slot}))

    def _attach(self) -> None:
        seat = self.seat
        card, here = seat.at_cursor(), seat.cursor.place
        loose = [n for n, other in enumerate(seat.view.slots) if isinstance(other, LooseView)]
        people = [n for n, other in enumerate(seat.view.slots) if isinstance(other, CaseView)]
        source = here if isinstance(card, LooseView) else next(iter(loose), -1)
        if isinstance(card, CaseView):
            if seat.allows("attach", source=source, slot=here):
                prompts.confirm_attach(seat, here)
        elif len(offers := seat.offers("attach", source=source)) > 1:
            self._hold(Holding("attach", source))
        elif offers:
            self._land(Holding("attach", source), Spot(Zone.SLOT, offers[0].args["slot"]))
        else:
            seat.allows("attach", source=source, slot=next(iter(people), -1))

    def _offer_everything(self, slot: int, case: CaseView) -> None:
        """Enter on a citizen lists what can be done with them."""
        seat = self.seat
        options = [
            Option(seat.say(f"prompts.citizen.{key}"), partial(self._play, key, slot), key=key)
            for key in (Key.HAND_OVER, Key.STITCH, Key.SEARCH, Key.LINK, Key.CONFESS, Key.RELEASE)
            if seat.offers(key, slot=slot)
        ]
        if seat.offers("attach", slot=slot):
            options.insert(
                0, Option(seat.say("prompts.citizen.attach"), self._attach, key=Key.ATTACH)
            )
        prompts.ask(seat, case.citizen.name, [], options, case.citizen.id)

    def _aim(self, holding: Holding, key: Press, layout: Layout) -> None:
        seat = self.seat
        places = MARKET if holding.verb == "take" else [Spot(Zone.SLOT, n) for n in range(SLOTS)]
        if isinstance(key, int) and 1 <= key <= len(places):
            self._land(holding, places[key - 1])
        elif key in (*ARROWS, Key.NEXT):
            seat.move_to(self._next_of(seat.targets(), -1 if key in (Key.LEFT, Key.UP) else 1))
        elif key in (Key.ENTER, Key.READ_ON, holding.verb) and seat.cursor in places:
            self._land(holding, seat.cursor)
        else:
            seat.holding = None
            if key is not Key.BACK:
                self._browse(key, layout)

    def _land(self, holding: Holding, spot: Spot) -> None:
        seat = self.seat
        # While a card is held, the bottom line asks about whoever is under the cursor.
        asked, seat.holding = seat.holding and spot == seat.cursor, None
        if holding.verb == "take":
            self._take(spot)
        elif holding.source is None:
            self._play(Key(holding.verb), spot.place)
        elif asked and prompts.is_own_find(seat, holding.source, spot.place):
            seat.send("attach", source=holding.source, slot=spot.place)
        else:
            seat.move_to(spot)
            self.drop(Spot(Zone.SLOT, holding.source), spot)

    def _next_of(self, spots: list[Spot], step: int) -> Spot:
        cursor = self.seat.cursor
        if cursor in spots:
            return spots[(spots.index(cursor) + step) % len(spots)]
        return next(iter(spots), cursor)

    def _answer(self, prompt: Prompt, key: Press) -> None:
        count = len(prompt.options)
        if key in (*ARROWS, Key.NEXT):
            step = -1 if key in (Key.UP, Key.LEFT) else 1
            prompt.chosen = (
                min(step, 0) if prompt.chosen is None else prompt.chosen + step
            ) % count
            return
        if key in (Key.ENTER, Key.READ_ON) and prompt.chosen is not None:
            chosen = prompt.chosen
        elif key is Key.BACK:
            chosen = count - 1
        elif isinstance(key, int) and 1 <= key <= count:
            chosen = key - 1
        elif key in (shortcuts := [option.key for option in prompt.options]):
            chosen = shortcuts.index(key)
        else:
            self.seat.complain(self.seat.say("advice.answer_first"))
            return
        was_deciding = bool(self.seat.view.action and self.seat.view.action.decision)
        self.seat.prompt = None
        prompt.options[chosen].choose()
        if was_deciding:
            self.roller.lay_boosts()
