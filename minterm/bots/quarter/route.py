"""Choosing a turning: the way to the mine that fills the act's plan and promises most."""

from collections.abc import Sequence
from functools import cache

from minterm.bots.quarter import odds
from minterm.bots.quarter.drafts import GRAVE
from minterm.bots.quarter.fine_print import (
    Printed,
    forgery_risk,
    reputation_worth,
    suspicion_cost,
    times_said,
)
from minterm.bots.quarter.plans import UNPROVED, indictment_worth
from minterm.bots.quarter.styles import Style
from minterm.gameplay.game import Offer
from minterm.gameplay.quarter.views import NodeView, QuarterView

# The points that each KPI of the plan is worth: its file, and the penalty that it saves.
KPI = 9
# The suspicion for closing a case empty once the plan is met.
EXCUSED = 1
# The suspicion that a trial or an opponent adds to a KPI, by method.
_HINDERS = {
    "search": {"inspector": 0.2, "bare-desk": 0.6, "forewarned": 0.4, "in-ink": 0.2}
    | {"by-morning": 0.3, "theorist": 0.5},
    "forge": {"stocktaking": 3, "bare-desk": 0.4, "forewarned": 0.6, "in-ink": 0.1}
    | {"reviewer": 0.8, "advocate": 0.3, "auditor": 0.2},
    "force": {"procurator": 3, "doctor": 1.5},
}
_HINDERS_ALL = {"group-case": 0.25, "correspondent": 0.2, "instructor": 0.1}


def turning(view: QuarterView, offers: Sequence[Offer], style: Style) -> Offer:
    dread = suspicion_cost(view.suspicion, view.rank)

    @cache
    def here(floor: int, place: int) -> float:
        return _node_worth(view, view.floors[floor][place], style)

    @cache
    def worth(floor: int, place: int, owed: int) -> float:
        node = view.floors[floor][place]
        gain = here(floor, place)
        if node.indictment and owed <= 0:
            gain = max(gain, -UNPROVED - (EXCUSED + node.indictment.suspicion) * dread)
        owed = max(0, owed - node.quota)
        short = -owed * (KPI + dread) - GRAVE * dread * bool(owed)
        onward = (worth(floor + 1, onto, owed) for onto in node.next)
        return gain + max(onward, default=short)

    owed = view.plan - view.kpi
    return max(offers, key=lambda offer: worth(len(view.path), offer.args["node"], owed))


def _node_worth(view: QuarterView, node: NodeView, style: Style) -> float:
    if node.kind == "shop":
        return view.reputation / 4
    if node.about and node.about.source == "chest":
        tip = 2 * (view.tips < 3 and "tip" in node.about.rule)
        return tip + 3 * ("boost" in node.about.rule and view.act < view.acts)
    if node.district is None:
        return 0.5
    return max(_case_worth(view, node, style, method) for method in style.methods)


def _case_worth(view: QuarterView, node: NodeView, style: Style, method: str) -> float:
    assert node.district is not None
    dread, coin = suspicion_cost(view.suspicion, view.rank), reputation_worth(view.reputation)
    district, charge = view.districts[node.district], node.indictment
    cards: Printed = [
        *view.conditions,
        *view.keepsakes,
        district.habit,
        *filter(None, [node.trial]),
    ]
    papers = charge.papers if charge else 1
    if method == "forge":
        noticed = forgery_risk(cards)
        risk, meets = 0.05 + noticed * max(1.3, papers / node.quota), 0.9
    elif method == "search":
        risk = 0.1 + (0.9 if style.reads else 1.2) / odds.throws(view.boosts, "stitch")
        meets = 0.3**papers * (papers <= node.quota * (1 + style.reads)) * (1 + style.reads)
    else:
        risk, meets = 0.8 + times_said(cards, "confession (here )?adds 1"), 0.0
    if charge and charge.pattern == "linked":
        risk, meets = risk + 0.15, meets * 0.7
    against = [each.id for each in (node.trial, node.opponent) if each]
    risk += sum(_HINDERS[method].get(id, 0) + _HINDERS_ALL.get(id, 0) for id in against)
    risk += 0.08 * district.memory * (method != "force")
    worth = node.quota * (2 - risk * dread)
    if charge:
        missed = UNPROVED + charge.suspicion * dread
        worth += meets * indictment_worth(charge, coin, dread) - missed
    return worth
