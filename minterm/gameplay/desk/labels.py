"""What each offer of the table is called."""

from collections.abc import Mapping
from typing import Any

from minterm.gameplay.desk.town import view_visitors
from minterm.gameplay.edition import Edition
from minterm.gameplay.naming import named
from minterm.rules.commands import Play
from minterm.rules.desk.answers import deal_on_offer
from minterm.rules.desk.confront import would_put_down_for_april
from minterm.rules.desk.play import Desk
from minterm.rules.desk.requisition import card_price
from minterm.rules.desk.warrants import warrant_price
from minterm.rules.mystery.details import heard_from
from minterm.rules.mystery.rulebook import NOTEBOOK
from minterm.rules.mystery.written import split_id


def label(desk: Desk, edition: Edition, verb: str, args: Mapping[str, Any]) -> str:
    if verb in NOTEBOOK.commands:
        return notebook_label(desk, edition, verb, args)
    if verb == "receive":
        visitor = next(v for v in view_visitors(desk, edition) if v.id == args["visitor"])
        answer = next(each for each in visitor.answers if each.id == args["answer"])
        return edition.words("offers.receive", name=visitor.name, answer=answer.text)
    variant, ids = _subject(desk, verb, args)
    return edition.words(f"offers.{verb}{variant}", **named(edition, {**args, **ids}))


def notebook_label(play: Play, edition: Edition, verb: str, args: Mapping[str, Any]) -> str:
    fields, variant = named(edition, args), ""
    if verb == "pin":
        heard = heard_from(play, split_id(detail := args["detail"])[0])
        fields["quote"] = next(line.quotes[detail] for line in heard if detail in line.quotes)
        variant = ".second" if play.state.notebook.pinned else ".first"
    elif verb == "name":
        variant = ".citizen" if "citizen" in args else ".nobody"
    elif verb == "mark":
        variant = f".{args.get('guess', 'nothing')}"
    return edition.words(f"offers.{verb}{variant}", **fields)


def _subject(desk: Desk, verb: str, args: Mapping[str, Any]) -> tuple[str, dict[str, object]]:
    """Which wording of the verb applies, and the cards that its arguments point at."""
    table, officer = desk.table, desk.officer
    slot = table.slots[args["slot"]] if "slot" in args else None
    match verb, args.get("index"), slot:
        case "take_citizen" | "take_material", None, _:
            return ".blind", {}
        case "take_citizen", int(index), _:
            return ".open", {"citizen": table.citizens.open[index]}
        case "take_material", int(index), _:
            return ".open", {"material": table.materials.open[index]}
        case "boost" | "unboost", int(index), _:
            return "", {"card": officer.boosts[index].card}
        case "buy", int(index), _:
            card = table.requisition.open[index]
            return "", {"card": card, "price": card_price(desk, card)}
        case "result_card", int(index), _:
            card = officer.result_cards[index]
            shown = (desk.attempt.dice or ())[args.get("die", 0)]
            return f".{desk.scenario.result_cards[card].effect}", {"card": card, "shown": shown}
        case "go_on", _, _:
            return ".deal" if deal_on_offer(desk, desk.attempt.citizen) else ".appeal", {}
        case "confront", _, _:
            citizen = desk.citizen_in(args["slot"])
            is_grave = would_put_down_for_april(desk, citizen)
            return ".april" if is_grave else ".plain", {"citizen": citizen}
        case "submit", _, _:
            return ".case" if desk.summons else ".report", {}
        case "buy_warrant", _, _:
            return "", {"price": warrant_price(desk)}
    if slot is None:
        return "", {}
    ids: dict[str, object] = {"citizen": slot.citizen, "material": slot.material}
    if verb == "attach":
        ids["material"] = table.slots[args["source"]].material
    elif verb == "stitch":
        ids["material"] = slot.file[args["piece"]].material
    elif verb == "release":
        return (".citizen" if slot.citizen else ".material"), ids
    return "", ids
