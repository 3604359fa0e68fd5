"""A halt: its picture and its sheet, the cards on offer, the hand, and the way out."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container, HorizontalGroup
from textual.content import Content
from textual.reactive import var

from minterm.gameplay.quarter.game import QuarterGame
from minterm.ui.shared.choices import Choice
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.shared.quarter.exchange import EXCHANGE, exchange_question
from minterm.ui.shared.quarter.grave_moves import at_a_halt
from minterm.ui.tui.keymap import binding, digits, grid_keys, paging_keys
from minterm.ui.tui.quarter.campaign_screen import CampaignScreen
from minterm.ui.tui.quarter.halts.faces import face_of, taking_question
from minterm.ui.tui.quarter.halts.hand import CARDS_TO_A_ROW, Hand
from minterm.ui.tui.quarter.halts.model import PAGE, TAKING, HaltModel
from minterm.ui.tui.quarter.halts.news import fired_in
from minterm.ui.tui.quarter.halts.offers import (
    WAY_OUT,
    Gap,
    Offer,
    OfferButton,
    OfferCard,
    OfferRow,
    replace_children,
)
from minterm.ui.tui.quarter.halts.report import Report
from minterm.ui.tui.quarter.halts.scenery import Scenery, props_at
from minterm.ui.tui.quarter.halts.text import question_at, report_at
from minterm.ui.tui.quarter.keepsakes import KeepsakeRow
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.card import Card

# Up to so many cards are wide, and beyond so many they are laid in rows.
WIDE_CARDS, MOST_SIDE_BY_SIDE = 4, 6
# These spend something without asking, so the cursor is never left on them for a repeated Enter.
_SPENDING = (*TAKING, "upgrade", "copy", "lift", "ask_favour")
_WITH_THE_MAJOR = ("review",)


class HaltScreen(CampaignScreen):
    CSS_PATH = "halts.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        *grid_keys(),
        binding(Key.ENTER, "choose"),
        binding(Key.BACK, "back"),
        binding(Key.READ_ON, "read_on"),
        binding(Key.READ_BACK, "read_back"),
        *paging_keys("scroll_text"),
        *digits("pick", first=WAY_OUT),
    ]

    cursor: var[Offer | None] = var(None, init=False)

    def __init__(self, game: QuarterGame) -> None:
        super().__init__(game)
        self.model = HaltModel(game, self.say)
        self.offers: list[Offer] = []
        self.report, self.row, self.hand = Report(), OfferRow(id="offers"), Hand()
        self.question, self.note = Caption(id="question"), Caption(id="note")
        self.buttons, self.keepsakes = HorizontalGroup(id="buttons"), KeepsakeRow()

    @property
    def cards(self) -> list[Offer]:
        return [offer for offer in self.offers if not isinstance(offer, OfferButton)]

    @property
    def is_listening(self) -> bool:
        return self.model.opened == PAGE

    @property
    def lessons_on_top(self) -> bool:
        return self.model.place == "briefing"

    def compose_body(self) -> ComposeResult:
        self.show_halt()
        yield from super().compose_body()

    def compose_middle(self) -> ComposeResult:
        edition, place = self.game.edition, self.model.place
        major = edition.picture("stroyev") if place in _WITH_THE_MAJOR else ()
        scenery = Scenery(props_at(place, edition.art.cut_out(major)))
        yield Container(scenery, self.report, id="top")
        yield from (self.question, self.row, self.keepsakes, self.hand)
        yield HorizontalGroup(self.note, self.buttons, id="foot")

    def own_hints(self) -> list[Hint]:
        hints = [self.hint(Key.READ_ON, "read_on")] if self.report.max_scroll_y else []
        if len(self.offers) > 1:
            hints.append(self.hint(Key.RIGHT, "choose", "←→"))
        hints.append(self.hint(Key.ENTER, "do"))
        if self.model.opened not in ("", PAGE):
            hints.append(Hint(Key.BACK, self.say("advice.key.back")))
        return hints

    def show_halt(self) -> None:
        self._lay_out()
        self.show_standing()
        first = next(offer for offer in self.offers if not offer.choice.why_not)
        has_wares = any(offer.choice.verb in _SPENDING for offer in self.offers)
        self.cursor = None if has_wares and first.choice.verb != "toast" else first
        self._describe()
        self.changed()

    def show_standing(self) -> None:
        """Everything but the choices."""
        view, news = self.game.view, self.game.halt_news()
        self.report.show(report_at(self.model, news))
        self.question.show(question_at(self.model))
        self.keepsakes.show(view, fired_in(news))
        self.hand.show(view)

    def notebook_changed(self) -> None:
        """Prices follow suspicion, so whatever was half chosen is chosen again."""
        self._open(PAGE if self.model.opened == PAGE else "")

    def watch_cursor(self, old: Offer | None, new: Offer | None) -> None:
        if old:
            old.has_cursor = False
        if new:
            new.has_cursor = True
            if self.row.max_scroll_y and new.parent is self.row:
                self.row.scroll_to_widget(new, animate=False)
        self._describe()

    def on_report_measured(self) -> None:
        self.show_hints()

    def on_card_clicked(self, message: Card.Clicked) -> None:
        if isinstance(message.card, Offer) and message.card in self.offers:
            self._choose(message.card)

    def action_step(self, step: int) -> None:
        place = self.offers.index(self.cursor) + step if self.cursor else min(step, 0)
        self.cursor = self.offers[place % len(self.offers)]

    def action_change_row(self, step: int) -> None:
        """The buttons are a row under the cards, and the last of them is above the first card."""
        cards = self.cards
        if self.cursor is None or self.cursor not in cards:
            self.action_step(step)
            return
        across = CARDS_TO_A_ROW if len(cards) > MOST_SIDE_BY_SIDE else len(cards)
        place = cards.index(self.cursor) + step * across
        self.cursor = self.offers[max(-1, min(place, len(cards)))]

    def action_pick(self, number: int) -> None:
        if number == WAY_OUT:
            if not (len(self.offers) == 1 and self.report.read_on()):
                self._choose(self.offers[-1])
        elif number < len(self.offers):
            self._choose(self.offers[number - 1])

    def action_choose(self) -> None:
        if self.cursor is None:
            self.note.show(Content.styled(self.say("route.halt.pick_first"), "bold $alarm"))
        elif not (len(self.offers) == 1 and self.report.read_on()):
            self._choose(self.cursor)

    def action_read_on(self) -> None:
        if not self.report.read_on() and len(self.offers) == 1:
            self._choose(self.offers[0])

    def action_read_back(self) -> None:
        if not self.report.read_back() and self.model.has_first_page:
            self._open(PAGE)

    def action_scroll_text(self, where: str) -> None:
        self.report.action_move(where)

    def action_back(self) -> None:
        if self.model.opened:
            self._open("")

    def _open(self, name: str) -> None:
        self.model.opened = name
        self.show_halt()

    def _lay_out(self) -> None:
        model, view, say = self.model, self.game.view, self.say.knowing(**self.game.figures())
        choices, self.offers = model.choices(), []
        for number, choice in enumerate(choices, 1):
            if choice is model.gap:
                self.offers.append(Gap(number, choice))
            elif face := face_of(choice, view, say):
                self.offers.append(OfferCard(number, choice, face))
            else:
                digit = WAY_OUT if number == len(choices) else number
                self.offers.append(OfferButton(digit, choice))
        cards = self.cards
        self.update_classes(
            {
                "-bare": not cards,
                "-briefing": model.place == "briefing",
                "-passage": model.needs_a_tall_sheet,
                "-four": len(cards) == WIDE_CARDS,
                "-many": len(cards) > WIDE_CARDS,
                "-crowded": len(cards) > MOST_SIDE_BY_SIDE,
                "-patrons": model.opened == "take_patron",
            }
        )
        replace_children(self.row, cards)
        replace_children(self.buttons, self.offers[len(cards) :])

    def _describe(self) -> None:
        offer = self.cursor
        if offer is None:
            self.note.show(Content.styled(self.say("route.halt.how"), "$dust"))
        elif offer.choice.why_not:
            about = offer.face.in_full + " " if isinstance(offer, OfferCard) else Content()
            self.note.show(about + Content.styled(offer.choice.why_not, "bold $alarm"))
        else:
            self.note.show(offer.face.in_full if isinstance(offer, OfferCard) else "")

    def _choose(self, offer: Offer) -> None:
        self.cursor = offer
        model, choice, place = self.model, offer.choice, self.offers.index(offer)
        if choice.why_not:
            return
        do = partial(self._do, place, choice)
        if model.follow(place, choice):
            self.show_halt()
        elif model.opened == EXCHANGE:
            self.confirm(exchange_question(self.say, choice, model.wanted, do))
        elif isinstance(offer, OfferCard) and choice.verb in TAKING:
            self.confirm(taking_question(choice, offer.face, do), do)
        else:
            self.confirm(at_a_halt(self.game, self.say, choice.offer, do), do)

    def _do(self, place: int, choice: Choice) -> None:
        refusal = self.model.do(place, choice)
        if self.model.has_been_left:
            self.finish()
            return
        self.show_halt()
        if refusal:  # giving up one card does not always make room for another
            self.note.show(Content.styled(refusal.message, "bold $alarm"))
