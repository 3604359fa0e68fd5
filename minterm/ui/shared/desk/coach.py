"""The guided first case. It is a real one, so each stage is read off the table as it stands."""

from typing import NamedTuple

from minterm.gameplay.desk.views import ActionView, CaseView, DeskView, LooseView
from minterm.ui.shared.wording import Wording

STEPS = ("take", "search", "attach", "stitch", "hand_over")


class Stage(NamedTuple):
    """`name` is that of its words. `place` counts from 1, along the market or the slots."""

    step: str
    name: str
    citizen: str = ""
    place: int = 0
    papers: int = 0

    def words(self, say: Wording) -> tuple[str, str, str]:
        """The heading, what the major says, and the keys."""
        number, step = STEPS.index(self.step) + 1, say(f"lessons.coach.step.{self.step}")
        fields = {"citizen": self.citizen, "place": self.place, "count": self.papers}
        return (
            say("lessons.coach.heading", number=number, steps=len(STEPS), step=step),
            say("terms.quoted", text=say(f"lessons.coach.{self.name}.text", **fields)),
            say(f"lessons.coach.{self.name}.keys", **fields),
        )


def stage_of(view: DeskView, at_slot: int | None) -> Stage | None:
    """None once somebody has been handed over."""
    cases = {n: case for n, case in enumerate(view.slots) if isinstance(case, CaseView)}
    if view.cases or not (cases or view.citizens):
        return None
    if not cases:
        return _taking(view)
    slot = view.action.slot if view.action else at_slot
    slot = slot if slot in cases else min(cases, key=lambda n: cases[n].missing)
    assert slot is not None
    case = cases[slot]
    step, name = _next_step(view, case)
    name = _during(view.action, case) if view.action else name
    return Stage(step, name, case.citizen.name, slot + 1, case.missing)


def _taking(view: DeskView) -> Stage:
    place, card = min(enumerate(view.citizens, 1), key=lambda each: each[1].alibi)
    name = "full" if all(view.slots) else "take" if card.alibi == 1 else "take_harder"
    return Stage("take", name, card.name, place, card.alibi)


def _next_step(view: DeskView, case: CaseView) -> tuple[str, str]:
    loose = [slot.material for slot in view.slots if isinstance(slot, LooseView)]
    if not case.missing:
        return "hand_over", "hand_over"
    if not all(piece.secured for piece in case.file):
        return "stitch", "stitch"
    if any(material.owner == case.citizen.id for material in loose):
        return "attach", "attach"
    if not case.searched:
        return "search", "full" if all(view.slots) else "search"
    return "attach", "attach_false" if loose else "full" if all(view.slots) else "forge"


def _during(action: ActionView, case: CaseView) -> str:
    if action.decision or action.stage == "rolled":
        return "decision" if action.decision else "rolled"
    if action.action == "stitch":
        is_own = not case.file[action.piece or 0].falsified
        return "stitch_roll" if is_own else "forgery_roll"
    return "search_roll" if action.action == "search" else "detour"
