"""Making sure that somebody can be sent for, which may mean buying a warrant first."""

from collections.abc import Callable

from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.desk.notebook_game import AnyNotebook
from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.modals.confirm import Confirm


def warrants_left(say: Wording, game: AnyNotebook) -> str:
    """Nothing, in a game that has no warrants."""
    has_warrants = isinstance(game, DeskGame) and not game.is_part_of_a_campaign
    return say("notebook.warrants", count=game.view.warrants) if has_warrants else ""


def clear_to_send(app: BaseApp, game: DeskGame, citizen: str, go: Callable[[], object]) -> str:
    """It calls `go` once `send_for` would succeed, or else returns why it would not."""
    if (refusal := game.why_not("send_for", citizen=citizen)) is None:
        go()
        return ""
    if refusal.code != "no_warrant" or game.why_not("buy_warrant"):
        return refusal.message

    def buy() -> None:
        game.do("buy_warrant")
        go()

    say, view = app.say, game.view
    text = say(
        "notebook.register.buy_text",
        citizen=say.edition.name(citizen),
        price=view.warrant_price,
        reputation=view.reputation,
    )
    title, label = say("notebook.register.buy_title"), say("notebook.register.buy")
    question = Confirmation(title, (text,), label, buy, citizen)
    app.push_screen(Confirm(question), lambda is_yes: buy() if is_yes else None)
    return ""
