"""The card table: a short list for the table, and another for the citizen in hand."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.desk.news import TookCitizen
from minterm.gameplay.desk.views import CaseView, LooseView
from minterm.gameplay.game import Offer
from minterm.gameplay.player.profile import Profile
from minterm.ui.plain import cards
from minterm.ui.plain.desk_model import SpokenModel
from minterm.ui.plain.dialogue import Dialogue, Letters, Option, Outdated
from minterm.ui.plain.ending import read_ending
from minterm.ui.plain.notebook import open_notebook, read_folder
from minterm.ui.plain.pinning import Pinning
from minterm.ui.plain.reading import give_help, sentences
from minterm.ui.plain.register import open_register
from minterm.ui.plain.rolling import Rolling
from minterm.ui.shared.desk import april, callers, confronting, prompts
from minterm.ui.shared.topics import topics

# With more people than this on the table, they get a list of their own.
PEOPLE_IN_SIGHT = 3


def play(game: DeskGame, talk: Dialogue, profile: Profile) -> None:
    if not game.over:
        PlainDesk(game, talk).play({})
    read_ending(talk, game)


class PlainDesk:
    def __init__(self, game: DeskGame, talk: Dialogue) -> None:
        self.game = game
        self.talk = talk
        self.model = SpokenModel(game, talk)
        self.say = self.model.say
        self.rolling = Rolling(self.model)
        self.in_hand: str | None = None  # the id of the citizen being worked on

    def play(self, letters: Letters) -> None:
        model, talk, say = self.model, self.talk, self.say
        rules = topics(say, "rules.topics")
        talk.letters = {
            **letters,
            "look": self._look,
            "notebook": self._open_notebook,
            "help": partial(give_help, talk, say("rules.title"), rules),
        }
        if self.game.is_untouched:
            self._open()
        else:
            talk.tell(cards.standing(model))
        while not self.game.over:
            with suppress(Outdated):
                self._take_turn()

    def _open(self) -> None:
        prompts.brief(self.model, is_coached=False)
        self.model.read_sheet()
        read_folder(self.talk, self.game)

    def _take_turn(self) -> None:
        model, talk, say = self.model, self.talk, self.say
        if action := model.view.action:
            self.in_hand = model.case(action.slot).citizen.id
            self.rolling.take_turn(action)
        elif (slot := self._slot_in_hand()) is None:
            talk.offer(self._advice(), self._at_the_table())
        elif not talk.offer(
            cards.case_state(model, model.case(slot)), self._with(slot), say("plain.desk.back")
        ):
            self.in_hand = None

    def _open_notebook(self) -> None:
        before = self.model.view
        open_notebook(self.talk, self.game)
        if self.model.view != before:
            raise Outdated

    def _pin(self, owner: str | None = None) -> None:
        """A new version turns the player to the person whom it concerns."""
        concerned = Pinning(self.talk, self.game).pin(owner)
        if any(case.citizen.id == concerned for case in self._cases().values()):
            self.in_hand = concerned

    def _cases(self) -> dict[int, CaseView]:
        return {
            n: case for n, case in enumerate(self.model.view.slots) if isinstance(case, CaseView)
        }

    def _slot_in_hand(self) -> int | None:
        return next((n for n, c in self._cases().items() if c.citizen.id == self.in_hand), None)

    def _look(self) -> None:
        if (slot := self._slot_in_hand()) is not None:
            self.talk.tell(*cards.case_in_full(self.model, self.model.case(slot)))
        self.talk.tell(*cards.table_in_full(self.model))

    def _advice(self) -> str:
        say, view = self.say, self.model.view
        met = say("advice.links_short" if view.links_short else "advice.plan_met")
        return sentences(
            say("plain.desk.table", kpi=view.kpi, quota=view.quota),
            say("table.deadline"),
            say("plain.desk.free", count=view.slots.count(None)),
            met if view.quota_met else "",
            say("advice.assignment_met") if view.assignment and view.assignment.met else "",
        )

    def _at_the_table(self) -> list[Option]:
        say, model, view = self.say, self.model, self.model.view
        people = [
            Option(
                say("plain.desk.work_on", case=cards.case_state(model, case)),
                partial(setattr, self, "in_hand", case.citizen.id),
            )
            for case in self._cases().values()
        ]
        if len(people) > PEOPLE_IN_SIGHT:
            people = [self.talk.opening(say("plain.desk.people", count=len(people)), "", people)]
        loose = [
            Option(
                say("offers.release.material", material=card.material.name),
                partial(self._consult, prompts.confirm_release, slot),
            )
            for slot, card in enumerate(view.slots)
            if isinstance(card, LooseView)
        ]
        options = [self._market("take_citizen")] if view.citizens or view.citizen_deck else []
        options.append(self._market("take_material"))
        if view.folder:
            options.append(Option(say("plain.desk.register", count=view.warrants), self._send_for))
        options += [Option(say("plain.pin.start"), self._pin), *people]
        options.append(Option(say("plain.desk.notebook"), self._open_notebook))
        if loose:
            options.append(self.talk.opening(say("plain.desk.shelve"), "", loose))
        if view.visitors or view.memos:
            label = say("plain.desk.visitors", count=len(view.visitors))
            options.append(Option(label, partial(self._consult, callers.visitors_and_memos)))
        options += self._paperwork()
        return options + [
            Option(self.game.label(offer), partial(self._consult, april.before_submitting))
            for offer in model.offers("submit")
        ]

    def _paperwork(self) -> list[Option]:
        return [
            Option(self.say("plain.desk.orders"), partial(self._consult, prompts.assignment)),
            Option(self.say("plain.desk.requisition"), partial(self._consult, prompts.requisition)),
        ]

    def _with(self, slot: int) -> list[Option]:
        say, model, label = self.say, self.model, self.game.label
        case, last = model.case(slot), self.rolling.roller.last
        repeats = self.rolling.repeats(slot, case)

        def asking(verb: str, sheet: Callable[..., None]) -> list[Option]:
            ask = partial(self._consult, sheet, slot)
            return [Option(label(offer), ask) for offer in model.offers(verb, slot=slot)]

        def rolled(verb: str) -> list[Option]:
            return [
                Option(with_article(o), partial(self.rolling.roller.prepare, verb, **o.args))
                for o in model.offers(verb, slot=slot)
            ]

        def with_article(offer: Offer) -> str:
            piece = offer.args.get("piece")
            article = "" if piece is None else cards.article_in_file(model, case.file[piece])
            return sentences(label(offer), article) if article else label(offer)

        options = asking("hand_over", prompts.confirm_hand_over)
        options += repeats if last and last.verb in ("stitch", "search") else []
        options += [
            Option(label(offer), partial(self._confront, slot, offer))
            for offer in model.offers("confront", slot=slot)
        ]
        options += rolled("stitch")
        if model.offers("attach", slot=slot):
            options.append(Option(say("plain.desk.attach"), partial(self._attach, slot)))
        options += rolled("search") + rolled("link")
        if None not in model.view.slots:
            explain = partial(model.allows, "link", slot=slot)
            options.append(Option(say("plain.desk.no_room"), explain))
        options += repeats if last and last.verb == "link" else []
        options += repeats if repeats and last and last.verb == "confess" else rolled("confess")
        pin = partial(self._pin, case.citizen.id)
        options.append(Option(say("plain.pin.own", name=case.citizen.name), pin))
        if case.missing:
            options.append(self._market("take_material"))
        options += asking("release", prompts.confirm_release)
        warn = partial(april.confirm_warn, model, case.citizen.id)
        options.append(Option(say("offers.warn", citizen=case.citizen.name), warn))
        if pages := april.pages_to_burn(model, case.citizen.id):
            burn = partial(self._consult, april.choose_a_page, pages)
            options.append(Option(say("april.option.burn"), burn))
        return options

    def _attach(self, slot: int) -> None:
        self._consult(prompts.confirm_attach, slot)

    def _confront(self, slot: int, offer: Offer) -> None:
        put = partial(self.model.send, offer.verb, **offer.args)
        confronting.ask_if_grave(self.model, slot, put)

    def _market(self, verb: str) -> Option:
        model, label = self.model, self.say(f"plain.desk.{verb}")
        if not (offers := model.offers(verb)):
            return Option(label, partial(model.allows, verb))
        options = [Option(self._face_of(offer), partial(self._take, offer)) for offer in offers]
        return self.talk.opening(label, self.say(f"plain.desk.which.{verb}"), options)

    def _face_of(self, offer: Offer) -> str:
        view, index = self.model.view, offer.args.get("index")
        if index is None:
            left = view.citizen_deck if offer.verb == "take_citizen" else view.material_deck
            return sentences(self.game.label(offer), self.say("plain.desk.deck", count=left))
        if offer.verb == "take_citizen":
            return cards.citizen_card(self.say, view.citizens[index])
        return cards.material_card(self.model, view.materials[index])

    def _take(self, offer: Offer) -> None:
        for event in self.model.send(offer.verb, **offer.args) or ():
            if isinstance(event, TookCitizen):
                self.in_hand = event.citizen

    def _send_for(self) -> None:
        self.in_hand = open_register(self.model)

    def _consult(self, sheet: Callable[..., None], *about: object) -> None:
        sheet(self.model, *about)
        self.model.answer_sheets()
