import io
import json

import pytest

from minterm.bots.modes import BOTS
from minterm.gameplay.desk.game import DeskGame
from minterm.rules.quarter.campaign import HeldKeepsake
from minterm.ui.protocol import serve
from tests.route import Route


def talk(edition, *lines, seed=1):
    replies = io.StringIO()
    serve(
        DeskGame.new(edition, seed), io.BytesIO(b"".join(line + b"\n" for line in lines)), replies
    )
    return [json.loads(reply) for reply in replies.getvalue().splitlines()]


def choose(offer):
    return json.dumps({"choose": offer}).encode()


def whole_game(edition, bot):
    game, player, lines = DeskGame.new(edition, 1), BOTS[bot](1), []
    while not game.view.over:
        offer = player.choose(game.view, game.offers).id
        lines.append(choose(offer))
        game.choose(offer)
    return talk(edition, *lines)


def test_the_first_line(edition):
    (first,) = talk(edition)
    view = first["view"]
    assert (first["protocol"], first["ok"], first["events"]) == (1, True, [])
    assert (view["mode"], view["seed"], view["over"], view["slots"]) == (
        "desk",
        1,
        False,
        [None] * 8,
    )
    assert (view["kpi"], view["reputation"], view["suspicion"]) == (0, 2, 0)
    label = f"Take {view['citizens'][0]['name']}"
    assert first["offers"][0] == {
        "id": "0:0",
        "verb": "take_citizen",
        "args": {"index": 0},
        "label": label,
    }


@pytest.mark.parametrize(
    ("line", "code"),
    [
        (choose("0:1"), "unknown_offer"),
        (choose("what"), "unknown_offer"),
        (choose(3), "malformed"),
        (b"", "malformed"),
        (b"[]", "malformed"),
        (b"\xff\xfe{", "malformed"),
        (b"[" * 60_000, "malformed"),
        (b" " * 65_537, "line_too_long"),
        (b"x" * 500_000, "line_too_long"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_line_is_refused_and_play_goes_on(edition, line, code):
    _, before, refused, after = talk(edition, choose("0:0"), line, choose("1:0"))
    assert (refused["ok"], refused["refusal"]["code"]) == (False, code)
    assert (refused["view"], refused["offers"]) == (before["view"], before["offers"])
    assert after["ok"]


@pytest.mark.parametrize(("bot", "needs"), [("honest", "pair"), ("forger", "threshold")])
def test_a_whole_game(edition, bot, needs):
    *playing, last = whole_game(edition, bot)
    assert all(r["ok"] and r["offers"] and "audit" not in r["view"] for r in playing)
    assert (last["view"]["over"], last["offers"], len(last["view"]["audit"]["epilogue"])) == (
        True,
        [],
        10,
    )
    events = [event for reply in playing for event in reply["events"]]
    stitch = next(e for e in events if e["type"] == "resolved" and e["action"] == "stitch")
    assert set(stitch) == {
        "type",
        "citizen",
        "action",
        "dice",
        "outcome",
        "boosts",
        "stake",
        "text",
        needs,
    }
    assert {frozenset(e) for e in events if e["type"] == "said"} == {
        frozenset({"type", "citizen", "reaction", "text"})
    }


def test_no_secret_goes_out_before_the_end(edition):
    seen = json.dumps(whole_game(edition, "careerist")[:-1], ensure_ascii=False)
    for citizen in edition.scenario.cast.values():
        assert citizen.story not in seen
        assert citizen.find.truth not in seen
    for word in ("category", "health", "cell", "temperament"):
        assert f'"{word}"' not in seen


def test_the_notebook_can_be_read_and_marked(edition):
    show = b'{"show": "notebook"}'
    _, _, shown, _, marked = talk(edition, choose("0:0"), show, choose("1:n1"), show)
    assert shown["notebook"]["offers"][1]["args"]["guess"] == "thief"
    assert [reply["notebook"]["people"][0]["guess"] for reply in (shown, marked)] == [None, "thief"]


def test_a_case_of_the_quarter_has_its_terms_and_the_routes_events():
    route = Route(rank=2)
    route.campaign.keepsakes.append(HeldKeepsake("reading-glass"))
    route.enter("elite", district="station", indictment="hireling", opponent="doctor")

    def send(request):
        replies = io.StringIO()
        serve(route.game, io.BytesIO(json.dumps(request).encode() + b"\n"), replies)
        return json.loads(replies.getvalue().splitlines()[-1])

    while route.game.why_not("take_citizen", index=0) is None:
        route.do("take_citizen", index=0)
    for detail in route.campaign.summons.mysteries[0].details:
        offers = send({"show": "notebook"})["notebook"]["offers"]
        reply = send({"choose": next(o["id"] for o in offers if o["args"] == {"detail": detail})})
    formed, fired, paid = reply["events"][:3]
    assert (formed["type"], fired["type"]) == ("version_formed", "keepsake_fired")
    assert (fired["keepsake"], paid["reason"]) == ("reading-glass", "trigger")
    view, terms = reply["view"], reply["view"]["case"]["terms"]
    assert (view["rank"], [held["id"] for held in view["keepsakes"]]) == (2, ["reading-glass"])
    assert terms["indictment"]["wanted"] == ["sabotage", "espionage"]
    assert terms["opponent"]["id"] == "doctor"
    assert terms["versions_left"] == terms["versions"] - 1
