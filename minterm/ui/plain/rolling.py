"""An action with dice: the citizen's question, what is needed, the roll, and a result card."""

from collections.abc import Callable
from functools import partial

from minterm.gameplay.desk.faces import pair_text
from minterm.gameplay.desk.news import DeskNews, Hardened
from minterm.gameplay.desk.views import ActionView, CaseView
from minterm.gameplay.game import Offer
from minterm.ui.plain.cards import dice_card
from minterm.ui.plain.desk_model import SpokenModel
from minterm.ui.plain.desk_numbers import FOR_GOOD, NUMBERS
from minterm.ui.plain.options import Listing, Option, Words
from minterm.ui.plain.reading import sentences
from minterm.ui.shared.desk import prompts
from minterm.ui.shared.desk.describe import needs_text
from minterm.ui.shared.desk.model import Miss
from minterm.ui.shared.desk.roller import Roller, numbered


class _SpokenRoller(Roller):
    """Has the misses of a run told together, and notes what ended it."""

    model: SpokenModel
    why_stopped = ""

    def finish(self) -> None:
        self.model.is_persisting = self.is_repeating
        super().finish()
        self.model.is_persisting = False
        self.model.tell_misses()

    def _matters(self, event: DeskNews, action: ActionView) -> bool:
        if not super()._matters(event, action):
            return False
        say, case = self.model.say, self.model.slot(action.slot)
        if isinstance(event, Hardened) and isinstance(case, CaseView):
            self.why_stopped = say(f"plain.roll.stopped.{'limit' if case.stubborn else 'harder'}")
        else:
            self.why_stopped = say("plain.roll.stopped.news", news=sentences(event.text))
        return True


class Rolling:
    def __init__(self, model: SpokenModel) -> None:
        self.model = model
        self.say = model.say
        self.talk = model.talk
        self.roller = _SpokenRoller(model)
        self._laid: list[str] = []  # the boosts that were last told
        self._explained: set[str] = set()

    def take_turn(self, action: ActionView, ask: Callable[[Listing], bool]) -> None:
        back = self.say("offers.step_back")
        if action.decision and action.stage == "decision":
            prompts.decision(self.model, action.slot, action.decision)
            # A yes could as well be to the plea or the deal, so it is never taken for going on.
            answers = self._answers()
            listing = Listing("", answers, back, otherwise=lambda _: self._may_roll())
            if action.decision.kind == "deal":
                listing = listing._replace(by_label=self.talk.known.declining(answers[0]))
            if not ask(listing):
                self.model.send("step_back")
            self.roller.lay_boosts()
        elif action.stage == "prepared" and action.action == "confess":
            self.roller.confirm_confession(action)
        elif action.stage == "prepared":
            cue = self.say("plain.roll.cue", what=self.model.under_way(action))
            options = self._before_the_roll(action)
            if not ask(Listing(self._needs(action), options, back, "roll", cue=cue)):
                self.model.send("step_back")
        else:
            self.talk.lists.step_away()  # the dice may fall the same way twice
            options, cue = self._after_the_roll(action), self.say("plain.roll.cue_after")
            reserved = NUMBERS["persist"], *FOR_GOOD
            ask(Listing(self._shown(action), options, place="dice", reserved=reserved, cue=cue))
        self.roller.finish()

    def _may_roll(self) -> bool:
        """If the citizen's question is in the way, the player is told so."""
        action = self.model.view.action
        return not (action and action.stage == "decision") or self.model.allows("roll")

    def put_aside(self) -> None:
        """Nothing is spent on a roll until the dice are thrown, so it gives way to any order."""
        if (action := self.model.view.action) and action.stage == "prepared":
            self.model.send("step_back")

    def _answers(self) -> list[Option]:
        """The sheet has one for each of these that is on offer, and then stepping back."""
        verbs = [verb for verb in ("go_on", "accept_deal", "release") if self.model.offers(verb)]
        answers = zip(verbs, self.model.read_sheet(), strict=False)
        return [
            option._replace(number=NUMBERS[verb], verb="onward" if verb == "go_on" else "")
            for verb, option in answers
        ]

    def repeats(self, slot: int, case: CaseView) -> list[Option]:
        """Each attempt at a confession is a choice of its own, so there is no run of them."""
        last = self.roller.last
        if not last or last.citizen != case.citizen.id:
            return []
        piece = {} if last.piece is None else {"piece": last.piece}
        if not self.model.offers(last.verb, slot=slot, **piece):
            return []
        label = self.say(f"plain.roll.again.{last.verb}")
        once = partial(self.repeat, keep_going=False)
        if last.verb == "confess":
            return [Option(label, once, NUMBERS["confess_again"])]
        persist = partial(self.repeat, keep_going=True)
        return [
            Option(label, once, NUMBERS["again"]),
            Option(self.say("plain.roll.persist"), persist, NUMBERS["persist_again"]),
        ]

    def repeat(self, keep_going: bool) -> None:
        if not self._may_roll():
            return
        model, before = self.model, self.model.game.commands
        self.roller.why_stopped = self.say("plain.roll.stopped.miss")
        self.roller.repeat(keep_going)
        self.roller.finish()
        if not keep_going or model.game.commands == before or model.game.over:
            return
        if action := model.view.action:
            if action.stage == "prepared" and model.case(action.slot).stubborn:
                self.talk.tell(self.say("plain.roll.stopped.limit"))
            elif action.stage == "rolled":
                self.talk.tell(self.roller.why_stopped)
        elif model.miss is Miss.COSTLY:
            self.talk.tell(sentences(self.roller.why_stopped, self.say("plain.roll.keep_on")))

    def _boosts_laid(self, action: ActionView) -> list[str]:
        """They are told when they change, and each with its rule the first time."""
        say, cards = self.say, [self.model.view.boosts[index] for index in action.boosts]
        names = [card.name for card in cards]
        if not names or names == self._laid:
            return []
        new = [card for card in cards if card.name not in self._explained]
        self._laid, self._explained = names, self._explained | set(names)
        return [
            say("plain.roll.laid", cards=say.edition.words.series(names)),
            *(say("plain.roll.boost", card=card.name, rule=card.rule) for card in new),
        ]

    def use(self, words: Words) -> None:
        """Lay the boost or play the result card that is named, or hear why not."""
        view = self.model.view
        cards = {
            card.id: Option(card.name, partial(use, index))
            for held, use in ((view.boosts, self._lay), (view.result_cards, self._play_by_name))
            for index, card in enumerate(held)
        }
        self.talk.pick(words, "", list(cards.values()), "hand")

    def _lay(self, index: int) -> None:
        view = self.model.view
        if view.action and index in view.action.boosts:
            self.talk.tell(self.say("plain.roll.laid", cards=view.boosts[index].name))
        elif self.model.allows("boost", index=index):
            self.roller.toggle_boost(index)

    def _play_by_name(self, index: int) -> None:
        view = self.model.view
        if view.action and self.model.offers("result_card", index=index):
            self._result_card(index, view.action).choose()
        else:
            self.model.allows("result_card", index=index)

    def _needs(self, action: ActionView) -> str:
        say, model, needs, stake = self.say, self.model, action.needs, action.stake
        case = model.case(action.slot)
        name = model.short_name(case.citizen.id)
        warning = say("advice.stubborn") if case.stubborn else ""
        piece = None if action.piece is None else case.file[action.piece]
        paper = say("plain.roll.paper", paper=piece.material.name) if piece else ""
        parts = [sentences(say(f"events.prepared.{action.action}", citizen=name), paper, warning)]
        parts.append(needs_text(say, needs))
        if needs.negative:
            parts.append(say("table.roll.negative", pair=pair_text(needs.negative)))
        parts += self._boosts_laid(action)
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
        persist = partial(self.repeat, keep_going=True)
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
            persist = partial(self.repeat, keep_going=True)
            # It goes by another name, so that "accept" means only one thing.
            label, name = say("plain.roll.accept_and_persist"), say("plain.roll.persist")
            options.append(Option(label, persist, NUMBERS["persist"], name=name))
        # Two of a kind are one choice. Their numbers are given as they are first heard, from 3.
        held = {card.id: index for index, card in enumerate(model.view.result_cards)}
        playable = (index for index in held.values() if model.offers("result_card", index=index))
        return options + [self._result_card(index, action) for index in playable]

    def _result_card(self, index: int, action: ActionView) -> Option:
        model = self.model
        card, offers = model.view.result_cards[index], model.offers("result_card", index=index)
        label = self.say("plain.roll.play", card=card.name, rule=card.rule)
        way = self._ways(label, offers, action)
        if card.effect != "press_on":
            return way
        move = prompts.option(model, offers[0])._replace(choose=way.choose)
        asking = partial(prompts.confirm, model, card.name, [card.rule], move)
        return Option(label, asking, NUMBERS["press_on"])

    def _ways(self, label: str, offers: list[Offer], action: ActionView) -> Option:
        """Which die, and then which face, as far as the card leaves a choice.
        Each has the number that it shows, so that a number cannot be mistaken."""
        assert action.dice is not None
        say, opening = self.say, self.talk.opening
        if len(offers) == 1:
            return Option(label, partial(self._play, offers[0]))
        dice = {}  # by what it shows, since a double has each way twice
        for die, shown in enumerate(action.dice):
            ways = [offer for offer in offers if offer.args.get("die") == die]
            name = say("plain.roll.die", shown=shown)
            if len(ways) == 1:
                dice[shown] = Option(name, partial(self._play, ways[0]), shown, verb="reroll")
            elif ways:
                faces = [
                    Option(
                        say("plain.roll.face", **way.args),
                        partial(self._play, way),
                        way.args["face"],
                    )
                    for way in ways
                ]
                dice[shown] = opening(name, say("plain.roll.which_face"), faces)._replace(
                    number=shown
                )
        return opening(label, say("plain.roll.which_die"), list(dice.values()))

    def _play(self, offer: Offer) -> None:
        self.model.send(offer.verb, **offer.args)
        if self.model.view.action:
            self.roller.roll_or_accept()
