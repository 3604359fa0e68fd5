"""An action with dice: the citizen's question, what is needed, the roll, and a result card."""

from functools import partial

from minterm.gameplay.desk.faces import pair_text
from minterm.gameplay.desk.views import ActionView, CaseView
from minterm.gameplay.game import Offer
from minterm.ui.keys import Key
from minterm.ui.plain.cards import dice_card
from minterm.ui.plain.dialogue import Option
from minterm.ui.plain.reading import sentences
from minterm.ui.plain.seat import SpokenSeat
from minterm.ui.shared.desk import prompts
from minterm.ui.shared.desk.describe import needs_text
from minterm.ui.shared.desk.roller import Roller, numbered


class Rolling:
    def __init__(self, seat: SpokenSeat) -> None:
        self.seat = seat
        self.say = seat.say
        self.talk = seat.talk
        self.roller = Roller(seat)

    def take_turn(self, action: ActionView) -> None:
        if action.decision and action.stage == "decision":
            prompts.decision(self.seat, action.slot, action.decision)
            self.seat.answer_sheets()
            self.roller.lay_boosts()
        elif action.stage == "prepared" and action.action == "confess":
            self.roller.confirm_confession(action)
        elif action.stage == "prepared":
            self.talk.offer(self._needs(action), self._before_the_roll(action))
        else:
            self.talk.offer(self._shown(action), self._after_the_roll(action))
        self._settle()

    def repeats(self, slot: int, case: CaseView) -> list[Option]:
        """Each attempt at a confession is a decision of its own, and so is never repeated."""
        last = self.roller.last
        if not last or last.citizen != case.citizen.id or last.verb == "confess":
            return []
        piece = {} if last.piece is None else {"piece": last.piece}
        if not self.seat.offers(last.verb, slot=slot, **piece):
            return []
        return [
            Option(self.say(f"plain.roll.again.{last.verb}"), partial(self._again, False)),
            Option(self.say("plain.roll.persist"), partial(self._again, True)),
        ]

    def _again(self, persisting: bool) -> None:
        self.roller.persisting = persisting
        self.roller.again()
        self._settle()

    def _settle(self) -> None:
        """Nothing tumbles here, so whatever the screen would wait for happens at once."""
        while self.roller.pause is not None:
            self.roller.advance()

    def _needs(self, action: ActionView) -> str:
        say, seat, needs, stake = self.say, self.seat, action.needs, action.stake
        case = seat.case(action.slot)
        is_stubborn = case.citizen.resistance >= say.figure("citizens_max_resistance")
        laid = seat.edition.words.series(seat.view.boosts[index].name for index in action.boosts)
        parts = [say(f"events.prepared.{action.action}", citizen=case.citizen.name)]
        parts.append(needs_text(say, needs))
        if needs.negative:
            parts.append(say("table.roll.negative", pair=pair_text(needs.negative)))
        if laid:
            parts.append(say("plain.roll.laid", cards=laid))
        if stake:
            pair = pair_text(stake.pair)
            parts.append(say("table.roll.stake", count=stake.cards, number=stake.number, pair=pair))
        if is_stubborn:
            parts.append(say("advice.stubborn"))
        if action.action == "link" and case.links_exhausted:
            parts.append(say("events.no_contacts", citizen=case.citizen.name))
        return sentences(*parts)

    def _shown(self, action: ActionView) -> str:
        assert action.dice is not None
        say = self.say
        outcome = say(f"table.outcome.{action.action}.{action.outcome}")
        shown = say("plain.roll.shown", dice=pair_text(action.dice), outcome=outcome)
        return sentences(shown, needs_text(say, action.needs))

    def _before_the_roll(self, action: ActionView) -> list[Option]:
        say, seat, press = self.say, self.seat, partial(self.roller.press, action=action)
        options = [Option(say("offers.roll"), partial(press, Key.ENTER))]
        options.append(Option(say("plain.roll.persist"), partial(press, Key.PERSIST)))
        boosts = [
            Option(
                sentences(seat.game.label(offer), dice_card(say, card)),
                partial(press, digit),
            )
            for digit, (index, card) in enumerate(numbered(seat.view.boosts, action), 1)
            for offer in seat.offers("boost", index=index) + seat.offers("unboost", index=index)
        ]
        for name, some in (("boosts", boosts), ("stake", self._offered("stake"))):
            if some:
                options.append(self.talk.opening(say(f"plain.roll.{name}"), "", some))
        return options + self._offered("guard", "unstake", "step_back")

    def _offered(self, *verbs: str) -> list[Option]:
        seat = self.seat
        return [
            Option(seat.game.label(offer), partial(seat.send, verb, **offer.args))
            for verb in verbs
            for offer in seat.offers(verb)
        ]

    def _after_the_roll(self, action: ActionView) -> list[Option]:
        say, seat = self.say, self.seat
        options = [Option(say("offers.finalize"), partial(self.roller.press, Key.ENTER, action))]
        if action.outcome == "failure" and action.action != "confess":
            persist = partial(self.roller.press, Key.PERSIST, action)
            options.append(Option(say("plain.roll.accept_and_persist"), persist))
        for index, card in enumerate(seat.view.result_cards):
            if offers := seat.offers("result_card", index=index):
                label = say("plain.roll.play", card=card.name, rule=card.rule)
                way = self._ways(label, offers, action)
                if card.effect == "press_on":
                    move = prompts.option(seat, offers[0])._replace(choose=way.choose)
                    asking = partial(prompts.confirm, seat, card.name, [card.rule], move)
                    way = Option(label, asking)
                options.append(way)
        return options

    def _ways(self, label: str, offers: list[Offer], action: ActionView) -> Option:
        """Which die, and then which face, as far as the card leaves a choice."""
        assert action.dice is not None
        say, opening = self.say, self.talk.opening
        if len(offers) == 1:
            return Option(label, partial(self._play, offers[0]))
        dice = {}  # by what it shows, since a double has each way twice
        for die, shown in enumerate(action.dice):
            ways = [offer for offer in offers if offer.args.get("die") == die]
            name = say("plain.roll.die", shown=shown)
            if len(ways) == 1:
                dice[shown] = Option(name, partial(self._play, ways[0]))
            elif ways:
                faces = [
                    Option(say("plain.roll.face", **way.args), partial(self._play, way))
                    for way in ways
                ]
                dice[shown] = opening(name, say("plain.roll.which_face"), faces)
        return opening(label, say("plain.roll.which_die"), list(dice.values()))

    def _play(self, offer: Offer) -> None:
        self.seat.send(offer.verb, **offer.args)
        if action := self.seat.view.action:
            self.roller.press(Key.ENTER, action)
