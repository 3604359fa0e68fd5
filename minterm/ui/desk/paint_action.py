"""What appears only for an action: the boost slots, the hand, and the dice."""

from collections.abc import Iterator
from random import Random

from textual.geometry import Region

from minterm.gameplay.desk.faces import pair_text
from minterm.gameplay.desk.views import ActionView, CaseView, DeskView, DiceCard
from minterm.ui.desk.layout import Layout
from minterm.ui.drawing import colours, props
from minterm.ui.drawing.canvas import Canvas, below, wrapped
from minterm.ui.drawing.colours import ALARM, BRASS, CHALK, DUST, INK, MOSS, Pen
from minterm.ui.drawing.dice import DIE_HEIGHT, DIE_WIDTH, die
from minterm.ui.drawing.lines import shares
from minterm.ui.keys import Key
from minterm.ui.shared.desk.describe import needs_text
from minterm.ui.shared.desk.roller import numbered
from minterm.ui.shared.desk.seat import Seat

Label = tuple[str, str, str]
"""The number and box of a card in the hand, its name, and its rule."""

_OUTCOME_COLOURS = {
    "success": colours.GREEN_INK,
    "failure": colours.FADED,
    "negative": colours.STAMP,
}


class ActionPainter:
    def __init__(self, canvas: Canvas, layout: Layout, seat: Seat, view: DeskView) -> None:
        """`view` may be a moment old, while the dice linger."""
        assert view.action is not None
        self.canvas = canvas
        self.layout = layout
        self.seat = seat
        self.say = seat.say
        self.view = view
        self.action: ActionView = view.action

    def paint(self, tumbling: int) -> None:
        for area in (self.layout.tray, self.layout.dice):
            self.canvas.wipe(area)
            self.canvas.hotspot(area, None)
        tray, dice = self.layout.tray.shrink((0, 1, 0, 1)), self.layout.dice.shrink((0, 1, 0, 1))
        if self.layout.roomy:
            needs_area, cards_area = dice.shrink((0, 0, DIE_HEIGHT + 1, 0)), tray
            self._needs(needs_area)
        else:
            # The last row is left for advice that takes two.
            cards_area = self._needs(tray.shrink((0, 0, 1, 0)))
        self._dice(below(dice, dice.height - DIE_HEIGHT - 1 - (not self.layout.roomy)), tumbling)
        if self.action.action == "confess":
            self.canvas.paragraph(cards_area, self.say("refusals.bare_hands"), Pen(DUST))
        elif self.view is self.seat.view and self.action.stage == "rolled" and not tumbling:
            self._hand(
                cards_area,
                self.say("table.roll.result_cards"),
                self.view.result_cards,
                "result_card",
            )
        else:
            self._boosts(cards_area)

    def _needs(self, area: Region) -> Region:
        """Returns what is left of the area."""
        say, action, case = self.say, self.action, self.view.slots[self.action.slot]
        assert isinstance(case, CaseView)
        title = say(f"terms.action.{action.action}").upper()
        if action.piece is not None:
            title = say("table.roll.stitching", material=case.file[action.piece].material.name)
        rest = self.canvas.paragraph(area, title, Pen(BRASS, bold=True))
        rest = self.canvas.paragraph(rest, needs_text(say, action.needs), Pen(CHALK))
        if not action.needs.negative:
            return rest
        risk = say("table.roll.negative", pair=pair_text(action.needs.negative))
        if self.layout.roomy or len(title) + len(risk) >= area.width:
            return self.canvas.paragraph(rest, risk, Pen(ALARM))
        self.canvas.line(area, 0, risk, Pen(ALARM), "right")
        return rest

    def _dice(self, area: Region, tumbling: int) -> None:
        canvas, action = self.canvas, self.action
        left = area.x + (area.width - 2 * DIE_WIDTH - 1) // 2
        faces = action.dice
        if tumbling:
            # For looks only. The result is already decided.
            tumble = Random(self.seat.game.commands * 10 + tumbling)
            faces = tumble.randint(1, 6), tumble.randint(1, 6)
        for place in (0, 1):
            x = left + place * (DIE_WIDTH + 1)
            if faces:
                canvas.paste(x, area.y, die(faces[place]))
            else:
                props.outline(canvas, Region(x, area.y, DIE_WIDTH, DIE_HEIGHT))
        if faces is None:
            props.stamp(canvas, area, DIE_HEIGHT, self.say("table.roll.button"), colours.OLD_BRASS)
        elif action.outcome and not tumbling:
            verdict = self.say(f"table.outcome.{action.action}.{action.outcome}")
            props.stamp(canvas, area, DIE_HEIGHT, verdict, _OUTCOME_COLOURS[action.outcome])
        canvas.hotspot(area, Key.ENTER)

    def _boosts(self, area: Region) -> None:
        slots = self.say.figure("table_boosts_per_roll")
        marks = "■" * len(self.action.boosts) + "□" * (slots - len(self.action.boosts))
        heading = self.say("table.roll.boosts", slots=" ".join(marks))
        if stake := self.action.stake:
            staked = self.say(
                "table.roll.stake",
                count=stake.cards,
                number=stake.number,
                pair=pair_text(stake.pair),
            )
            if self.layout.roomy or len(heading) + len(staked) >= area.width:
                area, foot = area.split_horizontal(-len(wrapped(staked, area.width)))
                self.canvas.paragraph(foot, staked, Pen(MOSS))
            else:
                self.canvas.line(area, 0, staked, Pen(MOSS), "right")
        self._hand(area, heading, self.view.boosts, "boost")

    def _hand(self, area: Region, heading: str, cards: tuple[DiceCard, ...], verb: str) -> None:
        """Each card is a slip, with its rule when there is room for that."""
        canvas, laid = self.canvas, self.action.boosts if verb == "boost" else ()
        canvas.line(area, 0, heading, Pen(DUST))
        shown = numbered(cards, self.action)
        leads = [f"{n} {'■' if index in laid else '□'} " for n, (index, _) in enumerate(shown, 1)]
        labels = [
            (lead, card.name, self.say("table.roll.resting") if card.resting else card.rule)
            for lead, (_, card) in zip(leads, shown, strict=True)
        ]
        arrange = _stacked if self.layout.roomy else _side_by_side
        for place, (name_area, rule_area) in enumerate(arrange(below(area, 1), labels)):
            index, (lead, name, rule) = shown[place][0], labels[place]
            usable = bool(self.seat.offers(verb, index=index))
            pen = Pen(INK, bold=True) if index in laid else Pen(CHALK if usable else DUST)
            if index in laid:
                canvas.fill(name_area, colours.CARBON)
            canvas.line(name_area, 0, lead, pen)
            canvas.paragraph(name_area.shrink((0, 0, 0, len(lead))), name, pen)
            canvas.paragraph(rule_area, rule, Pen(DUST))
            for part in (name_area, rule_area):
                canvas.hotspot(part, place + 1)


def _stacked(area: Region, labels: list[Label]) -> Iterator[tuple[Region, Region]]:
    """The places of each name, and of its rule below it."""
    names = [len(wrapped(name, area.width - len(lead))) for lead, name, _ in labels]
    names = shares(area.height, names)
    rules = shares(
        area.height - sum(names), [len(wrapped(rule, area.width)) for *_, rule in labels]
    )
    gap = sum(names) + sum(rules) + len(labels) - 1 <= area.height
    for name, rule in zip(names, rules, strict=True):
        yield area.crop_size((area.width, name + rule)).split_horizontal(name)
        area = below(area, name + rule + gap)


def _side_by_side(area: Region, labels: list[Label]) -> Iterator[tuple[Region, Region]]:
    """The places of each name, and of its rule beside it. A large hand has names alone."""
    if len(labels) > area.height:
        width = area.width // 2
        for place in range(len(labels)):
            slip = Region(area.x + place % 2 * width, area.y + place // 2, width - 1, 1)
            yield slip.intersection(area), Region()
        return
    names = [len(lead + name) + 1 for lead, name, _ in labels]
    # The rules stand in a column if they can, and otherwise each follows close on its name.
    for widths in ([max(names, default=0)] * len(names), names):
        needs = [
            len(wrapped(rule, area.width - width - 1))
            for width, (*_, rule) in zip(widths, labels, strict=True)
        ]
        if sum(needs) <= area.height:
            break
    for width, rows in zip(widths, shares(area.height, needs), strict=True):
        rule = area.crop_size((area.width, rows)).shrink((0, 0, 0, width + 1))
        yield area.crop_size((width, 1)), rule
        area = below(area, rows)
