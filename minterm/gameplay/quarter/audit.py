"""One double audit over a whole campaign, and its record for `minterm simulate`."""

from minterm.gameplay.audit.chronicler import Chronicler
from minterm.gameplay.audit.epilogue import epilogue
from minterm.gameplay.audit.verdict import scale, sum_of, verdict_entry
from minterm.gameplay.document import Audit, Entry, Figures, Paragraph
from minterm.gameplay.edition import Edition
from minterm.gameplay.figures import score_text
from minterm.gameplay.quarter.news import tell
from minterm.gameplay.quarter.views import Summary
from minterm.rules.audit.career import Fate
from minterm.rules.audit.deaths import fatal_acts
from minterm.rules.history import SuspicionRose
from minterm.rules.quarter.career import review_campaign
from minterm.rules.quarter.events import GangMet, SuspicionFell
from minterm.rules.quarter.play import Journey


def write_audit(journey: Journey, edition: Edition) -> Audit:
    chronicler, words = Chronicler(journey, edition), edition.words
    acts, whole = review_campaign(journey)
    titles = [
        words("quarter.audit.act", act=number + 1, name=journey.script.conditions.acts[number].name)
        for number in range(len(acts))
    ]
    rows = tuple((title, score_text(act.score)) for title, act in zip(titles, acts, strict=True))
    mean = Figures((), rows, (words("quarter.audit.mean"), score_text(whole.score)))
    stamp = words(f"terms.fate.{whole.fate}")
    career = (
        Entry(chronicler.say("career.sum"), (mean, scale(chronicler)), stamp=stamp),
        *(
            Entry(title, (sum_of(chronicler, act, words("quarter.audit.total")),))
            for title, act in zip(titles, acts, strict=True)
        ),
    )
    if journey.officer.suspicion >= journey.tuning.career.detained_suspicion:
        entries = (_arrest(journey, edition, stamp), *career)
    else:
        entries = (*career, verdict_entry(chronicler, whole, journey.tuning.table.plan * len(acts)))
    page = chronicler.page("career", entries)
    return Audit(whole.score, whole.fate.value, page, epilogue(chronicler, whole))


def _arrest(journey: Journey, edition: Edition, stamp: str) -> Entry:
    """It comes first, since it may have broken off a case without warning."""
    suspicion, straw, words = 0, "", edition.words
    for event in journey.state.history:
        if isinstance(event, SuspicionFell):
            suspicion -= event.amount
        elif isinstance(event, SuspicionRose):
            suspicion, straw = suspicion + event.amount, tell(journey, edition, [event])[0].text
            if suspicion >= journey.tuning.career.detained_suspicion:
                break
    last = Paragraph(
        words("quarter.audit.last_straw", straw=straw, suspicion=suspicion), tone="aside"
    )
    story = map(Paragraph, words.entry("quarter.audit.arrest"))
    return Entry(words("quarter.audit.arrested"), (last, *story), stamp=stamp)


def summarise(journey: Journey) -> Summary:
    whole, campaign = review_campaign(journey).whole, journey.campaign
    return Summary(
        seed=journey.chance.seed,
        commands=journey.state.commands,
        finished=whole.fate is not Fate.DETAINED,
        acts=campaign.act,
        fate=whole.fate.value,
        score=whole.score,
        kpi=journey.officer.kpi,
        suspicion=journey.officer.suspicion,
        deaths=len(fatal_acts(journey)),
        gangs_beaten=sum(
            isinstance(event, GangMet) and event.won for event in journey.state.history
        ),
        unknown=tuple(campaign.unknown),
    )
