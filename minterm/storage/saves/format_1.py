"""What a save of format 1 lacks. Its finished games are marked by the numbers of that release."""

from collections import Counter
from dataclasses import replace

from minterm.rules.audit.career import Marking, desk_books, judge
from minterm.rules.audit.verdict import Verdict
from minterm.rules.desk.table import Table
from minterm.rules.history import Succumbed
from minterm.rules.quarter.acts import indict
from minterm.rules.quarter.career import campaign_books
from minterm.rules.quarter.play import Journey
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState
from minterm.rules.tuning import CareerTuning

_PLAN = 6
_RATES = CareerTuning(
    confession=1,
    failed_assignment=4,
    suspicion=2,
    kpi_short=5,
    links_wanted=2,
    few_links=4,
    public_failure=6,
    detained_suspicion=10,
    detained=-15,
    retained=5,
    promoted=25,
    trusted=50,
    unproved=0,
)
_RATES_WITH_KIT = {"index": replace(_RATES, links_wanted=8, few_links=12)}
_PROMINENT = """
    anisimov-vsevolod arsenyeva-yelena baranov-nikifor bekker-rudolf belova-rufina
    dorokhova-klavdia dronov-makar dyomin-varlam frolova-taisia golubeva-antonina
    gurevich-mira ilyina-sofya kotov-prov kruglov-venedikt kruglova-susanna kvasov-ermolai
    lanskoy-valerian laptander-yavtysy lazareva-iraida lisitsyn-eduard melnik-boris
    moroz-yakov ozol-karl pakhomov-ilya pekarsky-stanislav pestov-kharlampy reznik-iosif
    samarina-evelina shirokov-demyan shirokova-ulita stolz-hermann tarasov-yuly
    teplova-agnia uvarova-kapitolina veksler-naum vetrov-leonid vlasova-yulia voronets-ignat
    zaks-genrikh zotov-polikarp zubarev-arkady zvereva-izolda
"""


def verdict_of(state: GameState) -> Verdict:
    """Of a finished game of the Desk or the Quarter."""
    if state.campaign:
        books = campaign_books(state, state.campaign, _PLAN, Counter())  # it had no indictments
    else:
        assert isinstance(state.activity, Table)
        # Submitting filed an assignment that was met, so one that is still there has failed.
        books = [desk_books(state, state.activity, state.activity.order is not None)]
    rates = _RATES_WITH_KIT.get(state.kit or "", _RATES)
    dead = {event.citizen for event in state.history if isinstance(event, Succumbed)}
    return judge(books, state.officer.suspicion, Marking(rates, _PROMINENT.split(), dead))


def bring_up_the_campaign(state: GameState, scenario: Scenario) -> None:
    """The cases still ahead get indictments and opponents. Nothing past is answered or put on
    the officer's record."""
    journey = Journey(state, scenario)
    journey.campaign.answered = len(state.history)
    for floor in () if state.over else journey.campaign.floors[len(journey.campaign.path) :]:
        indict(journey, floor)
