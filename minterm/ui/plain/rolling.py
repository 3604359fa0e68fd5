"""An action with dice: the citizen's question, what is needed, the roll, and a result card."""

from collections.abc import Callable
from functools import partial

from minterm.gameplay.desk.faces import pair_text
from minterm.gameplay.desk.views import ActionView, CaseView
from minterm.gameplay.game import Offer
from minterm.ui.plain.cards import dice_card
from minterm.ui.plain.desk_model import SpokenModel
from minterm.ui.plain.desk_numbers import FOR_GOOD, NUMBERS
from minterm.ui.plain.options import Listing, Option
from minterm.ui.plain.reading import sentences
from minterm.ui.shared.desk import prompts
from minterm.ui.shared.desk.describe import needs_text
from minterm.ui.shared.desk.roller import Roller, numbered


class Rolling:
    def __init__(self, model: SpokenModel) -> None:
        self.model = model
        self.say = model.say
        self.talk = model.talk
        self.roller = Roller(model)

    def take_turn(self, action: ActionView, ask: Callable[[Listing], bool]) -> None:
        back = self.say("offers.step_back")
        if action.decision and action.stage == "decision":
            prompts.decision(self.model, action.slot, action.decision)
            if not ask(Listing("", self._answers(), back)):
                self.model.send("step_back")
            self.roller.lay_boosts()
        elif action.stage == "prepared" and action.action == "confess":
            self.roller.confirm_confession(action)
        elif action.stage == "prepared":
            if not ask(Listing(self._needs(action), self._before_the_roll(action), back, "roll")):
                self.model.send("step_back")
        else:
            self.talk.lists.step_away()  # the dice may fall the same way twice
            options, kept = self._after_the_roll(action), [NUMBERS["persist"], *FOR_GOOD]
            ask(Listing(self._shown(action), options, place="dice", kept=kept))
        self.roller.finish()

    def _answers(self) -> list[Option]:
        """The sheet has one for each of these that is on offer, and then stepping back."""
        verbs = [verb for verb in ("go_on", "accept_deal", "release") if self.model.offers(verb)]
        answers = zip(verbs, self.model.read_sheet(), strict=False)
        return [option._replace(number=NUMBERS[verb]) for verb, option in answers]

    def repeats(self, slot: int, case: CaseView) -> list[Option]:
        """Each attempt at a confession is a choice of its own, so there is no run of them."""
        last = self.roller.last
        if not last or last.citizen != case.citizen.id:
            return []
        piece = {} if last.piece is None else {"piece": last.piece}
        if not self.model.offers(last.verb, slot=slot, **piece):
            return []
        label, once = self.say(f"plain.roll.again.{last.verb}"), partial(self.repeat, False)
        if last.verb == "confess":
            return [Option(label, once, NUMBERS["confess_again"])]
        keep_on = Option(self.say("plain.roll.persist"), partial(self.repeat, True))
        return [Option(label, once, NUMBERS["again"]), keep_on._replace(number=NUMBERS["keep_on"])]

    def repeat(self, keep_going: bool) -> None:
        self.roller.repeat(keep_going)
        self.roller.finish()

    def _needs(self, action: ActionView) -> str:
        say, model, needs, stake = self.say, self.model, action.needs, action.stake
        case = model.case(action.slot)
        laid = model.edition.words.series(model.view.boosts[index].name for index in action.boosts)
        name = model.short_name(case.citizen.id)
        warning = say("advice.stubborn") if case.stubborn else ""
        parts = [sentences(say(f"events.prepared.{action.action}", citizen=name), warning)]
        parts.append(needs_text(say, needs))
        if needs.negative:
            parts.append(say("table.roll.negative", pair=pair_text(needs.negative)))
        if laid:
            parts.append(say("plain.roll.laid", cards=laid))
        if stake:
            pair = pair_text(stake.pair)
            parts.append(say("table.roll.stake", count=stake.cards, number=stake.number, pair=pair))
        if action.action == "link" and case.links_exhausted:
            parts.append(say("events.no_contacts", citizen=name))
        return "\n".join(map(sentences, parts))

    def _shown(self, action: ActionView) -> str:
        assert action.dice is not None
        say = self.say
        outcome = say(f"table.outcome.{action.action}.{action.outcome}")
        shown = say("plain.roll.shown", dice=pair_text(action.dice), outcome=outcome)
        return sentences(shown, needs_text(say, action.needs))

    def _before_the_roll(self, action: ActionView) -> list[Option]:
        say, model, roller = self.say, self.model, self.roller
        options = [Option(say("offers.roll"), roller.roll_or_accept, NUMBERS["roll"])]
        persist = partial(roller.repeat, keep_going=True)
        options.append(Option(say("plain.roll.persist"), persist, NUMBERS["persist"]))
        boosts = [
            Option(
                sentences(model.game.label(offer), dice_card(say, card)),
                partial(roller.toggle_boost, index),
                index + 1,
            )
            for index, card in numbered(model.view.boosts, action)
            for offer in model.offers("boost", index=index) + model.offers("unboost", index=index)
        ]
        for name, some in (("boosts", boosts), ("stake", self._offered("stake"))):
            if some:
                opening = self.talk.opening(say(f"plain.roll.{name}"), "", some)
                options.append(opening._replace(number=NUMBERS[name]))
        return options + self._offered("guard") + self._offered("unstake")

    def _offered(self, verb: str) -> list[Option]:
        model, number = self.model, 0 if verb == "stake" else NUMBERS[verb]
        return [
            Option(model.game.label(offer), partial(model.send, verb, **offer.args), number)
            for offer in model.offers(verb)
        ]

    def _after_the_roll(self, action: ActionView) -> list[Option]:
        say, model = self.say, self.model
        options = [Option(say("offers.finalize"), self.roller.roll_or_accept, NUMBERS["roll"])]
        if action.outcome == "failure" and action.action != "confess":
            persist = partial(self.roller.repeat, keep_going=True)
            options.append(
                Option(say("plain.roll.accept_and_persist"), persist, NUMBERS["persist"])
            )
        # Two of a kind are one choice. Their numbers are given as they are first heard, from 3.
        held = {card.id: (index, card) for index, card in enumerate(model.view.result_cards)}
        for index, card in held.values():
            if offers := model.offers("result_card", index=index):
                label = say("plain.roll.play", card=card.name, rule=card.rule)
                way = self._ways(label, offers, action)
                if card.effect == "press_on":
                    move = prompts.option(model, offers[0])._replace(choose=way.choose)
                    asking = partial(prompts.confirm, model, card.name, [card.rule], move)
                    way = Option(label, asking, NUMBERS["press_on"])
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
        self.model.send(offer.verb, **offer.args)
        if self.model.view.action:
            self.roller.roll_or_accept()
