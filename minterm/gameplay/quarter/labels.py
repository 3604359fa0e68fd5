"""What each of the campaign's own offers is called."""

from collections.abc import Mapping
from typing import Any

from minterm.gameplay.edition import Edition
from minterm.gameplay.quarter.roster import RosterWords
from minterm.gameplay.quarter.views import NodeView, QuarterView
from minterm.rules.quarter.duty import roster_of
from minterm.rules.quarter.play import Journey


def node_title(view: QuarterView, node: NodeView, edition: Edition) -> str:
    """Its kind and district, or what is there."""
    words = edition.words
    kind = words(f"quarter.kind.{node.kind}")
    where = view.districts[node.district].name if node.district else node.about and node.about.name
    return words("quarter.node", kind=kind, where=where) if where else kind


def label(
    journey: Journey, view: QuarterView, edition: Edition, verb: str, args: Mapping[str, Any]
) -> str:
    key, name, index, halt = verb, "", args.get("index"), view.halt
    fields: dict[str, object] = {}
    if verb == "go":
        node = view.floors[len(view.path)][args["node"]]
        name, key = node_title(view, node, edition), "go_on_trial" if node.trial else verb
        fields["trial"] = node.trial and node.trial.name
    elif verb == "mark_cell":
        key += f".{args['mark']}"
        name = RosterWords(roster_of(journey), edition).cell(
            args["a"], args["b"], args["mark"] != "cross"
        )
    elif verb == "leave" and halt:
        key += ".cards" if halt.cards and view.scene != "shop" else f".{view.scene}"
    elif index is None:
        key += "_suspicion" if verb == "lift" else ""
    elif halt:
        reprimands = [each for each in view.conditions if each.source == "reprimand"]
        things: Any = {
            "take_card": halt.cards,
            "buy": halt.cards,
            "lift": reprimands,
            "take_patron": halt.patrons,
            "ask_favour": halt.favours,
        }.get(verb, (*view.boosts, *view.result_cards, *view.keepsakes))
        name, fields["price"] = things[index].name, getattr(things[index], "price", 0)
    return edition.words(f"quarter.offers.{key}", name=name, **fields)
