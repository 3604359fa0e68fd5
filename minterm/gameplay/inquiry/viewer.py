"""The one filter from a story in play to what its reader sees."""

from minterm.gameplay.edition import Edition
from minterm.gameplay.inquiry import views
from minterm.gameplay.inquiry.paragraphs import as_paragraphs
from minterm.rules.inquiry.reading import Reading
from minterm.rules.inquiry.story import Story, names_of


def cover_of(name: str, story: Story) -> views.StoryCover:
    title = story.title or name
    return views.StoryCover(name, title, story.blurb, story.author, story.ending_titles)


def view_inquiry(reading: Reading, edition: Edition) -> views.InquiryView:
    state, story, scene = reading.state, reading.story, reading.scene
    paragraphs, fault = as_paragraphs(reading.paragraphs), None
    if blamed := reading.fault:
        code, culprit = blamed
        message = edition.words(f"inquiry.fault.{code}", line=culprit.line, scene=culprit.name)
        fault = views.FaultView(culprit.line, code, message)
    return views.InquiryView(
        mode="inquiry",
        seed=state.chance.seed,
        over=reading.finished,
        story=reading.inquiry.story,
        title=story.title or reading.inquiry.story,
        author=story.author,
        text="\n\n".join(paragraph.text for paragraph in paragraphs),
        paragraphs=paragraphs,
        clues=tuple(views.ClueView(clue, *story.card(clue)) for clue in reading.clues),
        versions=_versions(reading),
        places=_places(reading),
        statements=() if reading.finished else _statements(reading),
        locks=() if reading.finished else tuple(cipher.prompt for cipher in scene.ciphers),
        ending=reading.ending,
        endings=len(story.endings),
        fault=fault,
    )


def _statements(reading: Reading) -> tuple[views.StatementView, ...]:
    return tuple(
        views.StatementView(statement.speaker, statement.text, reading.is_refuted(number))
        for number, statement in enumerate(reading.scene.statements)
    )


def _versions(reading: Reading) -> tuple[views.VersionView, ...]:
    story = reading.story
    return tuple(
        views.VersionView(version, tuple(names_of(link.clues, story.clues)), link.text)
        for version, link in reading.links_made()
    )


def _places(reading: Reading) -> tuple[views.PlaceView, ...]:
    """Only those that the reader has been to, or has had the chance of going to."""
    visited, heard_of = set(reading.inquiry.visited), set(reading.inquiry.heard_of)
    latest, open_now = reading.inquiry.visited[-1:], set(reading.places_in_reach())
    named = (
        (number, reading.story.scenes[number].name, name) for number, name in reading.places.items()
    )
    return tuple(
        views.PlaceView(name, id in visited, [id] == latest, number in open_now)
        for number, id, name in named
        if id in heard_of
    )
