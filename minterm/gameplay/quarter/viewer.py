"""The one filter from a campaign to what the officer sees of its map and its halts."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache, partial
from types import MappingProxyType

from minterm.gameplay.desk.faces import condition_view, dice_card
from minterm.gameplay.desk.news import Said
from minterm.gameplay.desk.views import ConditionView, IndictmentView
from minterm.gameplay.edition import Edition
from minterm.gameplay.quarter.faces import any_card, at_the_mine, view_indictment, view_opponent
from minterm.gameplay.quarter.news import QuarterNews
from minterm.gameplay.quarter.plot import passage_at, titles_of
from minterm.gameplay.quarter.review import review
from minterm.gameplay.quarter.teller import tell
from minterm.gameplay.quarter.views import DistrictView, HaltView, NodeView, PatronView
from minterm.rules.quarter import banquet, duty, events
from minterm.rules.quarter.baggage import favours_held
from minterm.rules.quarter.camp import PLAIN
from minterm.rules.quarter.campaign import Halt, Kind, Node, Place
from minterm.rules.quarter.cards import price_of
from minterm.rules.quarter.play import Journey

_TOLD_APART = (
    events.IndictmentMet,
    events.IndictmentMissed,
    events.KeepsakeFired,
    events.OpponentAnswered,
    events.DiedInCustody,
)


def view_floors(journey: Journey, edition: Edition) -> tuple[tuple[NodeView, ...], ...]:
    campaign = journey.campaign
    floors, in_reach = [], set[int]()
    # Many nodes share an indictment, and its rule is slow to word.
    reputation = journey.officer.reputation
    charge = cache(partial(view_indictment, edition, tuning=journey.terms, reputation=reputation))
    for number, floor in enumerate(campaign.floors):
        nodes = (
            _node(journey, edition, charge, each, n in in_reach) for n, each in enumerate(floor)
        )
        floors.append(tuple(nodes))
        sources = campaign.path[-1:] if number == len(campaign.path) - 1 else in_reach
        in_reach = {onto for source in sources for onto in floor[source].next}
    return tuple(floors)


def _node(
    journey: Journey,
    edition: Edition,
    charge: Callable[[str], IndictmentView],
    node: Node,
    is_open: bool,
) -> NodeView:
    script, numbers, campaign = journey.script, journey.numbers.case, journey.campaign
    trial = about = None
    if node.trial:
        trial = condition_view("trial", node.trial, script.conditions.trials[node.trial])
    if node.chest:
        chest = script.chests[node.chest]
        rule = _with_room(journey, edition, chest.rule, chest.reputation)
        about = ConditionView("chest", node.chest, chest.name, rule)
    elif node.kind is Kind.BOSS:
        gang = journey.scenario.mincity().gangs[id := campaign.gangs[campaign.act - 1]]
        about = ConditionView(
            "gang", id, gang.title, _with_favours(journey, edition, gang.blurb or "")
        )
    quota = {Kind.CASE: numbers.quota, Kind.ELITE: numbers.elite_quota}.get(node.kind, 0)
    return NodeView(
        node.kind.value,
        tuple(node.next),
        is_open,
        quota,
        node.district,
        trial,
        about,
        charge(node.indictment) if node.indictment else None,
        view_opponent(edition, node.opponent) if node.opponent else None,
    )


def _with_room(journey: Journey, edition: Edition, offer: str, reputation: int) -> str:
    """An offer of reputation, and how much of it the officer can take, if not all."""
    most = journey.tuning.officer.max_reputation
    room = max(0, most - journey.officer.reputation)
    if reputation <= room:
        return offer
    return f"{offer} {edition.words('quarter.room', count=room, most=most)}"


def _with_favours(journey: Journey, edition: Edition, blurb: str) -> str:
    words, held = edition.words, favours_held(journey)
    gifts = Counter(words(f"quarter.mine.gives.{each.gift}", count=each.amount) for each in held)
    listed = (words("quarter.mine.times", gives=gives, count=n) for gives, n in gifts.items())
    brought = words("quarter.mine.brought", count=len(held), gives=words.series(listed))
    return f"{blurb} {brought}".strip()


def view_districts(journey: Journey, edition: Edition) -> Mapping[str, DistrictView]:
    return MappingProxyType(
        {
            id: DistrictView(
                edition.words(f"terms.district.{id}"),
                condition_view("district", id, habit),
                journey.campaign.memory.get(id, 0),
            )
            for id, habit in journey.script.conditions.districts.items()
        }
    )


def news_here(journey: Journey, edition: Edition) -> list[list[QuarterNews]]:
    """In runs: something that happened, and then what came of it."""
    runs: list[list[QuarterNews]] = []
    for event in journey.events:
        for news in tell(journey, edition, [event]):
            if isinstance(news, Said):
                continue
            if not runs or event.cause is None or isinstance(event, _TOLD_APART):
                runs.append([])
            runs[-1].append(news)
    return runs


def view_halt(journey: Journey, halt: Halt, edition: Edition) -> HaltView:
    cards = [any_card(edition, card) for card in halt.cards]
    if halt.place is Place.SHOP:
        cards = [card._replace(price=price_of(journey, card.id)) for card in cards]
    upgrades = (journey.scenario.boosts[held.card].upgrade for held in journey.officer.boosts)
    toasts = [event.dice for event in journey.events if isinstance(event, events.Toasted)]
    passage = "" if halt.place is Place.BANQUET else passage_at(edition, journey.campaign, halt)
    host, favours = None, []
    if halt.place is Place.BANQUET and halt.subject:
        host, patron = _patron(journey, edition, halt.subject), journey.script.patrons[halt.subject]
        favours = [
            condition_view("favour", id, patron.favours[id])
            for id in banquet.better_favours(journey)
        ]
    return HaltView(
        *_heading(journey, halt, edition, passage),
        has_passage=bool(passage),
        news=tuple(news.text for run in news_here(journey, edition) for news in run),
        cards=tuple(cards),
        picks=halt.picks,
        actions=halt.actions,
        upgrades=tuple(dice_card(edition, id) if id else None for id in upgrades),
        patrons=tuple(_patron(journey, edition, id) for id in halt.patrons),
        host=host,
        favours=tuple(favours),
        glasses=halt.glasses,
        dice=toasts[-1] if toasts else None,
    )


def _patron(journey: Journey, edition: Edition, id: str) -> PatronView:
    patron = journey.script.patrons[id]
    favour = condition_view("favour", PLAIN, patron.favours[PLAIN])
    price, mine = condition_view("price", id, patron.price), at_the_mine(edition, patron.mine)
    return PatronView(id, patron.name, patron.office, favour, price, mine)


def _heading(journey: Journey, halt: Halt, edition: Edition, passage: str) -> tuple[str, str]:
    """The halt's title and its prose."""
    script, campaign, subject = journey.script, journey.campaign, halt.subject or ""

    def written(key: str, **fields: object) -> tuple[str, str]:
        texts = edition.words.entry(f"quarter.halt.{key}.text")
        text = texts[(journey.chance.seed + campaign.act + len(campaign.path)) % len(texts)]
        return edition.words(f"quarter.halt.{key}.title", **fields), text.format_map(fields)

    match halt.place:
        case Place.MAP:
            return "", ""
        case Place.BRIEFING:
            act = script.conditions.acts[campaign.act - 1]
            title = edition.words("quarter.halt.briefing.title", act=campaign.act, name=act.name)
            return title, passage
        case Place.CAMP if passage:
            return written("camp")[0], passage
        case Place.CHEST:
            return script.chests[subject].name, script.chests[subject].text
        case Place.BANQUET:
            return written(
                "banquet", name=script.patrons[subject].name, scene=script.patrons[subject].text
            )
        case Place.INVITATION if subject:
            story = journey.scenario.story(subject)
            reward = journey.numbers.stories.inquiry_reputation
            title, text = written("inquiry", name=story.title, blurb=story.blurb, reward=reward)
            return title, _with_room(journey, edition, text, reward)
        case Place.INVITATION:
            level = duty.level_now(journey)
            reward = duty.reward(journey, level)
            title, text = written("roster", level=level, reward=reward)
            return title, _with_room(journey, edition, text, reward)
        case Place.OUTCOME if subject:
            closed = (e for e in journey.events_of(events.StoryClosed) if e.story == subject)
            titles = (titles_of(edition, event)[0] for event in closed)
            return next(titles, journey.scenario.story(subject).title), ""
        case Place.REVIEW:
            title, text = edition.words("quarter.halt.review.title"), review(journey, edition)
            return title, "\n\n".join(filter(None, (text, passage)))
        case Place.OUTCOME:
            return written(_how_it_went(journey))
    return written(halt.place)


def _how_it_went(journey: Journey) -> str:
    for event in journey.events:
        match event:
            case events.WalkedAway():
                return "walked_away"
            case events.RosterReturned(right):
                return "roster_right" if right else "roster_wrong"
    return "quota_met"
