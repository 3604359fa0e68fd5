"""Putting a version to somebody at the table, and the sheet with their answer."""

from collections.abc import Callable
from functools import partial

from minterm.ui.shared.desk import prompts
from minterm.ui.shared.desk.model import DeskModel, Lookup, Option, Prompt
from minterm.ui.shared.keys import Key


def choose_a_version(model: DeskModel, slot: int) -> None:
    """With only one waiting, nothing is asked."""
    case = model.case(slot)
    waiting = [each for each in model.game.versions() if each.id in case.versions_to_put]
    if len(waiting) > 1:
        options = [Option(each.name, partial(confront, model, slot, each.id)) for each in waiting]
        title = model.say("prompts.confront.which", citizen=case.citizen.name)
        prompts.ask(model, title, [model.say("prompts.confront.text")], options, case.citizen.id)
    else:
        confront(model, slot, waiting[0].id if waiting else "")


def confront(model: DeskModel, slot: int, version: str) -> None:
    ask_if_grave(model, slot, partial(_hear_the_answer, model, slot, version))


def ask_if_grave(model: DeskModel, slot: int, do: Callable[[], object]) -> None:
    """Only the confronting that puts somebody down for April asks first."""
    say, case = model.say, model.case(slot)
    if not case.april_if_confronted:
        do()
        return
    name, text = case.citizen.name, (say("april.confront.text"), say("april.confront.remedies"))
    move = Option(say("april.confront.label", citizen=name), do)
    prompts.confirm(model, say("april.confront.title", citizen=name), text, move, case.citizen.id)


def _hear_the_answer(model: DeskModel, slot: int, version: str) -> None:
    say, citizen = model.say, model.case(slot).citizen
    model.notices = []
    if model.send("confront", slot=slot, version=version) is None:
        return
    put = next(each for each in model.game.versions() if each.id == version)
    details = model.marked_in(citizen.id, put.answer or "")
    news = model.notices

    def tell_the_news() -> None:
        """It waits until the answer has been read, and is stale if another is on its way."""
        if model.prompt is None:
            model.notices = news

    go_on = Option(say("prompts.confront.go_on"), tell_the_news)
    options = [go_on]
    if details:
        # A detail that is held already is there to be tried with the new one.
        hold = details[0].id if len(details) == 1 and not model.game.pinned else None

        def pin() -> None:
            go_on.choose()
            model.look_up(Lookup("details", details[0].id, hold))

        options.insert(0, Option(say("prompts.confront.pin", count=len(details)), pin, key=Key.PIN))
    model.prompt = Prompt(
        say("prompts.confront.title", citizen=citizen.name),
        text=(),
        options=tuple(options),
        citizen=citizen.id,
        quote=put.answer or "",
        chosen=len(options) - 1,
        preface=put.text,
        details=details,
    )
