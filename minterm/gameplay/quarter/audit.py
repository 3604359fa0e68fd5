"""One double audit over a whole campaign, and its summary for `minterm simulate`."""

from minterm.gameplay.audit.epilogue import epilogue
from minterm.gameplay.audit.short_ending import write_short_ending
from minterm.gameplay.audit.verdict import scale_of, sum_of, verdict_entry
from minterm.gameplay.audit.writer import AuditWriter
from minterm.gameplay.document import Audit, Entry, Figures, Page, Paragraph, ShortEnding
from minterm.gameplay.edition import Edition
from minterm.gameplay.figures import score_text
from minterm.gameplay.packs_note import naming_packs
from minterm.gameplay.quarter.campaign_page import campaign_page, grave_deed
from minterm.gameplay.quarter.mine_audit import mine_pages
from minterm.gameplay.quarter.plot_audit import what_came_back, with_what_came_back
from minterm.gameplay.quarter.ranks import opens_a_rank
from minterm.gameplay.quarter.teller import tell
from minterm.gameplay.quarter.views import Summary
from minterm.rules.audit.deaths import fatal_acts
from minterm.rules.audit.verdict import Fate, Verdict
from minterm.rules.history import SuspicionRose
from minterm.rules.quarter.events import (
    FloorMoved,
    GangMet,
    IndictmentMet,
    IndictmentMissed,
    SuspicionFell,
)
from minterm.rules.quarter.play import Journey


def write_audit(journey: Journey, edition: Edition, verdict: Verdict) -> Audit:
    writer = AuditWriter(journey, edition)
    page = _career_page(journey, writer, verdict)
    page = page._replace(entries=(*page.entries, *what_came_back(journey, edition)))
    page = naming_packs(page, journey.state, edition.words)
    campaign = campaign_page(journey, writer, in_brief=False)
    pages = (*epilogue(writer, verdict), *([campaign] if campaign.entries else []))
    return Audit(verdict.score, verdict.fate.value, page, pages + mine_pages(journey, edition))


def write_ending(journey: Journey, edition: Edition, verdict: Verdict) -> ShortEnding:
    writer = AuditWriter(journey, edition)
    campaign = campaign_page(journey, writer, in_brief=True).entries
    ending = write_short_ending(writer, verdict, _career_page(journey, writer, verdict), campaign)
    *pages, account = ending.pages
    ending = ending._replace(pages=(*pages, *mine_pages(journey, edition), account))
    return with_what_came_back(ending, journey, edition)


def _career_page(journey: Journey, writer: AuditWriter, verdict: Verdict) -> Page:
    edition, words = writer.edition, writer.edition.words
    acts = verdict.reports
    titles = [
        words("quarter.audit.act", act=number + 1, name=journey.script.conditions.acts[number].name)
        for number in range(len(acts))
    ]
    rows = tuple((title, score_text(act.score)) for title, act in zip(titles, acts, strict=True))
    mean = Figures((), rows, (words("quarter.audit.mean"), score_text(verdict.score)))
    stamp = words(f"terms.fate.{verdict.fate}")
    rank = journey.campaign.rank
    post = words("quarter.audit.rank", rank=rank, name=journey.script.ranks[rank - 1].name)
    career = (
        Entry(writer.say("career.sum"), (mean, scale_of(writer, verdict.scale)), post, stamp),
        *(
            Entry(title, (sum_of(writer, act, words("quarter.audit.total")),))
            for title, act in zip(titles, acts, strict=True)
        ),
    )
    if journey.officer.suspicion >= verdict.scale.suspicion:
        entries = (_arrest(journey, writer, verdict.scale.suspicion, stamp), *career)
    else:
        fate = verdict_entry(writer, verdict)
        blocks = (*fate.blocks, *_next_rank(journey, edition, verdict))
        entries = (*career, fate._replace(blocks=blocks))
    return writer.page("career", entries)


def _next_rank(journey: Journey, edition: Edition, verdict: Verdict) -> list[Paragraph]:
    """What the campaign has opened. It holds whether or not an earlier one had opened it too."""
    campaign, ranks, words = journey.campaign, journey.script.ranks, edition.words
    if campaign.trial_run:
        return [Paragraph(words("quarter.audit.trial_run"), tone="aside")]
    if not opens_a_rank(campaign.acts, verdict.fate):
        could_have = verdict.fate is not Fate.DETAINED and campaign.rank < len(ranks)
        return [Paragraph(words("quarter.audit.too_short"), tone="aside")] if could_have else []
    if campaign.rank == len(ranks):
        return [Paragraph(words("quarter.audit.last_rank"), tone="aside")]
    above = ranks[campaign.rank]
    opened = words("quarter.audit.rank_opened", rank=campaign.rank + 1, name=above.name)
    return [Paragraph(words("quarter.audit.rank_adds", rule=above.rule), opened)]


def _arrest(journey: Journey, writer: AuditWriter, limit: int, stamp: str) -> Entry:
    """The account of the officer's arrest. It comes first, since it may have cut a case short."""
    suspicion, floor, straw, words = 0, 0, "", writer.edition.words
    for event in journey.state.history:
        if isinstance(event, SuspicionFell):
            suspicion -= event.amount
        elif isinstance(event, FloorMoved):
            floor = event.floor
        elif isinstance(event, SuspicionRose):
            suspicion, straw = suspicion + event.amount, _straw(journey, writer, event)
            if suspicion >= limit:
                break
    told = words("quarter.audit.last_straw", straw=straw, suspicion=suspicion)
    last = Paragraph(
        f"{told} {words('quarter.audit.of_it_floor', count=floor)}".strip(), tone="aside"
    )
    story = map(Paragraph, words.entry("quarter.audit.arrest"))
    return Entry(words("quarter.audit.arrested"), (last, *story), stamp=stamp)


def _straw(journey: Journey, writer: AuditWriter, rise: SuspicionRose) -> str:
    """A rise in suspicion. One from a firing or from the floor gives no reason of its own."""
    cause = None if rise.cause is None else journey.state.history[rise.cause]
    text = tell(journey, writer.edition, [rise])[0].text
    if isinstance(cause, FloorMoved):
        deed = grave_deed(writer, cause)
        return writer.edition.words("quarter.audit.floor_straw", deed=deed, rise=text)
    if cause is not None and cause.is_firing:
        return f"{tell(journey, writer.edition, [cause])[0].text} {text}"
    return text


def summarise(journey: Journey, verdict: Verdict) -> Summary:
    campaign = journey.campaign
    return Summary(
        seed=journey.chance.seed,
        commands=journey.state.commands,
        finished=verdict.fate is not Fate.DETAINED,
        acts=campaign.act,
        rank=campaign.rank,
        fate=verdict.fate.value,
        score=verdict.score,
        kpi=journey.officer.kpi,
        suspicion=journey.officer.suspicion,
        deaths=len(fatal_acts(journey)),
        gangs_beaten=sum(
            isinstance(event, GangMet) and event.won for event in journey.state.history
        ),
        unknown=tuple(campaign.unknown),
        keepsakes=tuple([held.card for held in campaign.keepsakes]),
        indictments_met=sum(isinstance(each, IndictmentMet) for each in journey.state.history),
        indictments_missed=sum(
            isinstance(each, IndictmentMissed) for each in journey.state.history
        ),
    )
