"""The table as the officer sees it. Frozen, and free of secrets. See docs/protocol.md."""

from typing import Literal, NamedTuple

Dice = tuple[int, int]


class CitizenCard(NamedTuple):
    id: str
    name: str
    surname: str
    age: int
    job: str
    district: str
    standing: str
    detained: str
    alibi: int
    fear: int
    resistance: int


class MaterialCard(NamedTuple):
    id: str
    name: str
    text: str
    kind: str
    value: int
    pair: Dice
    owner: str | None
    pairs: tuple[Dice, ...]
    article: str


class ExhibitView(NamedTuple):
    id: str
    name: str
    text: str
    kind: str


class PieceView(NamedTuple):
    material: MaterialCard
    provenance: str
    secured: bool
    protest_upheld: bool
    falsified: bool
    any_article: bool = False


class CaseView(NamedTuple):
    """A citizen in a slot, and where their case stands."""

    citizen: CitizenCard
    file: tuple[PieceView, ...]
    missing: int
    value: int
    kpi: int
    searched: bool
    links: tuple[str, ...]
    links_exhausted: bool
    pressure: int
    awaits_answer: bool
    guess: str | None
    stubborn: bool
    public_failure: bool
    statement: str
    versions_to_put: tuple[str, ...]
    april: bool
    april_if_confronted: bool


class LooseView(NamedTuple):
    material: MaterialCard


SlotView = CaseView | LooseView | None


class DiceCard(NamedTuple):
    """A boost, or a result card, whose `wear` is `result` and whose `actions` are empty. At a halt
    it may be a keepsake, whose `wear` is `keepsake` and whose `effect` is its family."""

    id: str
    name: str
    text: str
    rule: str
    effect: str
    wear: str
    actions: tuple[str, ...]
    price: int
    resting: bool = False


class AssignmentView(NamedTuple):
    id: str
    name: str
    goal: str
    memo: str
    task: str
    kind: str | None
    provenance: str | None
    value: int
    target: int
    progress: int
    met: bool


class NeedsView(NamedTuple):
    pairs: tuple[Dice, ...]
    threshold: int | None
    face: int | None
    negative: Dice | None


class StakeView(NamedTuple):
    pair: Dice
    number: int
    cards: int


class DecisionView(NamedTuple):
    """`kind` is plea, warning, threat or deal. Only a deal has terms."""

    kind: str
    line: str
    reputation: int = 0
    suspicion: int = 0
    gives_name: bool = False


class ActionView(NamedTuple):
    action: str
    stage: str
    slot: int
    piece: int | None
    needs: NeedsView
    boosts: tuple[int, ...]
    stake: StakeView | None
    suggested_stake: StakeView | None
    dice: Dice | None
    outcome: str | None
    decision: DecisionView | None


class HandedOverView(NamedTuple):
    citizen: str
    kpi: int
    value: int


class ConditionView(NamedTuple):
    source: str
    id: str
    name: str
    rule: str


class KeepsakeView(NamedTuple):
    """If `every` is more than 1, it fires when its `tally` reaches that."""

    id: str
    name: str
    text: str
    rule: str
    family: str
    tally: int
    every: int


class OpponentView(NamedTuple):
    id: str
    name: str
    office: str
    text: str
    rule: str


class IndictmentView(NamedTuple):
    """It asks for so many `papers`, and gives `pay` if met or costs `suspicion` if missed.
    It earns a `merit` if reputation is now too high to take all of that pay.

    So many are `made` by the files handed over, and would be `secured` with those on the table.
    One more paper would help if its article is `wanted`. On the map these four are empty.
    """

    id: str
    name: str
    text: str
    rule: str
    pattern: str
    articles: tuple[str, ...]
    papers: int
    pay: int
    suspicion: int
    merit: bool
    made: int = 0
    secured: int = 0
    met: bool = False
    wanted: tuple[str, ...] = ()


class StayingView(NamedTuple):
    """The terms for handing over one more, past the quota."""

    reputation: int
    suspicion: int
    arrests: bool


class MarkView(NamedTuple):
    """A keepsake, with this `name`, picked somebody out as they sat down."""

    citizen: str
    keepsake: str
    name: str


class ForesightView(NamedTuple):
    """What a deed is sure to bring. Each of the `answers` is the name of a keepsake or an
    opponent, with its effects and their amounts. The rest is how things would then stand."""

    answers: tuple[tuple[str, tuple[tuple[str, int], ...]], ...]
    value: int | None
    suspicion: int
    arrests: bool


class TermsView(NamedTuple):
    """What a case of the Quarter is played under. Its docket holds so many `versions`.

    `walking_away` is all the suspicion for closing it short of the quota, which also brings a
    reprimand unless the officer is `excused` by having met the act's plan.
    """

    district: str
    memory: int
    confessions: bool
    links_owed: int
    walking_away: int
    walking_away_arrests: bool
    conditions: tuple[ConditionView, ...]
    indictment: IndictmentView | None
    opponent: OpponentView | None
    keepsakes: tuple[KeepsakeView, ...]
    versions: int
    versions_left: int
    staying: StayingView | None
    suspicion_floor: int
    missing_arrests: bool
    excused: bool
    marks: tuple[MarkView, ...]


class ScrutinyView(NamedTuple):
    """The steps in force, and the `next` with the suspicion that it comes `at`.
    A burnt page is now missed on a total of `page_missed`."""

    steps: tuple[str, ...]
    next: str | None
    at: int | None
    page_missed: int


class AnswerView(NamedTuple):
    """The `text` ends with the terms in words."""

    id: str
    text: str
    reputation: int
    suspicion: int
    arrests: bool


class VisitorView(NamedTuple):
    """`citizen` is the person whom they have come about."""

    id: str
    name: str
    about: str
    citizen: str
    text: str
    answers: tuple[AnswerView, ...]


class DeskView(NamedTuple):
    mode: Literal["desk"]
    seed: int
    over: bool
    kpi: int
    quota: int
    reputation: int
    suspicion: int
    multiplier_tenths: int
    links: int
    citizens: tuple[CitizenCard, ...]
    citizen_deck: int
    materials: tuple[MaterialCard, ...]
    material_deck: int
    slots: tuple[SlotView, ...]
    boosts: tuple[DiceCard, ...]
    result_cards: tuple[DiceCard, ...]
    requisition: tuple[DiceCard, ...]
    assignment: AssignmentView | None
    assignments_left: int
    action: ActionView | None
    cases: tuple[HandedOverView, ...]
    discard: int
    terms: TermsView | None
    kit: ConditionView | None
    quota_met: bool
    links_short: int
    warrants: int
    warrant_price: int
    folder: tuple[ExhibitView, ...]
    april: tuple[str, ...]
    scrutiny: ScrutinyView
    visitors: tuple[VisitorView, ...]
    memos: int
