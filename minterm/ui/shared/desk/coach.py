"""The guided first case. It is a real one, so each stage is read off the game as it stands.

Where the folder holds the guided exhibit, the major walks through its mystery by name. Where it
does not, or the suspect has been let go, he gives the same steps in general words.
"""

from typing import TYPE_CHECKING, NamedTuple

from minterm.gameplay.desk.first_case import Guided, guided_seed
from minterm.gameplay.desk.views import ActionView, CaseView, DeskView, LooseView
from minterm.gameplay.store import GameStore
from minterm.ui.shared.wording import Wording

if TYPE_CHECKING:
    from minterm.gameplay.desk.game import DeskGame

FIRST_CASE = "desk.first_case"
STEPS = ("register", "statement", "pin", "confront", "stitch", "decide")
# What he says after no fruitless try at pinning, after one, and after more.
_GUIDED_PIN = ("guided.pin", "guided.nudge", "guided.pair")
_GENERAL_PIN = ("pin", "pin", "search")
_SENDING = ("guided.witness", "guided.suspect", "register", "statement", "another")


class Stage(NamedTuple):
    """`name` is that of its words. `slot` is where the cursor must be for its keys to work."""

    step: str
    name: str
    citizen: str = ""
    slot: int | None = None
    papers: int = 0

    def words(self, say: Wording, at_slot: int | None = None) -> tuple[str, str, str]:
        """The heading, what the major says, and the keys."""
        number, step = STEPS.index(self.step) + 1, say(f"lessons.coach.step.{self.step}")
        fields = {"citizen": self.citizen, "count": self.papers}
        keys = say(f"lessons.coach.{self.name}.keys", **fields)
        if self.slot is not None and self.slot != at_slot:
            keys = say("lessons.coach.go_to", place=self.slot + 1)
        return (
            say("lessons.coach.heading", number=number, steps=len(STEPS), step=step),
            say("terms.quoted", text=say(f"lessons.coach.{self.name}.text", **fields)),
            keys,
        )

    @property
    def is_for_the_notebook(self) -> bool:
        """Whether what he asks can be done from there."""
        return self.name in _SENDING or self.name in (*_GUIDED_PIN, "pin")

    def words_in_the_notebook(self, say: Wording) -> tuple[str, str, str]:
        heading, said, keys = self.words(say, self.slot)
        if self.name not in _SENDING:
            keys = say(f"lessons.coach.in_notebook.{self.step}")
        return heading, said, keys


def seed_to_learn_on(store: GameStore, seed: int) -> int:
    """For a seed that nobody chose. A new player gets the next that deals the guided mystery."""
    is_new = FIRST_CASE not in store.profile.archive.lessons
    return guided_seed(store.edition, seed) if is_new else seed


def stage_of(game: "DeskGame", at_slot: int | None, tries: int) -> Stage | None:
    """None once a case has been decided. `tries` are those at pinning that came to nothing."""
    view = game.view
    if game.has_decided_a_case or not (view.citizens or _cases(view)):
        return None
    guided = game.guided()
    stage = _guided(game, guided, at_slot, tries) if guided else None
    stage = stage or _general(game, at_slot, tries)
    return _during(view, view.action, stage) if view.action else stage


def _cases(view: DeskView) -> dict[int, CaseView]:
    return {slot: case for slot, case in enumerate(view.slots) if isinstance(case, CaseView)}


def _about(view: DeskView, slot: int, step: str, name: str) -> Stage:
    case = _cases(view)[slot]
    return Stage(step, name, case.citizen.name, slot, case.missing)


def _with_room(view: DeskView, stage: Stage) -> Stage:
    return Stage(stage.step, "full") if all(view.slots) else stage


def _by_warrant(game: "DeskGame", stage: Stage) -> Stage | None:
    """None if the player has no warrant, and cannot buy one."""
    view = game.view
    if view.warrants:
        return _with_room(view, stage)
    return Stage(stage.step, "buy") if view.reputation >= view.warrant_price else None


def _at_work(view: DeskView, slot: int | None) -> Stage | None:
    """The next step of a file that can be taken further with what is in hand."""
    if slot is None or not (case := _cases(view).get(slot)):
        return None
    if not case.missing:
        return _about(view, slot, "decide", "decide")
    if not all(piece.secured for piece in case.file):
        return _about(view, slot, "stitch", "stitch")
    return _about(view, slot, "confront", "confront") if case.versions_to_put else None


def _guided(game: "DeskGame", guided: Guided, at_slot: int | None, tries: int) -> Stage | None:
    view, (_, witness, suspect, is_answered) = game.view, guided
    if suspect.whereabouts not in (None, "table"):
        return None
    slots = {case.citizen.id: slot for slot, case in _cases(view).items()}
    if stage := _at_work(view, slots.get(suspect.citizen)):
        is_solved = is_answered and stage.name in ("stitch", "decide")
        return stage._replace(name=f"guided.{stage.name}") if is_solved else stage
    if stage := _at_work(view, at_slot):
        return stage
    if witness.whereabouts is None:
        step = "statement" if suspect.whereabouts else "register"
        return _by_warrant(game, Stage(step, "guided.witness"))
    if suspect.whereabouts:
        return Stage("pin", _GUIDED_PIN[min(tries, len(_GUIDED_PIN) - 1)])
    if witness.citizen in slots:
        return _with_room(view, _about(view, slots[witness.citizen], "statement", "guided.link"))
    return _by_warrant(game, Stage("statement", "guided.suspect"))


def _general(game: "DeskGame", at_slot: int | None, tries: int) -> Stage:
    view, cases, met = game.view, _cases(game.view), len(game.notebook())
    slots = sorted(cases, key=lambda slot: (slot != at_slot, cases[slot].missing))
    for next_step in (_at_work, _wanting_paper):
        if stage := next(filter(None, (next_step(view, slot) for slot in slots)), None):
            return stage
    if not slots:
        sending = Stage("statement", "another") if met else Stage("register", "register")
        return _by_warrant(game, sending) or _with_room(view, Stage(sending.step, "take"))
    if met == 1 and view.warrants:
        return _with_room(view, Stage("statement", "statement"))
    if (name := _GENERAL_PIN[min(tries, len(_GENERAL_PIN) - 1)]) == "pin":
        return Stage("pin", name)
    return _with_room(view, _about(view, slots[0], "pin", name))


def _wanting_paper(view: DeskView, slot: int) -> Stage | None:
    """For somebody whose file is being made by searching, or from the tray."""
    case = _cases(view)[slot]
    loose = [card.material for card in view.slots if isinstance(card, LooseView)]
    if any(material.owner == case.citizen.id for material in loose):
        return _about(view, slot, "stitch", "attach")
    if not (case.searched or case.file):
        return None
    if not case.searched:
        return _with_room(view, _about(view, slot, "stitch", "search_too"))
    if loose:
        return _about(view, slot, "stitch", "attach_false")
    return _with_room(view, _about(view, slot, "stitch", "forge"))


def _during(view: DeskView, action: ActionView, stage: Stage) -> Stage:
    if action.decision or action.stage == "rolled":
        name = "decision" if action.decision else "rolled"
    elif action.action == "stitch":
        is_false = _cases(view)[action.slot].file[action.piece or 0].falsified
        name = "forgery_roll" if is_false else "stitch_roll"
    else:
        name = "detour" if action.action == "confess" else f"{action.action}_roll"
    return Stage(stage.step, name)
