"""The table's model for plain play: news is told as it comes, and prompts are read out."""

import re
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from minterm.gameplay.desk import news
from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.desk.news import DeskNews
from minterm.gameplay.desk.views import ActionView, CaseView, DeskView, LooseView, MaterialCard
from minterm.gameplay.game import Offer
from minterm.ui.plain import case_lines
from minterm.ui.plain.cards import citizen_card, dice_card, material_card
from minterm.ui.plain.chains import tell_chain
from minterm.ui.plain.dialogue import Dialogue
from minterm.ui.plain.marks import with_marks
from minterm.ui.plain.options import Option, Words
from minterm.ui.plain.reading import sentence, sentences
from minterm.ui.plain.wording import OVERLAY
from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.desk.model import DeskModel
from minterm.ui.shared.wording import Wording

_OF_ANY_ROLL = news.Rolled | news.PlayedCard | news.Prepared
# The dice are told with their outcome, an action with what it needs, and a find with its card.
_TOLD_OTHERWISE = _OF_ANY_ROLL | news.Found
# After one of these, whoever speaks is named again.
_OTHER_VOICES = ("memo", "visited", "keepsake_fired", "opponent_answered")


class SpokenModel(DeskModel):
    def __init__(self, game: DeskGame, talk: Dialogue) -> None:
        super().__init__(game, Wording(game.edition))
        self.say = self.say.within(OVERLAY)
        self.talk = talk
        # The news of a handing over waits for the last words, which always follow it.
        self._verdict = ""
        self._is_hearing_a_witness = False
        self.is_persisting = False
        self._misses: list[tuple[DeskNews, DeskView]] = []  # of a run, and not yet told
        self.last_move: tuple[str, Mapping[str, Any]] = "", {}
        self.just_linked: str | None = None  # whom the last move's link named
        # Who was last named, and after how many of the player's lines.
        self._last_named: tuple[str, int] = "", 0

    def send(self, verb: str, **args: Any) -> tuple[DeskNews, ...] | None:
        self.just_linked = None
        if (events := super().send(verb, **args)) is not None:
            self.last_move = verb, args
        return events

    def call_as_a_witness(self, offer: Offer) -> None:
        """Take a citizen, and tell only their card and their statement."""
        self._is_hearing_a_witness = True
        self.send(offer.verb, **offer.args)
        self._is_hearing_a_witness = False

    def under_way(self, action: ActionView) -> str:
        name = self.short_name(self.case(action.slot).citizen.id)
        return self.say(f"plain.roll.what.{action.action}", name=name)

    def complain(self, text: str) -> None:
        """If a prepared action is in the way, it is named."""
        if (action := self.view.action) and text == self.say("refusals.stage_prepared"):
            text = self.say("plain.roll.waiting", what=self.under_way(action))
        elif text == self.say("refusals.stage_decision"):
            text = self.say("plain.roll.asked")
        self.talk.tell(text)

    def announce(self, text: str) -> None:
        self.talk.tell(text)

    def confirm(self, question: Confirmation) -> None:
        self.talk.confirm(question)

    def read_sheet(self) -> list[Option]:
        """Tell what is on the sheet that has been laid, take it up, and return its options."""
        sheet, self.prompt = self.prompt, None
        if sheet is None:
            return []
        is_fresh = sheet.quote and sheet.quote not in self.speech.values()
        quote = self.say("terms.quoted", text=sheet.quote) if is_fresh else ""
        self.talk.tell(sentence(sheet.title), quote, *sheet.text)
        options = []
        for label, choose, card, _, _ in sheet.options:
            if card:
                price = self.say("table.price", price=card.price)
                label = sentences(label, price, dice_card(self.say, card))
            # A price or a count may change, and the choice is still the same.
            options.append(Option(label, choose, key=re.sub(r"\d+", "", label)))
        return options

    def answer_sheets(self, words: Words = ()) -> None:
        """The last option of a sheet is the way out. `words` may answer the first sheet."""
        while self.prompt:
            place = f"sheet {self.prompt.title}"
            if words and len(self.prompt.options) > 1:
                self.prompt = self.prompt._replace(title="", text=())
            *options, out = self.read_sheet()
            self.talk.lists.forget_hearing(place)
            if options and words:
                self.talk.pick(words, "", self.talk.numbered(options, place))
            elif options and not self.talk.offer("", options, out.label, place):
                out.choose()
            words = ()

    def _speak(self, citizen: str, line: str) -> None:
        """Whoever has just been named is not named again."""
        now, text = (citizen, self.talk.console.lines_heard), with_marks(self.game, line)
        if now == self._last_named:
            self.talk.tell(self.say("terms.quoted", text=text))
        else:
            self.talk.tell(self.say("plain.desk.said", name=self.short_name(citizen), text=text))
        self._last_named = now

    def _report(self, text: str, before: DeskView) -> None:
        """Those who were already on the table go by their surnames."""
        for case in before.slots:
            if isinstance(case, CaseView) and case.citizen.name in text:
                text = text.replace(case.citizen.name, self.short_name(case.citizen.id))
                if self._last_named[0] != case.citizen.id:
                    self._last_named = "", 0
        self.talk.tell(text)

    def tell_misses(self) -> None:
        """Several are told in one line, with the resistance that they came to."""
        held, self._misses = self._misses, []
        if (count := sum(isinstance(event, news.Resolved) for event, _ in held)) > 1:
            hardened = [event.text for event, _ in held if isinstance(event, news.Hardened)]
            self.talk.tell(sentences(self.say("plain.roll.misses", count=count), *hardened[-1:]))
        else:
            for event, before in held:
                self._tell_news(event, before)

    def _is_of_a_miss(self, event: DeskNews) -> bool:
        if isinstance(event, news.Resolved):
            return event.outcome == "failure"
        is_idle = isinstance(event, news.Said) and with_marks(self.game, event.text) == event.text
        return bool(self._misses) and (is_idle or isinstance(event, _OF_ANY_ROLL | news.Hardened))

    def _hear_all(self, events: Iterable[DeskNews], before: DeskView) -> None:
        """An answer to a version comes ahead of all that the confronting sets off."""
        in_order = sorted(events, key=lambda event: not _is_of_confronting(event))
        tell_chain(self.talk, in_order, partial(super()._hear_all, before=before), self._give_way)

    def _give_way(self) -> None:
        """To a keepsake, after which whoever speaks is named again."""
        self.tell_misses()
        self._last_named = "", 0

    def _hear(self, event: DeskNews, before: DeskView) -> None:
        if self.is_persisting and self._is_of_a_miss(event):
            self._misses.append((event, before))
        else:
            self.tell_misses()
            self._tell_news(event, before)

    def _tell_news(self, event: DeskNews, before: DeskView) -> None:
        if isinstance(event, news.TookCitizen) and self._is_hearing_a_witness:
            if (slot := self.slot_of(event.citizen)) is not None:
                face = citizen_card(self.say, self.case(slot).citizen)
                self.talk.tell(self.say("plain.desk.slot", number=slot + 1, what=face))
                self._last_named = event.citizen, self.talk.console.lines_heard
            return
        if isinstance(event, news.HandedOver):
            self._verdict = event.text
            card = self.edition.scenario.directory[event.citizen]
            name = self.edition.name(event.citizen)
            self.talk.tell(self.say("plain.desk.face", name=name, age=card.age, job=card.job))
        elif isinstance(event, news.Said | news.Testified):
            self.speech = {event.citizen: event.text}
            self._speak(event.citizen, event.text)
            if verdict := self._verdict:
                self._verdict = ""
                self.talk.tell(self.say("plain.desk.stamp"), verdict)
        elif not isinstance(event, _TOLD_OTHERWISE):
            self._report(event.text, before)
        if isinstance(event, news.Linked):
            self.just_linked = event.contact
        if event.type in _OTHER_VOICES:
            self._last_named = "", 0
        match event:
            case news.TookCitizen(citizen=id) | news.SentFor(citizen=id) | news.Linked(contact=id):
                self._read_out(id, False, before)
            case news.TookMaterial(material=id) | news.Found(material=id):
                self._read_out(id, isinstance(event, news.Found), before)
            case news.Confronted(filed=True):
                for paper in _in_files(self.view):
                    if paper.kind == "version" and paper not in _in_files(before):
                        self.talk.tell(case_lines.article(self.say, before.terms, paper.article))

    def _read_out(self, id: str, is_found: bool, before: DeskView) -> None:
        """A card that has come to the table. One from the market was read as it was offered."""
        is_new = all(card.id != id for card in before.citizens)
        is_new = is_new and all(card.id != id for card in before.materials)
        for number, (slot, was) in enumerate(zip(self.view.slots, before.slots, strict=True), 1):
            place = self.say("plain.desk.in_slot", number=number)
            if isinstance(slot, CaseView) and slot.citizen.id == id and not was:
                card = citizen_card(self.say, slot.citizen, is_named=False) if is_new else ""
                self.talk.tell(sentences(place, card), slot.citizen.detained)
                self._last_named = id, self.talk.console.lines_heard
            elif isinstance(slot, LooseView) and slot.material.id == id:
                face = material_card(self, slot.material) if is_new else ""
                self.talk.tell(self.say("plain.desk.found", material=face) if is_found else face)
                self.talk.tell(place)
        # A keepsake may have put a find straight into a file.
        for material in _in_files(self.view):
            if is_found and material.id == id:
                face = material_card(self, material, before)
                self.talk.tell(self.say("plain.desk.found", material=face))


def _is_of_confronting(event: DeskNews) -> bool:
    is_answer = isinstance(event, news.Testified) and event.source == "confronted"
    return is_answer or isinstance(event, news.Confronted)


def _in_files(view: DeskView) -> list[MaterialCard]:
    files = (slot.file for slot in view.slots if isinstance(slot, CaseView))
    return [piece.material for file in files for piece in file]
