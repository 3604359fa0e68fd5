"""A game of an inquiry."""

from collections.abc import Mapping
from typing import get_args

from minterm.gameplay.document import Entry, Page, Paragraph, Step
from minterm.gameplay.edition import Edition
from minterm.gameplay.errors import UnusableError
from minterm.gameplay.game import Game, Keeper, Offer, Reply
from minterm.gameplay.inquiry.news import InquiryNews
from minterm.gameplay.inquiry.paragraphs import as_paragraphs
from minterm.gameplay.inquiry.viewer import view_inquiry
from minterm.gameplay.inquiry.views import Closing, InquiryView, Summary
from minterm.gameplay.news import Publisher
from minterm.gameplay.player.record import Record
from minterm.gameplay.replay.story import story_steps
from minterm.rules.commands import Refusal
from minterm.rules.desk.standing import brings_arrest
from minterm.rules.history import Event
from minterm.rules.inquiry import progress
from minterm.rules.inquiry.drafting import reloaded
from minterm.rules.inquiry.parser import LONGEST_ANSWER, parse
from minterm.rules.inquiry.reading import Reading
from minterm.rules.inquiry.rulebook import INQUIRY
from minterm.rules.state import GameState, Mode

_publish: Publisher[InquiryNews] = Publisher(get_args(InquiryNews))

# What an event may well add. The true sum could give away a roll, or a surprise.
_SUSPICION_FROM_A_STORY = 3


class InquiryGame(Game[Reading, InquiryView, InquiryNews]):
    rulebooks = (INQUIRY,)
    longest_answer = LONGEST_ANSWER

    def __init__(
        self,
        edition: Edition,
        state: GameState,
        keeper: Keeper | None = None,
        names: Mapping[str, str] | None = None,
    ) -> None:
        """A campaign gives the `names` that the story's placeholders stand for."""
        super().__init__(edition, Reading(state, edition.scenario, names), keeper)

    def label(self, offer: Offer) -> str:
        story, scene, args = self._play.story, self._play.scene, offer.args
        fields: dict[str, str]
        if offer.verb == "board_link":
            fields = {side: story.card(args[side]).title for side in ("first", "second")}
        elif offer.verb == "challenge":
            statement = scene.statements[args["statement"]].text
            fields = {"statement": statement, "clue": story.card(args["clue"]).title}
        elif offer.verb == "answer":
            fields = {"label": scene.ciphers[args["lock"]].prompt}
        else:
            fields = {"label": self._play.exits()[args["index"]].label}
        return self.edition.words(f"offers.{offer.verb}", **fields)

    def audit(self) -> Closing | None:
        if not self.over:
            return None
        view = self.view
        fault = [Paragraph(view.fault.message)] if view.fault else []
        ending = Entry(view.ending or view.title, (*view.paragraphs, *fault), self.credit)
        return Closing(view.ending, (Page("ending", view.title, (ending, *self.board_entry())),))

    def reload(self) -> Reply[InquiryNews]:
        if self.is_part_of_a_campaign:
            return self._not_reloaded(Refusal("story_in_campaign"))
        if self.reread is None:
            return super().reload()
        try:
            source = self.reread()
        except UnusableError as error:
            return self._not_reloaded(Refusal("story_unreadable", {"cause": str(error)}))
        story, faults = parse(source)
        if faults:
            first = min(faults, key=lambda fault: fault.line)
            about: dict[str, str | int] = {"line": first.line, "cause": first.message}
            return self._not_reloaded(Refusal("story_broken", about))
        if story.lines == self._play.story.lines:
            return self._not_reloaded(Refusal("story_unchanged"))
        if story.scene_named(scene := self._play.scene.name) is None:
            return self._not_reloaded(Refusal("scene_gone", {"scene": scene}))
        self._play = reloaded(self._play, source, story)
        self._changed(self._play.state)
        return Reply(
            (_publish("moved", self.edition.words("inquiry.reloaded"), {"verb": "reload"}),)
        )

    def _not_reloaded(self, refusal: Refusal) -> Reply[InquiryNews]:
        return Reply(refusal=self._explain(refusal))

    @property
    def is_trial_run(self) -> bool:
        return bool(self._play.inquiry.trial_run)

    @property
    def credit(self) -> str:
        """The line that names the author, if the story does."""
        author = self.view.author
        return author and self.edition.words("inquiry.credit", author=author)

    @property
    def variant(self) -> str:
        """The story's name in the records. One from a file starts with `./`."""
        inquiry = self._play.inquiry
        return inquiry.story if inquiry.source is None else f"./{inquiry.story}"

    @property
    def ending_id(self) -> str | None:
        return self._play.scene.name if self.view.ending else None

    @property
    def ending_titles(self) -> dict[str, str]:
        return self._play.story.ending_titles

    @property
    def ways(self) -> list[Offer]:
        """What there is to choose from the page: locks first, and the rest as they were written."""
        offers = (offer for offer in self.offers if offer.verb not in ("challenge", "board_link"))
        return sorted(offers, key=lambda offer: offer.args.get("index", -1))

    @property
    def scene_id(self) -> str:
        """Tells one scene from another. It is the writer's name for it, and is never shown."""
        return self._play.scene.name

    def ends_the_story(self, way: Offer) -> bool:
        """Whether taking this way leads to an ending. False for any guess, to keep its secret."""
        index = way.args.get("index")
        return index is not None and self._play.leads_to_an_end(self._play.exits()[index])

    @property
    def near_arrest(self) -> tuple[int, int] | None:
        """In a campaign, the officer's suspicion and its limit, once a story could bridge them."""
        suspicion = self._play.officer.suspicion
        is_near = brings_arrest(self._play, suspicion + _SUSPICION_FROM_A_STORY)
        return (suspicion, self._play.tuning.career.detained_suspicion) if is_near else None

    def version_of(self, first: str, second: str) -> str | None:
        """The version that two clues have already made."""
        return next((v.text for v in self.view.versions if set(v.clues) == {first, second}), None)

    def story_so_far(self) -> tuple[Paragraph, ...]:
        return as_paragraphs(self._play.story_so_far())

    def board_entry(self) -> list[Entry]:
        """The clues and versions in full, unless there are none."""
        words = self.edition.words
        board = (
            *(Paragraph(clue.note, words.sentence(clue.title)) for clue in self.view.clues),
            *(Paragraph(version.text, tone="quote") for version in self.view.versions),
        )
        return [Entry(words("inquiry.board.title"), board)] if board else []

    def replay(self) -> tuple[Step, ...]:
        return story_steps(self._play, self.edition.words)

    def progress(self) -> str:
        view = self.view
        return self.edition.words("menu.progress.inquiry", title=view.title, count=len(view.clues))

    def summary(self) -> Summary | None:
        view = self.view
        counts = len(view.clues), len(view.versions)
        return (
            Summary(view.seed, self.commands, view.story, view.ending, *counts)
            if self.over
            else None
        )

    @property
    def work(self) -> int:
        """The steps that it has taken so far, which stand in for time."""
        return self._play.work

    def to_record(self, finished: str) -> Record:
        seed, title = self.view.seed, self.view.ending or ""
        return Record(
            Mode.INQUIRY, seed, finished, self.variant, title, (), {}, ending=self.ending_id
        )

    def _see(self) -> InquiryView:
        self._play.count_turn(len(self.offers))
        return view_inquiry(self._play, self.edition)

    def _tell(self, events: list[Event]) -> tuple[InquiryNews, ...]:
        return tuple(map(self._news, events))

    def _news(self, event: Event) -> InquiryNews:
        if isinstance(event, progress.Missed) and event.statement is not None:
            said = self._play.scene.statements[event.statement]
            text = self.edition.words("inquiry.rebuff", speaker=said.speaker, text=said.rebuff)
            return _publish(event.type, text, vars(event))
        key, detail = f"events.{event.type}", ""
        if isinstance(event, progress.Missed):
            key += f".{event.verb}"
        elif isinstance(event, progress.ClueFound):
            detail = self._play.story.card(event.clue).title
        elif isinstance(event, progress.VersionFormed):
            detail = next(
                version.text for version in self.view.versions if version.id == event.version
            )
        return _publish(event.type, self.edition.words(key, detail=detail), vars(event))
