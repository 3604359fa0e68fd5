"""Sees an action from the card being played to the dice leaving the table, and repeats it."""

from functools import partial
from typing import Any, NamedTuple

from minterm.gameplay.desk.news import DeskNews, Hardened, Resolved, Said
from minterm.gameplay.desk.views import ActionView, CaseView, DeskView, DiceCard
from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.desk import foresight, prompts
from minterm.ui.shared.desk.case_terms import joined
from minterm.ui.shared.desk.describe import needs_text
from minterm.ui.shared.desk.model import DeskModel, Miss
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


class LastAction(NamedTuple):
    verb: str
    citizen: str
    piece: int | None


class Roller:
    def __init__(self, model: DeskModel) -> None:
        self.model = model
        self.tumbling = 0
        # The table as it was just before finalizing, kept while the dice linger.
        self.landed: DeskView | None = None
        self.is_repeating = False
        self.last: LastAction | None = None
        self._set_aside: set[str] = set()
        # The terms on which the player has agreed to press each person.
        self._agreed: dict[str, str] = {}

    @property
    def pause(self) -> float | None:
        """How long until `advance` is due, if anything is moving."""
        if self.tumbling or not self.landed:
            return FRAME_SECONDS if self.tumbling else None
        unread = sum(map(len, self.model.speech.values())) if self.is_repeating else 0
        return LINGER_SECONDS + unread / CHARACTERS_A_SECOND

    def advance(self) -> None:
        if self.tumbling:
            self.tumbling -= 1
            if not self.tumbling:
                self._settle()
        elif self.landed:
            self.landed = None
            if self.is_repeating:
                self.model.notices = []
                self._again()

    def finish(self) -> None:
        """Do at once all that would have been waited for."""
        while self.pause is not None:
            self.advance()

    def hurry(self) -> bool:
        """Go straight to the end of the run. False if there was none, nor any result to keep in
        sight, so that the key may start one."""
        if not (self.tumbling or self.is_repeating):
            return self.landed is not None and self.model.miss is not Miss.PLAIN
        self.is_repeating = True
        while self.tumbling or (self.is_repeating and self.landed):
            self.advance()
        return True

    @property
    def has_just_finished(self) -> bool:
        """Whether the news is of a success that leaves nothing to repeat."""
        model, last = self.model, self.last
        if last is None or model.view.action or all(n.tone != "good" for n in model.notices):
            return False
        return not model.offers(last.verb, slot=model.slot_of(last.citizen))

    def skip(self) -> bool:
        """End whatever is moving. True if that cut short a roll or a run of them."""
        busy, self.is_repeating, self.landed = bool(self.tumbling) or self.is_repeating, False, None
        if self.tumbling:
            self.tumbling = 1
            self.advance()
        return busy

    def prepare(self, verb: str, **args: Any) -> bool:
        if self.model.send(verb, **args) is None:
            return False
        self.model.cursor, self.model.departure = Spot(Zone.SLOT, args["slot"]), None
        self.lay_boosts()
        return True

    def lay_boosts(self) -> None:
        """Boosts that cost nothing go down unasked, unless the player took them back last time."""
        for index, card in enumerate(self.model.view.boosts):
            wanted = card.wear != "single" and card.id not in self._set_aside
            if wanted and not self.model.game.why_not("boost", index=index):
                self.model.send("boost", index=index)

    def _again(self) -> None:
        if self.last is None:
            self._stop(self.model.say("advice.nothing_to_repeat"))
            return
        verb, citizen, piece = self.last
        if (slot := self.model.slot_of(citizen)) is None:
            self._stop(self.model.say("advice.gone", citizen=self.model.edition.name(citizen)))
        elif not self.prepare(verb, slot=slot, **self._piece_to_stitch(slot, piece)):
            self.is_repeating = False
        elif self.is_repeating and self.model.case(slot).stubborn:
            self.is_repeating = False  # failures now cost, so the warning is shown before the dice
        else:
            self._roll_unless_asked()

    def _piece_to_stitch(self, slot: int, last: int | None) -> dict[str, int]:
        """The same paper until it holds, and then the next that is loose."""
        if last is None:
            return {}
        loose = [offer.args["piece"] for offer in self.model.offers("stitch", slot=slot)]
        return {"piece": loose[0] if loose and last not in loose else last}

    def confirm_confession(self, action: ActionView) -> None:
        """The only way to a confession's dice, until the player has agreed to these terms."""
        say, case = self.model.say, self.model.case(action.slot)
        name, terms = case.citizen.name, self._terms_of_pressing(action)

        def agree() -> None:
            self._agreed[case.citizen.id] = terms
            self._roll()

        attempts = say("prompts.confess.text", count=case.pressure)
        self.model.confirm(
            Confirmation(
                say("prompts.confess.title", citizen=name),
                (joined(attempts, say("prompts.confess.death")), terms),
                say("offers.confess", citizen=name),
                agree,
                case.citizen.id,
                cancel=partial(self.model.send, "step_back"),
            )
        )

    def _terms_of_pressing(self, action: ActionView) -> str:
        model, slot = self.model, action.slot
        miss, signs = model.game.foresee("press", slot), model.game.foresee("sign", slot)
        risks = prompts.risks_of_jailing(model, model.case(slot), signs)
        needs = model.say("prompts.confess.needs", needs=needs_text(model.say, action.needs))
        # An arrest comes first, where a small window cannot hide it.
        arrest = foresight.arrest_by_pressing(model, signs)
        return joined(arrest, needs, foresight.of_pressing(model, miss, signs), risks)

    def _needs_asking(self, action: ActionView) -> bool:
        """Each attempt at a confession takes a key of its own, so there is never a run of them."""
        if action.action != "confess":
            return False
        agreed = self._agreed.get(self.model.case(action.slot).citizen.id)
        return self.is_repeating or agreed != self._terms_of_pressing(action)

    def roll_or_accept(self) -> None:
        self._roll() if self._action.stage == "prepared" else self._finalize()

    def repeat(self, keep_going: bool = False) -> None:
        """Roll the action in progress, or else the last one: once, or until something matters."""
        action, self.is_repeating = self.model.view.action, keep_going
        if action is None:
            self._again()
        elif action.stage != "rolled":
            self._roll_unless_asked()
        else:
            self._finalize()
            has_fired = any(notice.source for notice in self.model.notices)
            if action.outcome == "failure" and not (keep_going or has_fired):
                self.landed = None
                del self.model.notices[:1]  # that it failed would be stale beside the next result
                self._again()

    @property
    def _action(self) -> ActionView:
        action = self.model.view.action
        assert action is not None
        return action

    def _stop(self, reason: str) -> None:
        self.is_repeating = False
        self.model.complain(reason)

    def _roll_unless_asked(self) -> None:
        action = self._action
        if action.decision or self._needs_asking(action):
            self.is_repeating = False
        else:
            self._roll()

    def _roll(self) -> None:
        if self.model.send("roll") is not None:
            self.tumbling = TUMBLE_FRAMES

    def _settle(self) -> None:
        """Wait for the player only if a result card might be worth playing."""
        action = self._action
        routine = action.outcome == "success" or (self.is_repeating and action.outcome == "failure")
        if routine or not self.model.offers("result_card"):
            self._finalize()
        else:
            self.is_repeating = False

    def _finalize(self) -> None:
        self.landed = before = self.model.view
        assert before.action is not None
        citizen = self.model.case(before.action.slot).citizen.id
        self.last = LastAction(before.action.action, citizen, before.action.piece)
        events = self.model.send("finalize") or ()
        is_eventful = any(self._matters(event, before.action) for event in events)
        self.is_repeating = self.is_repeating and not is_eventful
        if before.action.outcome != "success":
            is_plain = before.action.outcome == "failure" and before.action.action != "confess"
            self.model.miss = Miss.PLAIN if is_plain and not is_eventful else Miss.COSTLY

    def _matters(self, event: DeskNews, action: ActionView) -> bool:
        if not isinstance(event, Hardened):
            return not isinstance(event, _UNEVENTFUL)
        if not isinstance(case := self.model.slot(action.slot), CaseView):
            return True  # a keepsake or the opponent has taken them off the table
        # Resistance makes forgery harder, and at its limit failures start to cost suspicion.
        return case.stubborn or action.needs.threshold is not None

    def toggle_boost(self, index: int) -> None:
        laid = index in self._action.boosts
        if self.model.send("unboost" if laid else "boost", index=index) is not None:
            card = self.model.view.boosts[index].id
            self._set_aside = self._set_aside | {card} if laid else self._set_aside - {card}

    def play_result_card(self, index: int) -> None:
        model = self.model
        offers = model.offers("result_card", index=index)
        if not offers:
            model.allows("result_card", index=index)
            return
        card = model.view.result_cards[index]
        ways = {model.game.label(offer): offer for offer in offers}  # a double has each way twice
        options = [prompts.option(model, offer, self._change_result) for offer in ways.values()]
        if card.effect == "press_on":
            prompts.confirm(model, card.name, [card.rule], options[0])
        elif len(options) == 1:
            options[0].choose()
        else:
            prompts.ask(model, card.name, [card.rule], options)

    def _change_result(self, verb: str, **args: Any) -> None:
        self.model.send(verb, **args)
        self.tumbling = TUMBLE_FRAMES if self.model.view.action else 0

    def raise_stake(self) -> None:
        """One card, then two, then none."""
        action = self._action
        if action.stake is None:
            pair, number, _ = action.suggested_stake or ((0, 0), 0, 0)
            self.model.send("stake", pair=pair, number=number)
        else:
            self.model.send("guard" if self.model.offers("guard") else "unstake")

    def move_stake(self, step: int) -> None:
        """To the next number that it could cover, if there is a stake to move."""
        action = self._action
        if action.stake is None or action.stage != "prepared":
            return
        self.model.send("unstake")
        covers = [dict(offer.args) for offer in self.model.offers("stake")]
        now = covers.index({"pair": action.stake.pair, "number": action.stake.number})
        self.model.send("stake", **covers[(now + step) % len(covers)])
        if action.stake.cards > 1:
            self.model.send("guard")
