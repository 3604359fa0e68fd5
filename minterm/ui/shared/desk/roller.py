"""Sees an action from the card being played to the dice leaving the table, and repeats it."""

from functools import partial
from typing import Any, NamedTuple

from minterm.gameplay.desk.news import DeskNews, Hardened, Resolved, Said
from minterm.gameplay.desk.views import ActionView, CaseView, DeskView, DiceCard
from minterm.ui.keys import Key, Press
from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.desk import prompts
from minterm.ui.shared.desk.describe import needs_text
from minterm.ui.shared.desk.seat import Notice, Seat
from minterm.ui.shared.desk.spots import Spot, Zone

TUMBLE_FRAMES = 5
FRAME_SECONDS = 0.06
LINGER_SECONDS = 1.1
# A run of repeats waits for each new line to be read.
CHARACTERS_A_SECOND = 45

# A run of repeats goes on only while nothing but these, or harmless hardening, happens.
_UNEVENTFUL = Resolved | Said


def numbered(cards: tuple[DiceCard, ...], action: ActionView) -> list[tuple[int, DiceCard]]:
    """The cards that are for this action, in the order of their digits, with their indexes."""
    return [
        (n, card)
        for n, card in enumerate(cards)
        if action.action in card.actions or not card.actions
    ]


def takes_hours(seat: Seat, action: ActionView) -> bool:
    """Whether it is an honest roll, in a case of the Quarter."""
    return bool(seat.view.terms) and action.action != "confess" and action.needs.threshold is None


def ends_a_day(seat: Seat, action: ActionView) -> bool:
    if not (terms := seat.view.terms) or not takes_hours(seat, action):
        return False
    return terms.clock + terms.hours >= seat.say.figure("terms_day")


class LastAction(NamedTuple):
    verb: str
    citizen: str
    piece: int | None


class Roller:
    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.tumbling = 0
        # The table as it was just before finalizing, kept while the dice linger.
        self.landed: DeskView | None = None
        self.persisting = False
        self.last: LastAction | None = None
        self._set_aside: set[str] = set()

    @property
    def pause(self) -> float | None:
        """How long until `advance` is due, if anything is moving."""
        if self.tumbling or not self.landed:
            return FRAME_SECONDS if self.tumbling else None
        unread = sum(map(len, self.seat.speech.values())) if self.persisting else 0
        return LINGER_SECONDS + unread / CHARACTERS_A_SECOND

    def advance(self) -> None:
        if self.tumbling:
            self.tumbling -= 1
            if not self.tumbling:
                self._settle()
        elif self.landed:
            self.landed = None
            if self.persisting:
                self.seat.notices = []
                self.again()

    def skip(self) -> bool:
        """End whatever is moving. True if the key that did so should do nothing else."""
        busy, self.persisting, self.landed = bool(self.tumbling) or self.persisting, False, None
        if self.tumbling:
            self.tumbling = 1
            self.advance()
        return busy

    def prepare(self, verb: str, **args: Any) -> bool:
        if self.seat.send(verb, **args) is None:
            return False
        self.seat.cursor, self.seat.departure = Spot(Zone.SLOT, args["slot"]), None
        self.lay_boosts()
        return True

    def lay_boosts(self) -> None:
        """Boosts that cost nothing go down unasked, unless the player took them back last time."""
        for index, card in enumerate(self.seat.view.boosts):
            wanted = card.wear != "single" and card.id not in self._set_aside
            if wanted and not self.seat.game.why_not("boost", index=index):
                self.seat.send("boost", index=index)

    def again(self) -> None:
        if self.last is None:
            self._stop(self.seat.say("advice.nothing_to_repeat"))
            return
        verb, citizen, piece = self.last
        cases = enumerate(self.seat.view.slots)
        slots = [
            n for n, case in cases if isinstance(case, CaseView) and case.citizen.id == citizen
        ]
        if not slots:
            self._stop(self.seat.say("advice.gone", citizen=self.seat.edition.name(citizen)))
        elif self.prepare(verb, slot=slots[0], **self._piece_to_stitch(slots[0], piece)):
            self._roll_unless_asked()
        else:
            self.persisting = False

    def _piece_to_stitch(self, slot: int, last: int | None) -> dict[str, int]:
        """The same paper until it holds, and then the next that is loose."""
        if last is None:
            return {}
        loose = [offer.args["piece"] for offer in self.seat.offers("stitch", slot=slot)]
        return {"piece": loose[0] if loose and last not in loose else last}

    def confirm_confession(self, action: ActionView) -> None:
        """Every attempt is asked about, and this is the only way to its dice."""
        say, case = self.seat.say, self.seat.case(action.slot)
        name = case.citizen.name
        text = say("prompts.confess.text", count=case.pressure), needs_text(say, action.needs)
        self.seat.confirm(
            Confirmation(
                say("prompts.confess.title", citizen=name),
                text,
                say("offers.confess", citizen=name),
                self._roll,
                case.citizen.id,
                cancel=partial(self.seat.send, "step_back"),
            )
        )

    def press(self, key: Press, action: ActionView) -> None:
        seat = self.seat
        if key in (Key.AGAIN, Key.PERSIST):
            self.persisting = key is Key.PERSIST
            if action.stage == "rolled":
                self._finalize()
                if action.outcome == "failure" and key is Key.AGAIN:
                    self.landed = None
                    del seat.notices[0]  # that it failed would be stale beside the next result
                    self.again()
            else:
                self._roll_unless_asked()
        elif key in (Key.ENTER, Key.READ_ON):
            self._roll() if action.stage == "prepared" else self._finalize()
        elif key is Key.BACK:
            seat.send("step_back")
        elif isinstance(key, int) and action.stage == "prepared":
            suited = [index for index, _ in numbered(seat.view.boosts, action)]
            self._toggle_boost(suited[key - 1] if 0 < key <= len(suited) else -1, action)
        elif isinstance(key, int):
            self._play_result_card(key - 1)
        elif key is Key.STAKE:
            self._raise_stake(action)
        elif key in (Key.LEFT, Key.RIGHT) and action.stake and action.stage == "prepared":
            self._move_stake(action, 1 if key is Key.RIGHT else -1)
        elif key is not Key.OTHER:
            seat.complain(seat.say(f"refusals.stage_{action.stage}"))

    def _stop(self, reason: str) -> None:
        self.persisting = False
        self.seat.complain(reason)

    def _roll_unless_asked(self) -> None:
        action = self.seat.view.action
        assert action is not None
        if action.action == "confess" or action.decision:
            self.persisting = False
        else:
            self._roll()

    def _roll(self) -> None:
        if self.seat.send("roll") is not None:
            self.tumbling = TUMBLE_FRAMES

    def _settle(self) -> None:
        """Wait for the player only if a result card might be worth playing."""
        action = self.seat.view.action
        assert action is not None
        routine = action.outcome == "success" or (self.persisting and action.outcome == "failure")
        if routine or not self.seat.offers("result_card"):
            self._finalize()
        else:
            self.persisting = False

    def _finalize(self) -> None:
        self.landed = before = self.seat.view
        assert before.action is not None
        citizen = self.seat.case(before.action.slot).citizen.id
        self.last = LastAction(before.action.action, citizen, before.action.piece)
        events = self.seat.send("finalize") or ()
        self.persisting = self.persisting and not any(
            self._matters(e, before.action) for e in events
        )
        if self.persisting and ends_a_day(self.seat, before.action):
            self.persisting = False
            self.seat.notices.append(Notice(self.seat.say("case.day_nearly_gone"), "bad"))

    def _matters(self, event: DeskNews, action: ActionView) -> bool:
        if not isinstance(event, Hardened):
            return not isinstance(event, _UNEVENTFUL)
        # Resistance makes forgery harder, and at its limit failures start to cost suspicion.
        at_limit = event.resistance >= self.seat.say.figure("citizens_max_resistance")
        return at_limit or action.needs.threshold is not None

    def _toggle_boost(self, index: int, action: ActionView) -> None:
        laid = index in action.boosts
        if self.seat.send("unboost" if laid else "boost", index=index) is not None:
            card = self.seat.view.boosts[index].id
            self._set_aside = self._set_aside | {card} if laid else self._set_aside - {card}

    def _play_result_card(self, index: int) -> None:
        seat = self.seat
        offers = seat.offers("result_card", index=index)
        if not offers:
            seat.allows("result_card", index=index)
            return
        card = seat.view.result_cards[index]
        ways = {seat.game.label(offer): offer for offer in offers}  # a double has each way twice
        options = [prompts.option(seat, offer, self._change_result) for offer in ways.values()]
        if card.effect == "press_on":
            prompts.confirm(seat, card.name, [card.rule], options[0])
        elif len(options) == 1:
            options[0].choose()
        else:
            prompts.ask(seat, card.name, [card.rule], options)

    def _change_result(self, verb: str, **args: Any) -> None:
        self.seat.send(verb, **args)
        self.tumbling = TUMBLE_FRAMES if self.seat.view.action else 0

    def _raise_stake(self, action: ActionView) -> None:
        """One card, then two, then none."""
        if action.stake is None:
            pair, number, _ = action.suggested_stake or ((0, 0), 0, 0)
            self.seat.send("stake", pair=pair, number=number)
        else:
            self.seat.send("guard" if self.seat.offers("guard") else "unstake")

    def _move_stake(self, action: ActionView, step: int) -> None:
        assert action.stake is not None
        self.seat.send("unstake")
        covers = [dict(offer.args) for offer in self.seat.offers("stake")]
        now = covers.index({"pair": action.stake.pair, "number": action.stake.number})
        self.seat.send("stake", **covers[(now + step) % len(covers)])
        if action.stake.cards > 1:
            self.seat.send("guard")
