"""What is asked at a halt, and what can be done."""

from minterm.gameplay.quarter.game import QuarterGame
from minterm.gameplay.quarter.views import HaltView, QuarterView
from minterm.ui.shared.choices import Choice, choice
from minterm.ui.shared.quarter.exchange import or_in_exchange
from minterm.ui.shared.wording import Wording

SPENDS = ("upgrade", "copy", "lift", "take_patron")


def halt_choices(game: QuarterGame, halt: HaltView, say: Wording, opened: str) -> list[Choice]:
    """The last is always the way out, of the halt or of the list that is `opened`."""
    place = game.view.scene
    if opened:
        return [*_listed(game, halt, opened), Choice(say("menu.back"), opens="back")]
    if place == "camp":
        choices = [_spend(game, halt, say, verb) for verb in SPENDS]
    elif place == "banquet":
        choices = [choice(game, "toast"), *_listed(game, halt, "ask_favour")]
    elif place == "invitation":
        choices = [choice(game, "accept")]
    else:
        wares = _listed(game, halt, "buy" if place == "shop" else "take_card")
        choices = [or_in_exchange(game, each) for each in wares]
    if place == "camp" and _listed(game, halt, "discard"):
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


def halt_question(view: QuarterView, say: Wording, figures: dict[str, int]) -> str:
    halt, place = view.halt, view.scene
    assert halt is not None
    if place in ("outcome", "chest"):
        return say("route.prompt.pick", **figures, count=halt.picks) if halt.cards else ""
    if place not in ("camp", "banquet", "briefing"):
        return ""
    count = halt.actions if place == "camp" else halt.glasses
    things = halt.actions // max(1, figures["halts_camp_spend"])
    return say(f"route.prompt.{place}", **figures, count=count, things=things)
