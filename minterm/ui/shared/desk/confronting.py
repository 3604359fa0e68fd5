"""Putting a version to somebody at the table, and the sheet with their answer."""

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
    if model.send("confront", slot=slot, version=version) is None:
        return
    say, citizen = model.say, model.case(slot).citizen
    put = next(each for each in model.game.versions() if each.id == version)
    details = model.marked_in(citizen.id, put.answer or "")
    # The news of the file and of new questions waits until the answer has been read.
    go_on = Option(say("prompts.confront.go_on"), partial(setattr, model, "notices", model.notices))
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
