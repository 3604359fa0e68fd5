"""What appears only for an action: the boost slots, the hand, and the dice."""

from random import Random

from textual.geometry import Region

from minterm.gameplay.desk.faces import pair_text
from minterm.gameplay.desk.views import ActionView, CaseView, DeskView, DiceCard
from minterm.ui.desk.describe import needs_text
from minterm.ui.desk.layout import Layout
from minterm.ui.desk.roller import numbered
from minterm.ui.desk.seat import Seat
from minterm.ui.drawing import colours, props
from minterm.ui.drawing.canvas import Canvas, below
from minterm.ui.drawing.colours import ALARM, BRASS, CHALK, DUST, INK, MOSS, Pen
from minterm.ui.drawing.dice import DIE_HEIGHT, DIE_WIDTH, die
from minterm.ui.keys import Key

NAME_WIDTH = 19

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
        else:
            needs_area, cards_area = tray.split_horizontal(3)
        self._needs(needs_area)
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

    def _needs(self, area: Region) -> None:
        say, action, case = self.say, self.action, self.view.slots[self.action.slot]
        assert isinstance(case, CaseView)
        title = say(f"terms.action.{action.action}").upper()
        if action.piece is not None:
            title = say("table.roll.stitching", material=case.file[action.piece].material.name)
        rest = self.canvas.paragraph(area, title, Pen(BRASS, bold=True))
        rest = self.canvas.paragraph(rest, needs_text(say, action.needs), Pen(CHALK))
        if action.needs.negative:
            risk = say("table.roll.negative", pair=pair_text(action.needs.negative))
            self.canvas.paragraph(rest, risk, Pen(ALARM))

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
            if self.layout.roomy:
                area, foot = area.split_horizontal(-2)
                self.canvas.paragraph(foot, staked, Pen(MOSS))
            else:
                self.canvas.line(area, 0, staked, Pen(MOSS), "right")
        self._hand(area, heading, self.view.boosts, "boost")

    def _hand(self, area: Region, heading: str, cards: tuple[DiceCard, ...], verb: str) -> None:
        """Each card is a slip, with its rule when there is room for that."""
        canvas, roomy = self.canvas, self.layout.roomy
        laid = self.action.boosts if verb == "boost" else ()
        canvas.line(area, 0, heading, Pen(DUST))
        area = below(area, 1)
        shown = numbered(cards, self.action)
        columns = 1 if roomy or len(shown) <= area.height else 2
        rows = max(1, min(5 if roomy else 2, area.height // max(1, len(shown))))
        width = area.width // columns
        for place, (index, card) in enumerate(shown):
            y = area.y + place // columns * rows
            slip = Region(
                area.x + place % columns * width, y, width - (columns > 1), rows
            ).intersection(area)
            usable = bool(self.seat.offers(verb, index=index))
            pen = Pen(INK, bold=True) if index in laid else Pen(CHALK if usable else DUST)
            if index in laid:
                canvas.fill(slip.crop_size((min(slip.width, NAME_WIDTH), 1)), colours.CARBON)
            canvas.line(slip, 0, f"{place + 1} {'■' if index in laid else '□'} {card.name}", pen)
            rule = self.say("table.roll.resting") if card.resting else card.rule
            if roomy:
                canvas.paragraph(below(slip, 1), rule, Pen(DUST))
            elif columns == 1:
                canvas.paragraph(slip.shrink((0, 0, 0, NAME_WIDTH + 1)), rule, Pen(DUST))
            canvas.hotspot(slip, place + 1)
