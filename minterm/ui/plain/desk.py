"""The card table: a short list for the table, and another for the citizen in hand."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.player.profile import Profile
from minterm.ui.plain import cards
from minterm.ui.plain.desk_model import SpokenModel
from minterm.ui.plain.desk_moves import DeskMoves
from minterm.ui.plain.desk_numbers import NUMBERS
from minterm.ui.plain.desk_verbs import DeskVerbs
from minterm.ui.plain.dialogue import Dialogue, Outdated
from minterm.ui.plain.ending import read_ending
from minterm.ui.plain.listener import Letters
from minterm.ui.plain.notebook import open_notebook, read_folder
from minterm.ui.plain.options import Listing, Option
from minterm.ui.plain.reading import look_up, sentence
from minterm.ui.shared.desk import april, callers, prompts
from minterm.ui.shared.topics import topics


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
        self.moves = DeskMoves(self.model)
        self._verbs = DeskVerbs(self.moves).all()
        self._last_with: str | None = None  # whose list was the last to be put

    def play(self, letters: Letters) -> None:
        model, talk, say = self.model, self.talk, self.say
        rules = topics(say, "rules.topics")
        talk.letters = {
            **letters,
            "look": self._look,
            "status": lambda: talk.tell(*cards.status(model, self.moves.slot_in_hand())),
            "notebook": self._open_notebook,
            "rules": partial(look_up, talk, say("rules.title"), rules),
        }
        if self.game.is_untouched:
            self._open()
        else:
            talk.tell(*cards.status(model))
        while not self.game.over:
            with suppress(Outdated):
                self._take_turn()

    def _open(self) -> None:
        prompts.brief(self.model, is_coached=False)
        self.model.read_sheet()
        read_folder(self.talk, self.game)

    def _take_turn(self) -> None:
        model, moves, say = self.model, self.moves, self.say
        if action := model.view.action:
            moves.turn_to(action.slot)
            moves.rolling.take_turn(action, self._ask)
        elif (slot := moves.slot_in_hand()) is None:
            self._last_with = None
            self._ask(Listing("\n".join(self._advice()), self._at_the_table(), place="table"))
        else:
            case = model.case(slot)
            if self._last_with == case.citizen.id:
                self.talk.lists.stay_at("citizen")
            self._last_with = case.citizen.id
            heading = say("plain.desk.with", name=model.short_name(case.citizen.id))
            question = "\n".join([heading, *cards.case_state(model, case)])
            own = Listing(question, self._with_a_citizen(slot), say("plain.desk.back"), "citizen")
            if not self._ask(own._replace(by_label=self._at_the_table())):
                moves.in_hand = None

    def _ask(self, listing: Listing) -> bool:
        """Unless an answer or the dice are waiting, a name alone turns to that person."""
        action = self.model.view.action
        is_free = not action or action.stage == "prepared"
        people = self.moves.people(self.moves.turn_away_to) if is_free else []
        return self.talk.turn(
            listing._replace(
                is_familiar=True,
                verbs=self._verbs,
                unlisted=[each._replace(number=0) for each in people],
                for_others=self.moves.pronouns_for_others(),
                only_here=() if action else ("roll", "persist", "again"),
                guide="desk",
            )
        )

    def _open_notebook(self) -> None:
        before = self.model.view
        open_notebook(self.talk, self.game)
        if self.model.view != before:
            raise Outdated

    def _look(self) -> None:
        if (slot := self.moves.slot_in_hand()) is not None:
            self.talk.tell(*cards.slot_in_full(self.model, slot))
        self.talk.tell(*cards.table_in_full(self.model))

    def _advice(self) -> list[str]:
        """Each line after the first is told only when it changes."""
        say, view = self.say, self.model.view
        met = say("advice.links_short" if view.links_short else "advice.plan_met")
        free = view.slots.count(None)
        return [
            say("plain.desk.table"),
            say("plain.desk.kpi", kpi=view.kpi, quota=view.quota),
            "" if view.terms else sentence(say("table.deadline")),
            say("plain.desk.free", count=free) if free <= 1 else "",
            (say("advice.plan_met") if view.terms else met) if view.quota_met else "",
            say("advice.assignment_met") if view.assignment and view.assignment.met else "",
        ]

    def _option(self, name: str, do: Callable[[], object], **fields: object) -> Option:
        return Option(self.say(f"plain.desk.{name}", **fields), do, NUMBERS[name])

    def _market(self, verb: str) -> Option:
        """Its cards are reached by a verb, and never by a name alone."""
        return self.moves.market(verb)._replace(number=NUMBERS[verb], inner=())

    def _at_the_table(self) -> list[Option]:
        moves, model, view, option = self.moves, self.model, self.model.view, self._option
        options = [self._market("take_citizen")] if view.citizens or view.citizen_deck else []
        options += self._market("take_material"), option("pin", moves.pin)
        options += option("notebook", self._open_notebook), *self._paperwork()
        if view.folder:
            options.append(option("register", moves.send_for, count=view.warrants))
        if view.visitors or view.memos:
            receive = partial(moves.consult, callers.visitors_and_memos)
            options.append(option("visitors", receive, count=len(view.visitors)))
        if people := moves.people(moves.turn_to):
            options.append(option("people", self.talk.opening("", "", people).choose))
        if papers := moves.papers(partial(moves.consult, prompts.confirm_release)):
            options.append(option("shelve", self.talk.opening("", "", papers).choose))
        submit = partial(moves.consult, april.before_submitting)
        return options + [
            Option(self.game.label(offer), submit, NUMBERS["submit"])
            for offer in model.offers("submit")
        ]

    def _paperwork(self) -> list[Option]:
        return [
            self._option("orders", partial(self.moves.consult, prompts.assignment)),
            self._option("requisition", partial(self.moves.consult, prompts.requisition)),
        ]

    def _with_a_citizen(self, slot: int) -> list[Option]:
        moves, model, option = self.moves, self.model, self._option
        case = model.case(slot)
        ways: dict[str, Callable[[int], object]] = {
            "attach": moves.attach,
            "stitch": moves.stitch,
            "confront": moves.confront,
            "hand_over": partial(moves.consult, prompts.confirm_hand_over),
            "release": partial(moves.consult, prompts.confirm_release),
            **{verb: partial(moves.prepare, verb) for verb in ("search", "link", "confess")},
        }
        # With no slot free, a link stays on the list, so that the game can say what is wrong.
        options = [
            option(verb, partial(do, slot))
            for verb, do in ways.items()
            if model.offers(verb, slot=slot) or (verb == "link" and None not in model.view.slots)
        ]
        options += moves.rolling.repeats(slot, case)
        pin = partial(moves.pin, case.citizen.id)
        options.append(Option(self.say("plain.pin.own"), pin, NUMBERS["pin"]))
        options.append(self._market("take_material"))
        options.append(option("warn", partial(april.confirm_warn, model, case.citizen.id)))
        if pages := april.pages_to_burn(model, case.citizen.id):
            options.append(option("burn", partial(moves.consult, april.choose_a_page, pages)))
        return options
