"""Warning and burning at the table, and the list of those down for April before the report."""

from collections.abc import Callable, Sequence
from functools import partial

from minterm.gameplay.desk.mystery import VersionView
from minterm.gameplay.desk.views import CaseView
from minterm.ui.shared import remedies
from minterm.ui.shared.desk import prompts
from minterm.ui.shared.desk.model import DeskModel, Option
from minterm.ui.shared.keys import Key

Then = Callable[[], object]


def confirm_warn(model: DeskModel, citizen: str, then: Then = tuple) -> None:
    def warn() -> None:
        model.send("warn", citizen=citizen)
        then()

    if model.allows("warn", citizen=citizen):
        model.confirm(remedies.warning(model.game, model.say, citizen, warn))


def confirm_burn(model: DeskModel, version: VersionView, then: Then = tuple) -> None:
    def burn() -> None:
        model.send("burn", version=version.id)
        then()

    if model.allows("burn", version=version.id):
        model.confirm(remedies.burning(model.game, model.say, version, burn))


def pages_to_burn(model: DeskModel, citizen: str | None = None) -> list[VersionView]:
    """The newest first, and only one person's if a `citizen` is given."""
    pages = (each for each in model.game.versions()[::-1] if citizen in (None, each.concerns))
    return [each for each in pages if not model.game.why_not("burn", version=each.id)]


def warn_somebody(model: DeskModel) -> None:
    """Whoever is under the cursor, or else one of a list."""
    if isinstance(card := model.at_cursor(), CaseView):
        confirm_warn(model, card.citizen.id)
    else:
        choose_whom_to_warn(model)


def burn_something(model: DeskModel) -> None:
    card = model.at_cursor()
    own = pages_to_burn(model, card.citizen.id) if isinstance(card, CaseView) else []
    choose_a_page(model, own or pages_to_burn(model))


def choose_whom_to_warn(model: DeskModel, among: Sequence[str] = (), then: Then = tuple) -> None:
    say, april = model.say, model.view.april
    anybody = [offer.args["citizen"] for offer in model.offers("warn")][::-1]
    options = [
        Option(
            say(f"april.warn.{'row_named' if id in april else 'row'}", name=model.edition.name(id)),
            partial(confirm_warn, model, id, then),
        )
        for id in among or sorted(anybody, key=lambda id: id not in april)
    ]
    _choose(model, "warn", options)


def choose_a_page(model: DeskModel, pages: Sequence[VersionView], then: Then = tuple) -> None:
    options = [
        Option(
            model.say("april.burn.row", version=each.name, name=model.edition.name(each.concerns)),
            partial(confirm_burn, model, each, then),
        )
        for each in pages
    ]
    _choose(model, "burn", options)


def _choose(model: DeskModel, verb: str, options: list[Option]) -> None:
    if len(options) > 1:
        prompts.ask(model, model.say(f"april.{verb}.which"), [], options)
    elif options:
        options[0].choose()
    else:
        model.complain(model.say(f"april.{verb}.nothing"))


def before_submitting(model: DeskModel) -> None:
    """A campaign's notebook stays with the officer when a case is closed."""
    say, april = model.say, model.view.april
    if not april or model.view.terms:
        prompts.confirm_submit(model)
        return

    def back_to_the_list() -> None:
        if model.view.april:
            before_submitting(model)

    pages = [page for id in april for page in pages_to_burn(model, id) if page.answer]
    warn = partial(choose_whom_to_warn, model, april, back_to_the_list)
    burn = partial(choose_a_page, model, pages, back_to_the_list)
    options = (
        Option(say("april.option.warn"), warn, key=Key.WARN),
        Option(say("april.option.burn"), burn, key=Key.BURN),
        Option(say("april.option.submit"), partial(prompts.confirm_submit, model)),
    )
    text = remedies.down_for_april(model.game, say, "report"), say("april.list.remedies")
    prompts.ask(model, say("april.list.title"), text, options, wary=True)
