"""A halt of the campaign, such as a shop or a day off: what is said there, and its choices."""

from collections.abc import Callable, Collection
from functools import partial

from minterm.gameplay.desk.views import ConditionView, DiceCard, KeepsakeView
from minterm.gameplay.quarter.game import QuarterGame
from minterm.gameplay.quarter.views import HaltView, PatronView
from minterm.ui.plain import case_lines
from minterm.ui.plain.cards import dice_card
from minterm.ui.plain.dialogue import Dialogue
from minterm.ui.plain.options import Listing, Option
from minterm.ui.plain.reading import sentence, sentences
from minterm.ui.shared.choices import Choice
from minterm.ui.shared.grave_moves import question_for
from minterm.ui.shared.quarter.exchange import (
    EXCHANGE,
    exchange_question,
    to_give_up,
    which_to_give_up,
)
from minterm.ui.shared.quarter.grave_moves import at_a_halt
from minterm.ui.shared.quarter.halt_choices import SPENDS, halt_choices, halt_question
from minterm.ui.shared.quarter.score_words import score_at_a_review

# Once the last choice at one of these is made, the player is not asked whether to go on.
_OVER_WHEN_EMPTY = ("briefing", "chest", "outcome")


class PlainHalt:
    def __init__(
        self, game: QuarterGame, talk: Dialogue, do: Callable[..., None], place: str
    ) -> None:
        self.game = game
        self.talk = talk
        self.say = talk.say
        self._do = do
        self._place = place

    def play(self, told: Collection[str]) -> None:
        """`told` is the news that has just been heard, which is not repeated."""
        game, talk, halt, scene = self.game, self.talk, self.game.view.halt, self.game.view.scene
        assert halt is not None
        talk.tell(sentence(halt.title), halt.text, *(n for n in halt.news if n not in told))
        if scene == "briefing":
            talk.tell(self.say("route.prompt.briefing", **game.figures()))
        elif scene == "review":
            talk.tell(*score_at_a_review(self.say, game.view))
        has_chosen = False
        while (halt := game.view.halt) and game.view.scene == scene and not game.over:
            *options, leave = self._options(halt, "")
            if has_chosen and not options and scene in _OVER_WHEN_EMPTY:
                leave.choose()
                return
            has_chosen = True
            listing = Listing(self._question(), options, leave.label, self._place, guide="route")
            ways_out = [leave._replace(name=self.say("plain.route.walk_away"))]
            declining = talk.known.declining(leave) if halt.cards else []
            if not talk.turn(listing._replace(unlisted=ways_out, by_label=declining)):
                leave.choose()

    def _question(self) -> str:
        say, view = self.say, self.game.view
        if view.scene == "shop":
            return say("plain.route.purse", count=view.reputation)
        if view.scene == "briefing":
            return say("plain.keepsakes.choose") if view.halt and view.halt.cards else ""
        return halt_question(view, say, self.game.figures())

    def _options(self, halt: HaltView, opened: str) -> list[Option]:
        choices = halt_choices(self.game, halt, self.say, opened)
        is_spent = halt.actions < self.game.figures()["halts_camp_spend"]
        return [
            self._option(halt, each)._replace(
                key=_what_it_is(each), name=self._name(each), verb=_other_words(each)
            )
            for each in choices
            if each.opens != "back" and not (is_spent and each.opens in SPENDS)
        ]

    def _name(self, choice: Choice) -> str:
        """The list of what may be lifted goes by its verb, so that the next word picks from it."""
        return self.say("plain.route.lift") if choice.opens == "lift" else choice.label.rstrip("…")

    def _option(self, halt: HaltView, choice: Choice) -> Option:
        label = sentences(choice.label.removesuffix("…"), self._about(choice.about))
        if choice.why_not:
            barred = self.say("plain.route.barred", label=label)
            return Option(barred, partial(self.talk.tell, choice.why_not))
        if choice.opens == EXCHANGE:
            held = [self._in_exchange(each, choice) for each in to_give_up(self.game, choice)]
            return self.talk.opening(label, which_to_give_up(self.say, choice), held)
        if choice.opens:
            return self.talk.opening(
                label, "", self._options(halt, choice.opens), f"{self._place} {choice.opens}"
            )
        do = partial(self._do, choice.verb, **choice.args)
        question = at_a_halt(self.game, self.say, choice.offer, do)
        if choice.verb == "leave" and halt.cards and self.game.view.scene != "shop":
            question = question_for(self.say, "without", choice.label, do)
        return Option(label, partial(self.talk.ask_or_do, question, do))

    def _in_exchange(self, held: Choice, wanted: Choice) -> Option:
        def exchange() -> None:
            self._do(held.verb, **held.args)
            self._do(wanted.verb, **wanted.args)

        question = exchange_question(self.say, held, wanted, exchange)
        label = sentences(held.label, self._about(held.about))
        return Option(label, partial(self.talk.confirm, question))

    def _about(self, thing: object) -> str:
        say = self.say
        if isinstance(thing, DiceCard):
            return dice_card(say, thing)
        if isinstance(thing, KeepsakeView):
            return case_lines.keepsake(say, thing)
        if isinstance(thing, PatronView):
            favour = say("route.favour", name=thing.favour.name), thing.favour.rule
            price = say("route.price", name=thing.price.name), thing.price.rule
            return sentences(thing.office, *favour, thing.mine, *price)
        return thing.rule if isinstance(thing, ConditionView) else ""


def _what_it_is(choice: Choice) -> tuple[str, str]:
    """The same when its price changes, or when it comes to need an exchange."""
    return choice.verb or choice.opens, getattr(choice.about, "name", "")


def _other_words(choice: Choice) -> str:
    """The entry of `plain.verbs` by which it may also be chosen."""
    return "reprimand" if choice.verb == "lift" and choice.args else ""
