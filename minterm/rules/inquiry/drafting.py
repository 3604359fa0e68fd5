"""Starting a story, and trying out a draft: from the middle, or going on in a newer text.

Either of those makes the game a trial run, which the player's records leave out.
"""

from collections.abc import Container, Iterable
from dataclasses import replace

from minterm.rules.chance import Chance
from minterm.rules.inquiry.bookmarks import bookmark, position
from minterm.rules.inquiry.checker import MOST_IN_A_CHECK
from minterm.rules.inquiry.interpreter import (
    Move,
    Position,
    Stop,
    Trail,
    enter,
    follow,
    moves,
    openings,
)
from minterm.rules.inquiry.progress import Bookmark, Draft, StoryChoice
from minterm.rules.inquiry.reading import Reading, open_story
from minterm.rules.inquiry.skeleton import skeleton
from minterm.rules.inquiry.story import BoardLink, Exit, Statement, Story
from minterm.rules.inquiry.walk import MAX_STATES, Walk
from minterm.rules.inquiry.work import Budget
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState, Mode, fresh_state


def new_inquiry_game(scenario: Scenario, seed: int, story: StoryChoice | Draft) -> GameState:
    """A shortest way to the draft's scene is played. If there is none, the scene is entered with
    nothing in hand."""
    chance, draft = Chance(seed, {}), story if isinstance(story, Draft) else Draft(*story)
    inquiry = open_story(scenario, chance, draft.name, draft.source)
    state = fresh_state(Mode.INQUIRY, chance, inquiry)
    reading, route = Reading(state, scenario), list[Move]()
    if draft.scene is not None:
        scene = reading.story.scene_named(draft.scene)
        assert scene is not None
        start, route = _way_to(reading.story, scene, reading.at) or ((scene, *reading.at[1:]), [])
        inquiry.entered, inquiry.now = (bookmark(reading.story, start) for _ in range(2))
        inquiry.trial_run = True
        reading = Reading(state, scenario)
    reading.begin()
    for move in route:
        _make(reading, move)
    return state


def _way_to(story: Story, scene: int, dealt: Position) -> tuple[Position, list[Move]] | None:
    """The opening, which is the one `dealt` if its dice allow, and the moves from there."""
    bones, budget = skeleton(replace(story, given=[])), Budget(MOST_IN_A_CHECK)
    # Most scenes are near, and a whole walk may take seconds.
    for states in (MAX_STATES // 512, MAX_STATES // 64, MAX_STATES // 8, MAX_STATES):
        walk = Walk(bones, states, budget, lambda _: None)
        if scene in walk.entered:
            route = walk.route(walk.entered[scene])
            starts = dealt, *openings(bones)
            return next(at for at in starts if _gets_to(bones, at, route, scene)), route
        if walk.complete:
            break
    return None


def _gets_to(story: Story, start: Position, route: list[Move], scene: int) -> bool:
    trail: Trail = []
    stop, at = enter(story, start, trail)
    for move in route:
        if stop is not Stop.CHOOSING or move not in moves(story, at):
            return False
        trail = []
        stop, at = follow(story, at, move, trail)
    return scene in trail


def _make(reading: Reading, move: Move) -> None:
    if isinstance(move, Statement):
        reading.note_refuted(reading.scene.statements.index(move))
        reading.make("challenge", move)
    elif isinstance(move, Exit):
        reading.make(move.verb, move)
    else:
        reading.make("board_link" if isinstance(move, BoardLink) else "answer", move)


def reloaded(old: Reading, source: list[str], story: Story) -> Reading:
    """Runs the reader's page again in `story`, which is `source` parsed and has their scene.

    Whatever the new text no longer has is dropped. A game that had ended may be open again.
    """
    state, inquiry = old.state, old.inquiry
    fresh = open_story(old.scenario, state.chance, inquiry.story, source)
    dice = {name: face for name, face in fresh.now.values.items() if name not in old.story.values}
    start = inquiry.entered if _leads_back(story, inquiry.entered, old.scene.name) else inquiry.now
    # Links made on this page are made again after it has run, as they were the first time.
    held = position(old.story, start)[1]
    earlier = [pair for pair in inquiry.linked if not _versions(old.story, pair) & ~held]
    later = [pair for pair in inquiry.linked if pair not in earlier]
    linked = [pair for pair in earlier if _versions(story, pair)]
    scene, facts, values = position(story, _within(story, start, dice))
    facts &= ~sum(story.versions.values())
    for pair in linked:
        facts |= _versions(story, pair)
    scenes = {each.name for each in story.scenes}
    state.over, state.commands = False, state.commands + 1
    state.activity = replace(
        inquiry,
        entered=bookmark(story, (scene, facts, values)),
        now=bookmark(story, (scene, facts, values)),
        found=_kept(inquiry.found, story.clues),
        linked=linked,
        visited=_kept(inquiry.visited, scenes),
        heard_of=_kept(inquiry.heard_of, scenes),
        source=source,
        trial_run=True,
    )
    reading = Reading(state, old.scenario)
    reading.begin("reload")
    for pair in later:
        links = (move for move in reading.open_moves() if isinstance(move, BoardLink))
        if link := next((link for link in links if link.clues == _clues(story, pair)), None):
            _make(reading, link)
    return reading


def _leads_back(story: Story, entered: Bookmark, scene: str) -> bool:
    """Whether the move that brought the reader to `scene` still would."""
    trail: Trail = []
    if story.scene_named(entered.scene) is not None:
        enter(story, position(story, _within(story, entered, {})), trail)
    return story.scene_named(scene) in trail


def _within(story: Story, mark: Bookmark, dice: dict[str, int]) -> Bookmark:
    held = (mark.clues, story.clues), (mark.versions, story.versions), (mark.examined, story.spots)
    clues, versions, examined = (_kept(names, table) for names, table in held)
    return Bookmark(mark.scene, clues, versions, examined, dice | mark.values)


def _kept(names: Iterable[str], known: Container[str]) -> list[str]:
    return [name for name in names if name in known]


def _clues(story: Story, pair: tuple[str, str]) -> int:
    return story.clues.get(pair[0], 0) | story.clues.get(pair[1], 0)


def _versions(story: Story, pair: tuple[str, str]) -> int:
    return story.versions_of.get(_clues(story, pair), 0)
