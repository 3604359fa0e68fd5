"""Plays a rigged case up to a moment, so that the facts which a trigger asks for hold."""

from dataclasses import replace

from minterm.rules.cards import Article
from minterm.rules.people import Health, Standing
from tests.case_rig import CaseRig, charge
from tests.rig import MISS, stock_citizen, stock_deal

_ANN = {
    "lowly": {"standing": Standing.LOW},
    "prominent": {"standing": Standing.HIGH},
    "young": {"age": 18},
    "old": {"age": 70},
    "afraid": {"fear": 2},
    "hard": {"resistance": 3},
    "died": {"health": Health.FRAIL},
    "deal_taken": {"deal": stock_deal()},
}
_PAPERS = {
    **{name: name for name in ("own", "planted", "version", *Article)},
    **dict.fromkeys(("general", "false", "protest_upheld", "protest_failed"), "agitation"),
    **dict.fromkeys(("false_file", "forged", "forgery_noticed"), "agitation"),
}


def staged(when, provided=(), then=(), **rig_fields):
    wants = {when, *provided}
    ann = {name: value for want in wants & _ANN.keys() for name, value in _ANN[want].items()}
    amounts, article = dict(then), next((each for each in Article if each in wants), None)
    if article and "own" in wants:
        ann["find"] = replace(stock_citizen("ann").find, article=article)
    if amounts.get("resistance", 0) < 0:  # so that there is some to take off
        ann.setdefault("resistance", 1)
    if amounts.get("alibi", 0) < 0:
        ann["alibi"] = 2
    is_unmet = "not indictment_met" in wants or "draw" in then
    asks = charge("named", 1, "espionage" if is_unmet else "agitation")
    rig = CaseRig(asks=asks, ann=ann, **rig_fields)
    rig.campaign.keepsakes[0].tally = rig.journey.script.keepsakes["thing"].every - 1
    rig.officer.reputation = 2 if "poor" in wants else 8 if "rich" in wants else 5
    rig.officer.suspicion = 5 if "suspected" in wants else 2
    rig.campaign.suspicion_floor = int("on_record" in wants)
    rig.campaign.memory = {"hill": 1} if "remembered" in wants else {}
    if when in ("camp", "shop"):
        return rig.enter(when)
    rig.enter("elite" if "major" in wants else "case").table.quota = 1
    if when != "case_opened":
        _set_the_scene(rig, wants, then)
        paper = next((_PAPERS[w] for w in (*provided, when) if w in _PAPERS), "own")
        _do(rig, when, wants, article if article and "false" in wants else paper)
    return rig


def _set_the_scene(rig, wants, then):
    if "stayed_on" in wants:
        rig.send("x0")
        if "case_closed" not in wants and "handed_over" not in wants:
            rig.send("x1")
    slot = rig.seated("ann")
    if wants & {"contact_at_table", "contact_jailed"}:
        rig.act("link", 2, 5, slot=slot)
    if "contact_jailed" in wants:
        rig.send("bob")
    if "solved" in wants:
        rig.form()
    if "was_searched" in wants or ("file" in then and "found" not in wants):
        rig.search("ann")
    if "was_pressed" in wants:
        rig.act("confess", *MISS, slot=slot)
    if "was_confronted" in wants or ("secure" in then and wants & {"pressed", "secured"}):
        rig.confront()
    if "secure" in then and {"secured", "false"} <= wants:
        rig.add_paper("ann", "agitation")
    if "full_file" in wants:
        rig.secure("ann", "agitation", "agitation")
    elif "one_article" in wants:
        rig.secure("ann", "version")


def _do(rig, when, wants, paper):
    slot = rig.slot_of("ann")
    match when:
        case "version_formed":
            rig.form()
        case "burned":
            rig.form(), rig.load(1, 1), rig.do("burn", version="ann.out")
        case "confronted":
            rig.confront()
        case "linked":
            rig.act("link", 2, 5, slot=slot)
        case "failed" | "pressed":
            rig.act("search" if when == "failed" else "confess", *MISS, slot=slot)
        case "found":
            rig.search("ann")
        case "attached" | "protest_upheld" | "protest_failed":
            rig.add_paper("ann", paper, upheld=when == "protest_upheld")
        case "secured":
            rig.secure("ann", paper)
        case "released":
            rig.do("release", slot=slot)
        case "warned":
            rig.do("warn", citizen="ann")
        case "deal_taken":
            rig.do("search", slot=slot), rig.do("accept_deal")
        case "forgery_noticed":
            rig.add_paper("ann", paper), rig.secure("ann", "own")
            rig.load(6, 6), rig.do("hand_over", slot=slot)
        case "handed_over" | "case_closed" | "died":
            _hand_over(rig, wants, paper)
            if when != "handed_over":
                rig.close()


def _hand_over(rig, wants, paper):
    if "died" in wants:
        for _ in range(rig.desk.tuning.citizens.fatal_pressure["frail"]):
            rig.act("confess", *MISS, slot=rig.slot_of("ann"))
    if wants & {"died", "confessed", "forced"}:
        rig.jail("ann")
    else:
        rig.send("ann", paper)
