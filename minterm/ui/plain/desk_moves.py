"""The moves of the card table in plain play, which its numbered choices and its verbs share."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from minterm.gameplay.desk.news import TookCitizen
from minterm.gameplay.desk.views import CaseView, LooseView
from minterm.gameplay.game import Offer
from minterm.ui.plain import cards, case_lines
from minterm.ui.plain.desk_model import SpokenModel
from minterm.ui.plain.options import Option, Words
from minterm.ui.plain.pinning import Pinning
from minterm.ui.plain.pronouns import pronouns, pronouns_for
from minterm.ui.plain.reading import sentences
from minterm.ui.plain.register import open_register
from minterm.ui.plain.rolling import Rolling
from minterm.ui.shared.desk import confronting, prompts

# The verbs that take a card from the market.
MARKETS = ("take_citizen", "take_material")


class DeskMoves:
    def __init__(self, model: SpokenModel) -> None:
        self.model = model
        self.talk = model.talk
        self.say = model.say
        self.rolling = Rolling(model)
        self.in_hand: str | None = None  # the id of the citizen being worked on
        for market in MARKETS:
            self.talk.lists.forget(market)

    def cases(self) -> dict[int, CaseView]:
        slots = enumerate(self.model.view.slots)
        return {slot: case for slot, case in slots if isinstance(case, CaseView)}

    def slot_in_hand(self) -> int | None:
        return self.model.slot_of(self.in_hand)

    def turn_to(self, slot: int) -> None:
        self.in_hand, self.model.just_linked = self.model.case(slot).citizen.id, None

    def pronoun_typed(self) -> str:
        known = pronouns(self.model.edition)
        return next((word for word in self.talk.last_words if word in known), "")

    def meant_by(self, pronoun: str) -> str | None:
        """Of those whom it fits, the last to be named, or else the only one."""
        people = (case.citizen.id for case in self.cases().values())
        fitting = [id for id in people if pronoun in pronouns_for(self.model.edition, id)]
        named = [id for id in (self.model.just_linked, self.in_hand) if id in fitting]
        return named[0] if named else fitting[0] if len(fitting) == 1 else None

    def pronouns_for_others(self) -> list[str]:
        """Those that do not mean the person in hand, if there is one."""
        every = () if self.slot_in_hand() is None else pronouns(self.model.edition)
        return [word for word in every if self.meant_by(word) != self.in_hand]

    def turn_away_to(self, slot: int) -> None:
        self.rolling.put_aside()
        self.turn_to(slot)

    def people(self, do: Callable[[int], object]) -> list[Option]:
        """Numbered by slot, as are `papers`."""
        return [
            Option(
                sentences(case.citizen.name, *cards.case_state(self.model, case)),
                partial(do, slot),
                slot + 1,
                name=self.say("plain.desk.known_as", name=case.citizen.name, job=case.citizen.job),
            )
            for slot, case in self.cases().items()
        ]

    def papers(self, do: Callable[[int], object]) -> list[Option]:
        return [
            Option(card.material.name, partial(do, slot), slot + 1, name=card.material.name)
            for slot, card in enumerate(self.model.view.slots)
            if isinstance(card, LooseView)
        ]

    def consult(self, sheet: Callable[..., None], *about: object) -> None:
        sheet(self.model, *about)
        self.model.answer_sheets()

    def prepare(self, verb: str, slot: int, **args: Any) -> None:
        self.rolling.roller.prepare(verb, slot=slot, **args)

    def stitches(self, slot: int) -> list[Option]:
        """Numbered by their place in the file."""
        file, options = self.model.case(slot).file, []
        for offer in self.model.offers("stitch", slot=slot):
            place = offer.args["piece"]
            name = file[place].material.name
            article = cards.article_in_file(self.model, file[place])
            stitch = partial(self.prepare, "stitch", **offer.args)
            options.append(Option(sentences(name, article), stitch, place + 1, name=name))
        return options

    def stitch(self, slot: int) -> None:
        self._one_of("stitch", self.stitches(slot), partial(self.prepare, "stitch", slot))

    def confrontations(self, slot: int) -> Sequence[Option]:
        waiting = self.model.case(slot).versions_to_put
        options = [
            Option(version.name, partial(self._put, slot, version.id), key=version.id)
            for version in self.model.game.versions()
            if version.id in waiting
        ]
        return self.talk.numbered(options, "confront")

    def confront(self, slot: int) -> None:
        refuse = partial(self.model.allows, "confront", slot=slot, version="")
        self._one_of("confront", self.confrontations(slot), refuse)

    def attach(self, slot: int, sources: Collection[int] = ()) -> None:
        """One of the loose papers, or of those in the slots `sources`."""
        say, model, options = self.say, self.model, []
        for source, card in enumerate(model.view.slots):
            if isinstance(card, LooseView) and (source in sources or not sources):
                paper, is_own = card.material, prompts.is_own_find(model, source, slot)
                key = "prompts.attach.own" if is_own else "prompts.attach.false"
                label = sentences(
                    say(key, material=paper.name, value=paper.value),
                    case_lines.article(say, model.view.terms, paper.article),
                )
                options.append(Option(label, partial(self._file, slot, source), source + 1))
        self._one_of("attach", options, partial(self.talk.tell, say("plain.desk.nothing_loose")))

    def market(self, verb: str) -> Option:
        model, label = self.model, self.say(f"plain.desk.{verb}")
        if not (offers := model.offers(verb)):
            return Option(label, partial(model.allows, verb))
        options = [
            Option(self._face_of(offer), partial(self.take, verb, **offer.args), verb="take")
            for offer in offers
        ]
        # A deck fills each gap. Once it is spent, the cards close up, and must not change numbers.
        place = "" if any("index" not in offer.args for offer in offers) else verb
        question = self.say(f"plain.desk.which.{verb}")
        return self.talk.opening(label, question, self.talk.numbered(options, place))

    def take(self, verb: str, **args: Any) -> None:
        for event in self.model.send(verb, **args) or ():
            if isinstance(event, TookCitizen):
                self.in_hand = event.citizen

    def send_for(self, words: Words = ()) -> None:
        if not self.model.view.folder:
            self.talk.tell(self.say("plain.register.none"))
            return
        query = " ".join(self.talk.known.telling(words))
        self.in_hand = open_register(self.model, query) or self.in_hand

    def pin(self, owner: str | None = None) -> None:
        self._follow(Pinning(self.talk, self.model.game).pin(owner))

    def pin_by_words(self, words: Words) -> None:
        self._follow(Pinning(self.talk, self.model.game).pin_by_words(words))

    def _follow(self, concerned: str | None) -> None:
        """A new version turns the player to the person whom it concerns."""
        if self.model.slot_of(concerned) is not None:
            self.in_hand = concerned

    def _one_of(self, verb: str, options: Sequence[Option], refuse: Callable[[], object]) -> None:
        if len(options) > 1:
            options = [each._replace(verb=verb) for each in options]
            self.talk.offer(self.say("plain.desk.which.paper"), options, self.say("menu.back"))
        elif options:
            options[0].choose()
        else:
            refuse()

    def _put(self, slot: int, version: str) -> None:
        self.turn_to(slot)
        put = partial(self.model.send, "confront", slot=slot, version=version)
        confronting.ask_if_grave(self.model, slot, put)

    def _file(self, slot: int, source: int) -> None:
        """Only a falsification asks first."""
        if not self.model.allows("attach", source=source, slot=slot):
            return
        self.turn_to(slot)
        if prompts.is_own_find(self.model, source, slot):
            self.model.send("attach", source=source, slot=slot)
        else:
            self.consult(prompts.confirm_attach, slot, source)

    def _face_of(self, offer: Offer) -> str:
        model, view, index = self.model, self.model.view, offer.args.get("index")
        if index is None:
            left = view.citizen_deck if offer.verb == "take_citizen" else view.material_deck
            return sentences(model.game.label(offer), self.say("plain.desk.deck", count=left))
        if offer.verb == "take_citizen":
            return cards.citizen_card(self.say, view.citizens[index])
        return cards.material_card(model, view.materials[index])
