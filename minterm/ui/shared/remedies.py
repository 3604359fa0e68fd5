"""What is asked before warning somebody or burning a page, at a table or in the notebook."""

from minterm.gameplay.desk.mystery import VersionView
from minterm.gameplay.desk.notebook_game import AnyNotebook
from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.grave_moves import Action
from minterm.ui.shared.wording import Wording


def warning(game: AnyNotebook, say: Wording, citizen: str, do: Action) -> Confirmation:
    name = game.edition.name(citizen)
    where = next(note.whereabouts for note in game.notebook() if note.citizen.id == citizen)
    text = (
        f"{say(f'april.warn.{where}')} {say('april.warn.others')}",
        say("april.warn.named" if citizen in game.april() else "april.warn.unnamed"),
        say("april.warn.record") if game.is_part_of_a_campaign else "",
        _arrest(game, say, "mystery_warning_suspicion"),
    )
    label = say("offers.warn", citizen=name)
    return Confirmation(say("april.warn.title", citizen=name), text, label, do, citizen)


def burning(game: AnyNotebook, say: Wording, version: VersionView, do: Action) -> Confirmation:
    terms = say("april.burn.text", total=game.view.scrutiny.page_missed)
    text = version.text, terms, _arrest(game, say, "mystery_burning_suspicion")
    title = say("april.burn.title", version=version.name)
    return Confirmation(title, text, say("april.burn.label"), do)


def down_for_april(game: AnyNotebook, say: Wording, occasion: str) -> str:
    """A sentence that names them, or nothing if there is nobody."""
    people = game.april()
    names = game.edition.words.series(map(game.edition.name, people))
    return say(f"april.list.{occasion}", names=names, count=len(people)) if people else ""


def _arrest(game: AnyNotebook, say: Wording, cost: str) -> str:
    return say("april.arrest") if game.would_be_arrested_at(say.figure(cost)) else ""
