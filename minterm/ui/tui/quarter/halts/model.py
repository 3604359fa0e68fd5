"""Which page or list of a halt is open, what it offers, and the moves made from it."""

from minterm.gameplay.game import Refused
from minterm.gameplay.quarter.game import QuarterGame
from minterm.gameplay.quarter.views import HaltView
from minterm.ui.shared.choices import Choice
from minterm.ui.shared.quarter.exchange import EXCHANGE, to_give_up
from minterm.ui.shared.quarter.halt_choices import halt_choices
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.quarter.halts.news import has_bad_news, news_lines

# Beside cards or a review there is no room for a passage, nor for bad news or more than a few lines
# of any. Such a page is opened first, like a list.
PAGE, _FEW_LINES = "page", 3
# Going on without a card ends on the same page as taking one, so the same keys follow both.
DECLINED = "declined"
TAKING = ("buy", "take_card")


class HaltModel:
    def __init__(self, game: QuarterGame, say: Wording) -> None:
        self.game, self.say = game, say
        self.place = game.view.scene
        # What stands in the row where a card has been taken, and at which places.
        self.gap = Choice(say("route.halt.gone"), why_not=say("route.halt.already_yours"))
        self._gaps: list[int] = []
        # The choice of the card for which room is being made, and its place in the row.
        self.wanted, self._wanted_at = Choice(""), 0
        news = game.halt_news()
        is_weighty = has_bad_news(news) or len(news_lines(news, say)) > _FEW_LINES
        self._has_weighty_news = self.place == "outcome" and is_weighty
        is_begun = self.place == "camp" and self.actions_spent > 0
        # What is open in place of the halt's own choices.
        self.opened = PAGE if self.has_first_page and not is_begun else ""

    @property
    def halt(self) -> HaltView:
        assert self.game.view.halt is not None
        return self.game.view.halt

    @property
    def actions_spent(self) -> int:
        return self.game.figures()["halts_camp_actions"] - self.halt.actions

    @property
    def has_been_left(self) -> bool:
        return self.game.view.scene != self.place or self.game.over

    @property
    def passage_stands_apart(self) -> bool:
        halt = self.halt
        return halt.has_passage and (self.place != "briefing" or bool(halt.cards or self._gaps))

    @property
    def has_first_page(self) -> bool:
        return self.passage_stands_apart or (self._has_weighty_news and bool(self.halt.cards))

    @property
    def needs_a_tall_sheet(self) -> bool:
        if self.opened == PAGE or self._has_weighty_news or self.place == "review":
            return True
        return self.halt.has_passage and not self.passage_stands_apart

    def choices(self) -> list[Choice]:
        """The last is the way out."""
        say = self.say
        if self.opened == PAGE:
            return [Choice(say("route.choice.passage"), opens="back")]
        if self.opened == EXCHANGE:
            return [*to_give_up(self.game, self.wanted), Choice(say("menu.back"), opens="back")]
        if self.opened == DECLINED:
            return [Choice(say(f"quarter.offers.leave.{self.place}"), "leave")]
        choices = halt_choices(self.game, self.halt, say, self.opened)
        if self.halt.cards and not self.opened:
            for place in sorted(self._gaps):
                choices.insert(place, self.gap)
        return choices

    def follow(self, place: int, choice: Choice) -> bool:
        """Open the page or list that it leads to. False if it is a move instead."""
        is_declining = choice.verb == "leave" and self.halt.cards and self.place != "shop"
        if is_declining and self.opened != DECLINED:
            self.opened = DECLINED
        elif choice.opens:
            self.wanted, self._wanted_at = choice, place
            self.opened = "" if choice.opens == "back" else choice.opens
        else:
            return False
        return True

    def do(self, place: int, choice: Choice) -> Refused | None:
        """In an exchange, `choice` gives up a card and the wanted one is then taken."""
        game = self.game
        if self.opened == EXCHANGE:
            game.do(choice.verb, **choice.args)
            place, choice = self._wanted_at, self.wanted
        refusal = game.do(choice.verb, **choice.args).refusal
        if choice.verb in TAKING and refusal is None:
            self._gaps.append(place)
        self.opened = "lift" if choice.verb == "lift" and self._keeps_lifting() else ""
        return refusal

    def _keeps_lifting(self) -> bool:
        """At the floor the list stays open, for its first card says why no more can be lifted."""
        refusal = self.game.why_not("lift")
        return refusal is None or refusal.code == "on_record"
