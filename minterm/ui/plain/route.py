"""The map as routes in words."""

from minterm.gameplay.document import Entry, Paragraph
from minterm.gameplay.quarter.game import QuarterGame
from minterm.ui.plain import case_lines
from minterm.ui.plain.reading import sentences
from minterm.ui.shared.wording import Wording


def describe_node(game: QuarterGame, say: Wording, floor: int, place: int, in_full: bool) -> str:
    """An opponent's rule is told only `in_full`, since the case opens with it."""
    view = game.view
    node = view.floors[floor][place]
    parts = [_name(game, say, floor, place)]
    if node.district:
        district = view.districts[node.district]
        trial, who = node.trial, "opponent" if in_full else "opponent_in_brief"
        parts += [
            say(f"route.wanted.{node.kind}", quota=node.quota),
            case_lines.indictment_in_brief(say, node.indictment) if node.indictment else "",
            say(f"plain.case.{who}", **node.opponent._asdict()) if node.opponent else "",
            say("route.trial", name=trial.name, rule=trial.rule) if trial else "",
            district.habit.rule,
            say("route.remembers", count=district.memory) if district.memory else "",
        ]
    else:
        parts += [node.about.rule] if node.about else []
        # What a kind of place is, is told once on a floor.
        if not any(each.open and each.kind == node.kind for each in view.floors[floor][:place]):
            parts.append(say(f"route.about.{node.kind}", **game.figures()))
    if node.next:
        onward = (_name(game, say, floor + 1, each) for each in node.next)
        parts.append(say("plain.route.leads", places=say.edition.words.series(onward, "or")))
    return sentences(*parts)


def floors_ahead(game: QuarterGame, say: Wording) -> list[Entry]:
    """Each floor to come, with only the places that are still in reach."""
    view, entries = game.view, []
    for floor in range(len(view.path), len(view.floors)):
        places = [place for place, node in enumerate(view.floors[floor]) if node.open]
        kinds = dict.fromkeys(view.floors[floor][place].kind for place in places)
        names = say.edition.words.series((say(f"route.sign.{kind}") for kind in kinds), "or")
        lines = (
            Paragraph(describe_node(game, say, floor, place, in_full=True)) for place in places
        )
        entries.append(Entry(say("plain.route.floor", floor=floor, places=names), tuple(lines)))
    return entries


def _name(game: QuarterGame, say: Wording, floor: int, place: int) -> str:
    """Two of a kind on one floor are told apart by a letter, so that a route can be followed."""
    nodes = game.view.floors[floor]
    title = game.node_title(nodes[place])
    alike = [n for n, node in enumerate(nodes) if node.open and game.node_title(node) == title]
    if len(alike) < 2 or place not in alike:
        return title
    letters, nth = say.paragraphs("plain.route.namesake_letters"), alike.index(place)
    letter = letters[nth] if nth < len(letters) else nth + 1
    return say("plain.route.namesake", title=title, letter=letter)
