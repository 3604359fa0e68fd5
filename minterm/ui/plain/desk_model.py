"""The table's model for plain play: news is told as it comes, and prompts are read out."""

from minterm.gameplay.desk import news
from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.desk.news import DeskNews
from minterm.gameplay.desk.views import CaseView, DeskView, LooseView, MaterialCard
from minterm.gameplay.game import Offer
from minterm.ui.plain import case_lines
from minterm.ui.plain.cards import citizen_card, dice_card, material_card
from minterm.ui.plain.dialogue import Dialogue, Option
from minterm.ui.plain.marks import with_marks
from minterm.ui.plain.reading import sentence, sentences
from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.desk.model import DeskModel
from minterm.ui.shared.wording import Wording

OVERLAY = "plain.instead"

# The dice are told with their outcome, an action with what it needs, and a find with its card.
_TOLD_OTHERWISE = news.Rolled | news.PlayedCard | news.Prepared | news.Found


class SpokenModel(DeskModel):
    def __init__(self, game: DeskGame, talk: Dialogue) -> None:
        super().__init__(game, Wording(game.edition))
        self.say = self.say.within(OVERLAY)
        self.talk = talk
        # The news of a handing over waits for the last words, which always follow it.
        self._verdict = ""
        self._is_hearing_a_witness = False

    def call_as_a_witness(self, offer: Offer) -> None:
        """Take a citizen, and tell only their card and their statement."""
        self._is_hearing_a_witness = True
        self.send(offer.verb, **offer.args)
        self._is_hearing_a_witness = False

    def complain(self, text: str) -> None:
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
            options.append(Option(label, choose))
        return options

    def answer_sheets(self) -> None:
        while options := self.read_sheet():
            if len(options) > 1:
                self.talk.offer("", options)

    def _hear(self, event: DeskNews, before: DeskView) -> None:
        if isinstance(event, news.TookCitizen) and self._is_hearing_a_witness:
            if (slot := self.slot_of(event.citizen)) is not None:
                self.talk.tell(citizen_card(self.say, self.case(slot).citizen))
            return
        if isinstance(event, news.HandedOver):
            self._verdict = event.text
            card = self.edition.scenario.directory[event.citizen]
            name = self.edition.name(event.citizen)
            self.talk.tell(self.say("plain.desk.face", name=name, age=card.age, job=card.job))
        elif isinstance(event, news.Said | news.Testified):
            self.speech = {event.citizen: event.text}
            name = self.edition.name(event.citizen)
            text = with_marks(self.game, event.text)
            self.talk.tell(self.say("plain.desk.said", name=name, text=text))
            if verdict := self._verdict:
                self._verdict = ""
                self.talk.tell(self.say("plain.desk.stamp"), verdict)
        elif not isinstance(event, _TOLD_OTHERWISE):
            self.talk.tell(event.text)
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
        for slot, was in zip(self.view.slots, before.slots, strict=True):
            if isinstance(slot, CaseView) and slot.citizen.id == id and not was:
                card = citizen_card(self.say, slot.citizen) if is_new else ""
                self.talk.tell(card, slot.citizen.detained)
            elif isinstance(slot, LooseView) and slot.material.id == id and is_new:
                face = material_card(self, slot.material)
                self.talk.tell(self.say("plain.desk.found", material=face) if is_found else face)
        # A keepsake may have put a find straight into a file.
        for material in _in_files(self.view):
            if is_found and material.id == id:
                face = material_card(self, material, before)
                self.talk.tell(self.say("plain.desk.found", material=face))


def _in_files(view: DeskView) -> list[MaterialCard]:
    files = (slot.file for slot in view.slots if isinstance(slot, CaseView))
    return [piece.material for file in files for piece in file]
