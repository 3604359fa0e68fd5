"""Making sure that somebody can be sent for, which may mean agreeing to buy a warrant."""

from collections.abc import Callable

from minterm.gameplay.desk.notebook_game import AnyNotebook
from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.modals.confirm import Confirm


def warrants_left(say: Wording, game: AnyNotebook) -> str:
    """Nothing, in a game that has no warrants."""
    return say("notebook.warrants", count=game.view.warrants) if game.issues_warrants else ""


def clear_to_send(app: BaseApp, game: AnyNotebook, citizen: str, go: Callable[[], object]) -> str:
    """It calls `go` if the table can send for them, or else returns why not. With no warrant left
    it asks first, and the table then buys one."""
    if (refusal := game.why_not("send_for", citizen=citizen)) is None:
        go()
        return ""
    if refusal.code != "no_warrant" or game.why_not("buy_warrant"):
        return refusal.message

    def answered(is_yes: bool | None) -> None:
        if is_yes:
            go()

    say, view = app.say, game.view
    text = say(
        "notebook.register.buy_text",
        citizen=say.edition.name(citizen),
        price=view.warrant_price,
        reputation=view.reputation,
    )
    title, label = say("notebook.register.buy_title"), say("notebook.register.buy")
    question = Confirmation(title, (text,), label, go, citizen)
    app.push_screen(Confirm(question), answered)
    return ""
