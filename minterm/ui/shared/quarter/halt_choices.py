"""What is asked at a halt, and what can be done."""

from minterm.gameplay.quarter.game import QuarterGame
from minterm.gameplay.quarter.views import HaltView, QuarterView
from minterm.ui.shared.choices import Choice, choice
from minterm.ui.shared.wording import Wording

SPENDS = ("upgrade", "copy", "lift", "take_patron")


def halt_choices(
    game: QuarterGame, halt: HaltView, say: Wording, opened: str, *, exchanges: bool = False
) -> list[Choice]:
    """Where a keepsake is taken by `exchanges`, none is listed among the cards to give up."""
    place, discards = game.view.scene, _listed(game, halt, "discard")
    if not exchanges and any(card.wear == "keepsake" for card in halt.cards):
        discards += keepsakes_to_give_up(game)
    if opened:
        listed = discards if opened == "discard" else _listed(game, halt, opened)
        return [*listed, Choice(say("menu.back"), opens="back")]
    if place == "camp":
        choices = [_spend(game, halt, say, verb) for verb in SPENDS]
    elif place == "banquet":
        choices = [choice(game, "toast"), *_listed(game, halt, "ask_favour")]
    elif place == "invitation":
        choices = [choice(game, "accept")]
    else:
        choices = _listed(game, halt, "buy" if place == "shop" else "take_card")
    if (halt.cards or place == "camp") and discards:
        choices.append(Choice(say("route.choice.discard"), opens="discard"))
    return [*choices, choice(game, "leave")]


def _spend(game: QuarterGame, halt: HaltView, say: Wording, verb: str) -> Choice:
    """Dimmed, with the first reason, if none of its ways can be taken."""
    ways = _listed(game, halt, verb)
    refusal = None if ways else game.why_not(verb, index=0)
    why_not = ways[0].why_not if ways and all(way.why_not for way in ways) else ""
    label = say(f"route.choice.{verb}")
    return Choice(label, opens=verb, why_not=refusal.message if refusal else why_not)


def _listed(game: QuarterGame, halt: HaltView, verb: str) -> list[Choice]:
    view = game.view
    things: dict[str, tuple[object, ...]] = {
        "upgrade": tuple(
            better or own for own, better in zip(view.boosts, halt.upgrades, strict=True)
        ),
        "copy": view.boosts,
        "lift": tuple(each for each in view.conditions if each.source == "reprimand"),
        "take_patron": halt.patrons,
        "ask_favour": halt.favours,
        "discard": view.boosts + view.result_cards,
    }
    listed = [
        choice(game, verb, index=index)._replace(about=thing)
        for index, thing in enumerate(things.get(verb, halt.cards))
    ]
    if verb == "discard":
        return [each for each in listed if not each.why_not]
    return [choice(game, "lift"), *listed] if verb == "lift" else listed


def keepsakes_to_give_up(game: QuarterGame) -> list[Choice]:
    """None while the desk has room."""
    view = game.view
    held = enumerate(view.keepsakes, len(view.boosts + view.result_cards))
    listed = (choice(game, "discard", index=index)._replace(about=each) for index, each in held)
    return [each for each in listed if not each.why_not]


def halt_question(view: QuarterView, say: Wording, figures: dict[str, int]) -> str:
    halt, place = view.halt, view.scene
    assert halt is not None
    if place in ("outcome", "chest"):
        return say("route.prompt.pick", **figures, count=halt.picks) if halt.cards else ""
    if place not in ("camp", "banquet", "briefing"):
        return ""
    count = halt.actions if place == "camp" else halt.glasses
    return say(f"route.prompt.{place}", **figures, count=count)
