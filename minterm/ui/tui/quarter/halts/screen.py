"""A halt: its picture and its sheet, the cards on offer, the hand, and the way out."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, HorizontalGroup
from textual.content import Content
from textual.reactive import var

from minterm.gameplay.quarter.game import QuarterGame
from minterm.gameplay.quarter.views import HaltView
from minterm.ui.shared.choices import Choice
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.shared.quarter.exchange import (
    EXCHANGE,
    exchange_question,
    to_give_up,
    which_to_give_up,
)
from minterm.ui.shared.quarter.grave_moves import at_a_halt
from minterm.ui.shared.quarter.halt_choices import halt_choices, halt_question
from minterm.ui.shared.quarter.score_words import score_at_a_review
from minterm.ui.tui.keymap import binding, digits, grid_keys
from minterm.ui.tui.quarter.campaign_screen import CampaignScreen
from minterm.ui.tui.quarter.halts.faces import face_of, taking_question
from minterm.ui.tui.quarter.halts.hand import CARDS_TO_A_ROW, Hand
from minterm.ui.tui.quarter.halts.news import Runs, fired_in, has_bad_news, news_lines, verdict_of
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
from minterm.ui.tui.quarter.keepsakes import KeepsakeRow
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.card import Card

# Up to so many cards are wide, and beyond so many they are laid in rows.
WIDE_CARDS, MOST_SIDE_BY_SIDE = 4, 6
_TAKING = ("buy", "take_card")
# These spend something without asking, so the cursor is never left on them for a repeated Enter.
_SPENDING = (*_TAKING, "upgrade", "copy", "lift", "ask_favour")
_WITH_THE_MAJOR = ("review",)
# Beside cards or a review there is no room for a passage, nor for bad news or more than a few lines
# of any. Such a page is opened first, like a list.
_PAGE, _FEW_LINES = "page", 3
# Going on without a card ends on the same page as taking one, so the same keys follow both.
_DECLINED = "declined"


class HaltScreen(CampaignScreen):
    CSS_PATH = "halts.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        *grid_keys(),
        binding(Key.ENTER, "choose"),
        binding(Key.BACK, "back"),
        binding(Key.READ_ON, "read_on"),
        binding(Key.READ_BACK, "read_back"),
        *(
            Binding(key, f"scroll_text('{key}')", show=False)
            for key in ("pageup", "pagedown", "home", "end")
        ),
        *digits("pick", first=WAY_OUT),
    ]

    cursor: var[Offer | None] = var(None, init=False)

    def __init__(self, game: QuarterGame) -> None:
        super().__init__(game)
        self.place = game.view.scene
        self.offers: list[Offer] = []
        self.report, self.row, self.hand = Report(), OfferRow(id="offers"), Hand()
        self.question, self.note = Caption(id="question"), Caption(id="note")
        self.buttons, self.keepsakes = HorizontalGroup(id="buttons"), KeepsakeRow()
        # Which list is open in place of the halt's own, and where cards have been taken from.
        self._opened = ""
        self._gaps: list[int] = []
        # The place and the choice of the card for which room is being made.
        self._wanted = 0, Choice("")
        news = game.halt_news()
        is_weighty = has_bad_news(news) or len(news_lines(news, self.say)) > _FEW_LINES
        self._has_weighty_news = self.place == "outcome" and is_weighty

    @property
    def halt(self) -> HaltView:
        assert self.game.view.halt is not None
        return self.game.view.halt

    @property
    def cards(self) -> list[Offer]:
        return [offer for offer in self.offers if not isinstance(offer, OfferButton)]

    @property
    def _passage_stands_apart(self) -> bool:
        halt = self.halt
        return halt.has_passage and (self.place != "briefing" or bool(halt.cards or self._gaps))

    @property
    def _has_first_page(self) -> bool:
        return self._passage_stands_apart or (self._has_weighty_news and bool(self.halt.cards))

    @property
    def _needs_a_tall_sheet(self) -> bool:
        if self._opened == _PAGE or self._has_weighty_news or self.place == "review":
            return True
        return self.halt.has_passage and not self._passage_stands_apart

    @property
    def is_listening(self) -> bool:
        return self._opened == _PAGE

    @property
    def lessons_on_top(self) -> bool:
        return self.place == "briefing"

    def compose_body(self) -> ComposeResult:
        spent = (
            self.place == "camp" and self.halt.actions < self.game.figures()["halts_camp_actions"]
        )
        self.show_halt(_PAGE if self._has_first_page and not spent else "")
        yield from super().compose_body()

    def compose_middle(self) -> ComposeResult:
        edition = self.game.edition
        major = edition.picture("stroyev") if self.place in _WITH_THE_MAJOR else ()
        scenery = Scenery(props_at(self.place, edition.art.cut_out(major)))
        yield Container(scenery, self.report, id="top")
        yield from (self.question, self.row, self.keepsakes, self.hand)
        yield HorizontalGroup(self.note, self.buttons, id="foot")

    def own_hints(self) -> list[Hint]:
        hints = [self.hint(Key.READ_ON, "read_on")] if self.report.max_scroll_y else []
        if len(self.offers) > 1:
            hints.append(self.hint(Key.RIGHT, "choose", "←→"))
        hints.append(self.hint(Key.ENTER, "do"))
        if self._opened and self._opened != _PAGE:
            hints.append(Hint(Key.BACK, self.say("advice.key.back")))
        return hints

    def show_halt(self, opened: str = "") -> None:
        self._opened = opened
        if opened == _PAGE:
            self._lay_out([Choice(self.say("route.choice.passage"), opens="back")])
        elif opened == EXCHANGE:
            back = Choice(self.say("menu.back"), opens="back")
            self._lay_out([*to_give_up(self.game, self._wanted[1]), back])
        elif opened == _DECLINED:
            self._lay_out([Choice(self.say(f"quarter.offers.leave.{self.place}"), "leave")])
        else:
            self._lay_out(halt_choices(self.game, self.halt, self.say, opened))
        self.show_standing()
        first = next(offer for offer in self.offers if not offer.choice.why_not)
        has_wares = any(offer.choice.verb in _SPENDING for offer in self.offers)
        self.cursor = None if has_wares and first.choice.verb != "toast" else first
        self._describe()
        self.changed()

    def show_standing(self) -> None:
        """Everything but the choices."""
        halt, view, say = self.halt, self.game.view, self.say
        question = halt_question(view, say, self.game.figures())
        if self.place == "shop":
            question = say("route.halt.purse", count=view.reputation)
        elif self.place == "camp":
            spent = self.game.figures()["halts_camp_actions"] - halt.actions
            question = f"{'●' * halt.actions}{'○' * spent}  {question}"
        elif self.place == "briefing":
            question = say("route.halt.first_keepsake") if halt.cards else ""
        if self._opened == EXCHANGE:
            question = which_to_give_up(say, self._wanted[1])
        is_a_list = self._opened not in ("", _PAGE, _DECLINED)
        listed = say(f"route.choice.{self._opened}").removesuffix("…") if is_a_list else ""
        news = self.game.halt_news()
        self._show_report(news)
        self.question.show(Content.assemble((listed and f"{listed.upper()}  ", "bold"), question))
        self.keepsakes.show(view, fired_in(news))
        self.hand.show(view)

    def _show_report(self, news: Runs) -> None:
        halt, view, say = self.halt, self.game.view, self.say
        if self._opened == _PAGE and self._passage_stands_apart:
            self.report.show(halt.title, halt.text, ())
            return
        prose, lines, advice = halt.text, news_lines(news, say), ""
        if self.place == "briefing":
            advice = halt_question(view, say, self.game.figures())
        elif self.place == "review":
            lines += [Content.styled(line, "bold") for line in score_at_a_review(say, view)]
        if self._opened == _DECLINED:
            lines.append(Content.styled(say("route.halt.declined"), "bold"))
        elif self._opened != _PAGE and self._has_first_page and not self._passage_stands_apart:
            lines, advice = [], say("route.halt.read_again")
        if self._passage_stands_apart:
            prose, advice = "", f"{advice} {say('route.halt.read_again')}".lstrip()
        elif halt.cards and not (prose or lines):
            prose = say("route.halt.left_for_you")
        in_order = self.place in ("outcome", "review")
        self.report.show(halt.title, prose, lines, advice, verdict_of(news, say), in_order)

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
        if not self.report.read_back() and self._has_first_page:
            self.show_halt(_PAGE)

    def action_scroll_text(self, where: str) -> None:
        self.report.action_move(where)

    def action_back(self) -> None:
        if self._opened:
            self.show_halt()

    def _lay_out(self, choices: list[Choice]) -> None:
        say, view = self.say.knowing(**self.game.figures()), self.game.view
        gap = Choice(say("route.halt.gone"), why_not=say("route.halt.already_yours"))
        for place in sorted(self._gaps) if self.halt.cards and not self._opened else ():
            choices.insert(place, gap)
        self.offers = []
        for number, choice in enumerate(choices, 1):
            if choice is gap:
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
                "-briefing": self.place == "briefing",
                "-passage": self._needs_a_tall_sheet,
                "-four": len(cards) == WIDE_CARDS,
                "-many": len(cards) > WIDE_CARDS,
                "-crowded": len(cards) > MOST_SIDE_BY_SIDE,
                "-patrons": self._opened == "take_patron",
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
        self.cursor, choice = offer, offer.choice
        if choice.why_not:
            return
        is_declining = choice.verb == "leave" and self.halt.cards and self.place != "shop"
        if is_declining and self._opened != _DECLINED:
            self.show_halt(_DECLINED)
        elif choice.opens:
            self._wanted = self.offers.index(offer), choice
            self.show_halt("" if choice.opens == "back" else choice.opens)
        elif self._opened == EXCHANGE:
            do = partial(self._exchange, choice)
            self.confirm(exchange_question(self.say, choice, self._wanted[1], do))
        else:
            do = partial(self._do, self.offers.index(offer), choice)
            question = at_a_halt(self.game, self.say, choice.offer, do)
            if isinstance(offer, OfferCard) and choice.verb in _TAKING:
                question = taking_question(choice, offer.face, do)
            self.confirm(question, do)

    def _exchange(self, given_up: Choice) -> None:
        self.game.do(given_up.verb, **given_up.args)
        self._do(*self._wanted)

    def _do(self, place: int, choice: Choice) -> None:
        game, verb = self.game, choice.verb
        reply = game.do(verb, **choice.args)
        if game.view.scene != self.place or game.over:
            self.finish()
            return
        if verb in _TAKING and reply.refusal is None:
            self._gaps.append(place)
        refusal = game.why_not("lift") if verb == "lift" else None
        # At the floor the list stays open, for its first card says why no more can be lifted.
        stays = verb == "lift" and (refusal is None or refusal.code == "on_record")
        self.show_halt("lift" if stays else "")
