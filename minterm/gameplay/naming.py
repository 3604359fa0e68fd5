"""Turns the ids in an event, a refusal or an offer into the names that a player reads."""

from collections.abc import Mapping

from minterm.gameplay.desk.faces import pair_text
from minterm.gameplay.edition import Edition


def named(edition: Edition, fields: Mapping[str, object]) -> dict[str, object]:
    return {field: _name(edition, field, value) for field, value in fields.items()}


def _name(edition: Edition, field: str, value: object) -> object:
    scenario = edition.scenario
    match field, value:
        case "citizen" | "contact", str(id):
            return edition.name(id)
        case "material", str(id):
            return scenario.material(id).name
        case "version", str(id):
            return scenario.version(id).name
        case "question", str(id):
            return scenario.questions[id].text
        case "card" | "keepsake", str(id):
            return scenario.card(id).name
        case "assignment", str(id):
            return scenario.assignments[id].name
        case "dice" | "pair", (int(first), int(second)):
            return pair_text((first, second))
        case "amount", int(amount):
            return abs(amount)
    return value
