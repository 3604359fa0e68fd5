"""The directives that are about the whole story, and so may stand outside any scene."""

from minterm.rules.inquiry import limits
from minterm.rules.inquiry import story as parts
from minterm.rules.inquiry.conditions import read_value_name
from minterm.rules.inquiry.names import Names
from minterm.rules.inquiry.scanner import SCENE, LineError, Scanner

BEFORE_THE_SCENES = ("about", "after", "needs", "given")
MOST_ROLLS = 3
MOST_GIVEN = 4


class Heading:
    """Each `at_` method reads the rest of the line for the directive of that name."""

    def __init__(self, names: Names) -> None:
        self.names, self.story = names, names.story

    def at_title(self, line: Scanner) -> None:
        self.story.title = line.quoted("the title")

    def at_blurb(self, line: Scanner) -> None:
        self.story.blurb = line.quoted("the blurb")

    def at_author(self, line: Scanner) -> None:
        self.story.author = line.quoted("the author", limits.LONGEST_NAME)

    def at_roll(self, line: Scanner) -> None:
        value = self.names.value(self._ungiven(read_value_name(line, "a name")), defines=True)
        if value in self.story.rolled or len(self.story.rolled) == MOST_ROLLS:
            raise LineError(f"a story rolls at most {MOST_ROLLS} names, and each only once")
        self.story.rolled.append(value)

    def _ungiven(self, name: str) -> str:
        if any(fact.name == name for fact in self.story.given):
            raise LineError(f"{name} is given already")
        return name

    def at_given(self, line: Scanner) -> None:
        name = self._ungiven(read_value_name(line, "a fact"))
        value = self.names.value(name, defines=True)
        if value in self.story.rolled or len(self.story.given) == MOST_GIVEN:
            raise LineError(f"a story is given at most {MOST_GIVEN} facts, and none that it rolls")
        self.story.given.append(parts.Asked(self.names.line, name))

    def at_needs(self, line: Scanner) -> None:
        wanted = not line.keyword("not")
        self.story.needs.append(parts.Asked(self.names.line, line.name("a fact"), wanted))

    def at_about(self, line: Scanner) -> None:
        self.story.about = self._source_of_subject(line.name("a role"))

    def at_after(self, line: Scanner) -> None:
        self.story.after = self._source_of_subject(line.name("an event's name", SCENE))

    def _source_of_subject(self, name: str) -> parts.Asked:
        if self.story.about or self.story.after:
            raise LineError("a story has one @about or one @after, since each gives its subject")
        return parts.Asked(self.names.line, name)

    def at_clue(self, line: Scanner) -> None:
        clue, title = line.id("the clue's id"), line.quoted("its title", limits.LONGEST_NAME)
        self.story.cards[clue] = parts.ClueCard(
            title, "" if line.finished else line.quoted("its note")
        )

    def at_board_link(self, line: Scanner) -> None:
        first, second = line.id("a clue"), line.id("a second clue")
        if first == second:
            raise LineError("a link needs two different clues")
        if not line.symbol("="):
            line.fail("= and the version's id")
        version = self.names.version(line.id("the version's id"), defines=True)
        clues = self.names.clue(first) | self.names.clue(second)
        self.story.links.append(
            parts.BoardLink(self.names.line, clues, version, line.quoted("its text"))
        )
