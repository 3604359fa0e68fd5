"""The sheets for visitors and memos, and the officer's scrutiny in words."""

from functools import partial

from minterm.gameplay.desk.views import ScrutinyView, VisitorView
from minterm.ui.shared.desk.model import DeskModel, Option, Prompt
from minterm.ui.shared.wording import Wording


def in_force(say: Wording, scrutiny: ScrutinyView) -> list[str]:
    return [say(f"town.scrutiny.{step}.state") for step in scrutiny.steps]


def ahead(say: Wording, scrutiny: ScrutinyView) -> str:
    """After the last step, there is only detention to come."""
    at = scrutiny.at if scrutiny.next else say.figure("career_detained_suspicion")
    return say(f"events.scrutiny_ahead.{scrutiny.next or 'detained'}", at=at)


def visitors_and_memos(model: DeskModel) -> None:
    """With only one thing to look at, there is no list to choose from."""
    say, view = model.say, model.view
    options = [
        Option(_title(say, visitor), partial(receive, model, visitor)) for visitor in view.visitors
    ]
    if view.memos:
        read = partial(_read_memo, model, view.memos - 1)
        options.append(Option(say("town.sheet.memos", count=view.memos), read))
    if not options:
        model.complain(say("town.sheet.empty"))
    elif len(options) == 1:
        options[0].choose()
    else:
        leave = Option(say("prompts.cancel"), lambda: None)
        model.prompt = Prompt(say("table.visitors.title"), (), (*options, leave))


def _title(say: Wording, visitor: VisitorView) -> str:
    return say("town.sheet.visitor", name=visitor.name, about=visitor.about)


def receive(model: DeskModel, visitor: VisitorView) -> None:
    say, options = model.say, []
    for answer in visitor.answers:
        args = {"visitor": visitor.id, "answer": answer.id}
        send, is_offered = partial(model.send, "receive", **args), model.offers("receive", **args)
        label = answer.text if is_offered else say("town.sheet.too_dear", answer=answer.text)
        options.append(Option(label, send, dimmed=not is_offered))
    options.append(Option(say("town.sheet.wait"), lambda: None))
    held = say("town.sheet.held", reputation=model.view.reputation, suspicion=model.view.suspicion)
    text = f"{held} {ahead(say, model.view.scrutiny)}"
    # Nothing is chosen at first, so that a hurried Enter answers nothing.
    model.prompt = Prompt(_title(say, visitor), (text,), tuple(options), None, visitor.text, None)


def _read_memo(model: DeskModel, place: int) -> None:
    say, memos = model.say, model.game.memos()
    options = [
        Option(say(f"town.sheet.{name}"), partial(_read_memo, model, other))
        for name, other in (("earlier", place - 1), ("later", place + 1))
        if 0 <= other < len(memos)
    ]
    options.append(Option(say("town.sheet.put_away"), lambda: None))
    title = say("town.sheet.memo", number=place + 1, total=len(memos))
    signature = say("town.sheet.signed" if memos[place].signed else "town.sheet.unsigned")
    model.prompt = Prompt(title, (signature,), tuple(options), quote=memos[place].text)
