"""What using, playing and dropping cards comes to in moves and questions, between actions."""

from functools import partial
from typing import Any

from minterm.gameplay.desk.views import CaseView, LooseView
from minterm.ui.shared.desk import april, confronting, prompts
from minterm.ui.shared.desk.advice import advice
from minterm.ui.shared.desk.model import DeskModel, Holding, Lookup, Miss, Notice, Option
from minterm.ui.shared.desk.roller import Roller
from minterm.ui.shared.desk.spots import ACTIONS, EVERY_SLOT, MARKET, Spot, Zone
from minterm.ui.shared.keys import Key

# A card from a slot that is dropped on one of these has that played on it.
_PLAYED_BY = {Spot(Zone.ACTION, place): key for place, key in enumerate(ACTIONS)}
_PLAYED_BY |= {Spot(Zone.KPI): Key.HAND_OVER, Spot(Zone.DISCARD): Key.RELEASE}
_OPTIONS = (Key.CONFRONT, Key.HAND_OVER, Key.STITCH, Key.SEARCH, Key.LINK, Key.CONFESS, Key.RELEASE)


class Controls:
    """A key that is played on a slot is named for its verb."""

    def __init__(self, model: DeskModel, roller: Roller) -> None:
        self.model = model
        self.roller = roller

    def targets(self) -> list[Spot]:
        """Where the card that is being held may go."""
        model = self.model
        if model.holding is None:
            return []
        verb, source = model.holding
        if verb == "take":
            return [spot for spot in MARKET if not model.game.why_not(**_taking(spot))]
        return self._slots_for(verb) if source is None else self._slots_for(verb, source=source)

    def drop_targets(self, source: Spot) -> list[Spot]:
        """Where a card that is being dragged may go."""
        model = self.model
        if source in MARKET:
            return [
                slot
                for slot in EVERY_SLOT
                if not model.game.why_not(**_taking(source), slot=slot.place)
            ]
        if source.zone is Zone.ACTION:
            return self._slots_for(ACTIONS[source.place])
        played = [spot for spot, key in _PLAYED_BY.items() if model.offers(key, slot=source.place)]
        return self._slots_for("attach", source=source.place) + played

    def drop(self, source: Spot, target: Spot) -> None:
        model = self.model
        model.holding = None
        match source.zone, target.zone:
            case _, Zone.SLOT if source in MARKET:
                self._take(source, target.place)
            case Zone.ACTION, Zone.SLOT:
                self._play(ACTIONS[source.place], target.place)
            case Zone.SLOT, Zone.SLOT:
                if model.allows("attach", source=source.place, slot=target.place):
                    prompts.confirm_attach(model, target.place, source.place)
            case Zone.SLOT, _ if target in _PLAYED_BY:
                self._play(_PLAYED_BY[target], source.place)

    def use(self) -> None:
        """Put the held card down at the cursor, or else do the usual thing with what is there."""
        model = self.model
        spot, card = model.cursor, model.at_cursor()
        if model.holding:
            self._put_down(model.holding, spot)
        elif spot in MARKET:
            self._take(spot)
        elif spot.zone is Zone.ACTION:
            self.pick_up(ACTIONS[spot.place])
        elif isinstance(card, LooseView):
            self.attach()
        elif model.miss is Miss.PLAIN:
            self.roller.repeat()
        elif isinstance(card, CaseView):
            self._offer_everything(spot.place, card)
        elif spot.zone is Zone.SLOT:
            self.reach_for_a_card()

    def pick(self, number: int) -> None:
        """Go to a slot, or put the held card there. After `take`, it counts along the market."""
        holding = self.model.holding
        spot = (MARKET if holding and holding.verb == "take" else EVERY_SLOT)[number - 1]
        if holding:
            self._put_down(holding, spot)
        else:
            self.model.move_to(spot)

    def step(self, step: int) -> None:
        """To the next target of the held card, or else the next slot that is in use."""
        model = self.model
        spots = self.targets() if model.holding else [s for s in EVERY_SLOT if model.slot(s.place)]
        if model.cursor in spots:
            model.move_to(spots[(spots.index(model.cursor) + step) % len(spots)])
        elif spots:
            model.move_to(spots[0])

    def _slots_for(self, verb: str, **args: int) -> list[Spot]:
        offers = self.model.offers(verb, **args)
        return list(dict.fromkeys(Spot(Zone.SLOT, offer.args["slot"]) for offer in offers))

    def reach_for_a_card(self) -> None:
        model = self.model
        model.holding = Holding("take")
        if not (targets := self.targets()):
            model.holding = None
            model.allows(**_taking(MARKET[0]))
        elif model.cursor not in targets:
            model.move_to(targets[0])

    def _take(self, spot: Spot, slot: int | None = None) -> None:
        model, before = self.model, self.model.view.slots
        if model.send(**_taking(spot), slot=slot) is not None:
            filled = next(n for n, card in enumerate(model.view.slots) if card and not before[n])
            model.move_to(Spot(Zone.SLOT, filled))
            model.departure = None

    def call_the_docket(self) -> None:
        """Seat everybody who is waiting in a case, and lay out the first one's statement."""
        model, first = self.model, None
        if not (model.view.citizens or model.view.citizen_deck):
            model.complain(model.say("case.docket.all_here"))
            return
        with model.hearing_many():
            while model.offers("take_citizen") and not model.view.over:
                self._take(MARKET[0] if model.view.citizens else Spot(Zone.CITIZEN_DECK))
                first = first or model.cursor
                if model.view.slots.count(None) <= 1:  # a search needs the last
                    break
        if first is None:
            model.allows(**_taking(MARKET[0]))
            return
        model.move_to(first)
        model.newcomer, model.is_reading = None, True
        if model.notices:  # they would stand in the place of the advice
            model.notices.append(Notice(advice(model)))

    def pick_up(self, key: Key) -> None:
        """Play a card on whoever is under the cursor, or hold it until the player says on whom."""
        model = self.model
        card = model.at_cursor()
        people = [n for n, case in enumerate(model.view.slots) if isinstance(case, CaseView)]
        if isinstance(card, CaseView) or (card and key is Key.RELEASE):
            self._play(key, model.cursor.place)
        elif len(people) == 1 and key is not Key.RELEASE:
            self._play(key, people[0])
        elif model.offers(key):
            self._hold(Holding(key))
        else:
            model.allows(key, slot=people[0] if people else 0)

    def confront(self) -> None:
        """Whoever is under the cursor, or else somebody for whom a version is waiting."""
        model, waiting = self.model, self._slots_for(Key.CONFRONT)
        if model.cursor in waiting or len(waiting) == 1:
            self._play(
                Key.CONFRONT, (model.cursor if model.cursor in waiting else waiting[0]).place
            )
        elif waiting:
            self._hold(Holding(Key.CONFRONT))
        else:
            model.complain(model.say("advice.nothing_to_put"))

    def carry_out(self, citizen: str, version: str | None = None, verb: str = "") -> None:
        """An `Errand` from the notebook or the register, which have asked already about any
        warrant that must be bought."""
        model = self.model
        if verb:
            model.send(verb, **({"version": version} if version else {"citizen": citizen}))
            return
        if version is None and not model.view.warrants:
            model.send("buy_warrant")
        if version is None and model.send("send_for", citizen=citizen) is None:
            return
        if (slot := model.slot_of(citizen)) is not None:
            model.move_to(Spot(Zone.SLOT, slot))
            model.departure = None
            if version:
                confronting.confront(model, slot, version)

    def latest_heard(self) -> Lookup:
        """The details of the statement on the table, of the news, or of the card at the cursor."""
        model, card = self.model, self.model.at_cursor()
        if case := model.testifying:
            return Lookup("details", case.citizen.id)
        heard = [detail for notice in model.notices for detail in notice.details]
        heard += (d for speaker in model.speech.items() for d in model.marked_in(*speaker))
        if isinstance(card, LooseView):
            heard += model.marked_in(card.material.owner, card.material.text)
        if heard:
            return Lookup("details", heard[0].id)
        return Lookup("details", card.citizen.id if isinstance(card, CaseView) else None)

    def _hold(self, holding: Holding) -> None:
        model = self.model
        model.holding = holding
        targets, source = self.targets(), holding.source
        owners = [
            t for t in targets if source is not None and prompts.is_own_find(model, source, t.place)
        ]
        wanting = [t for t in targets if source is not None and model.case(t.place).missing]
        model.move_to((owners or wanting or targets)[0])

    def _play(self, key: Key, slot: int) -> None:
        model = self.model
        if model.slot(slot):
            model.move_to(Spot(Zone.SLOT, slot))
        if key is Key.RELEASE:
            prompts.confirm_release(model, slot)
        elif key is Key.HAND_OVER:
            prompts.confirm_hand_over(model, slot)
        elif key is Key.CONFRONT:
            confronting.choose_a_version(model, slot)
        elif len(offers := model.offers(key, slot=slot)) > 1:
            options = [prompts.option(model, offer, self.roller.prepare) for offer in offers]
            prompts.ask(
                model, model.say("terms.action.stitch"), [], options, model.case(slot).citizen.id
            )
        else:
            self.roller.prepare(key, **(offers[0].args if offers else {"slot": slot}))

    def attach(self) -> None:
        model = self.model
        card, here = model.at_cursor(), model.cursor.place
        loose = [n for n, other in enumerate(model.view.slots) if isinstance(other, LooseView)]
        people = [n for n, other in enumerate(model.view.slots) if isinstance(other, CaseView)]
        source = here if isinstance(card, LooseView) else next(iter(loose), -1)
        if isinstance(card, CaseView):
            if model.allows("attach", source=source, slot=here):
                prompts.confirm_attach(model, here)
        elif len(offers := model.offers("attach", source=source)) > 1:
            self._hold(Holding("attach", source))
        elif offers:
            self._put_down(Holding("attach", source), Spot(Zone.SLOT, offers[0].args["slot"]))
        else:
            model.allows("attach", source=source, slot=next(iter(people), -1))

    def _offer_everything(self, slot: int, case: CaseView) -> None:
        """Enter on a citizen lists what can be done with them."""
        model = self.model
        options = [
            Option(model.say(f"prompts.citizen.{key}"), partial(self._play, key, slot), key=key)
            for key in _OPTIONS
            if model.offers(key, slot=slot)
        ]
        if model.offers("attach", slot=slot):
            options.insert(
                0, Option(model.say("prompts.citizen.attach"), self.attach, key=Key.ATTACH)
            )
        pin = partial(model.look_up, Lookup("details", case.citizen.id))
        options.append(Option(model.say("prompts.citizen.pin"), pin, key=Key.PIN))
        warn = partial(april.confirm_warn, model, case.citizen.id)
        options.append(Option(model.say("prompts.citizen.warn"), warn, key=Key.WARN))
        if pages := april.pages_to_burn(model, case.citizen.id):
            burn = partial(april.choose_a_page, model, pages)
            options.append(Option(model.say("prompts.citizen.burn"), burn, key=Key.BURN))
        prompts.ask(model, case.citizen.name, [], options, case.citizen.id)
        if model.prompt and model.miss is Miss.COSTLY:  # a held Enter goes no further
            model.prompt = model.prompt._replace(chosen=None)

    def _put_down(self, holding: Holding, spot: Spot) -> None:
        model = self.model
        # While a card is held, the bottom line asks about whoever is under the cursor.
        asked, model.holding = model.holding and spot == model.cursor, None
        if holding.verb == "take":
            self._take(spot)
        elif holding.source is None:
            self._play(Key(holding.verb), spot.place)
        elif asked and prompts.is_own_find(model, holding.source, spot.place):
            model.send("attach", source=holding.source, slot=spot.place)
        else:
            model.move_to(spot)
            self.drop(Spot(Zone.SLOT, holding.source), spot)


def _taking(spot: Spot) -> dict[str, Any]:
    """The verb and arguments that take the card at a place in the market."""
    people = spot.zone in (Zone.CITIZENS, Zone.CITIZEN_DECK)
    blind = spot.zone in (Zone.CITIZEN_DECK, Zone.MATERIAL_DECK)
    verb = "take_citizen" if people else "take_material"
    return {"verb": verb, "index": None if blind else spot.place}
