"""Reads a talk: who speaks, their statements, and their reply to a wrong challenge."""

from minterm.rules.inquiry.names import Names
from minterm.rules.inquiry.scanner import LineError, Scanner
from minterm.rules.inquiry.story import Scene, Statement


class Talk:
    """From one @interrogate to the next, or to the end of its scene."""

    def __init__(self, scene: Scene, names: Names) -> None:
        self.speaker = ""
        self._names, self._statements = names, scene.statements
        self._first, self._rebuff = len(scene.statements), ""

    def says(self, line: Scanner) -> None:
        self._statements.append(self._statement(line))

    def lies(self, line: Scanner) -> None:
        statement = self._statement(line)
        ids = line.one_or_more(lambda: line.id("the clue that refutes it"))
        clues, target = sum(map(self._names.clue, ids)), self._names.scene(line.target())
        self._statements.append(statement._replace(refuted_by=clues, target=target))

    def rebuffs(self, line: Scanner) -> None:
        if self._rebuff:
            raise LineError("this talk has a @rebuff already, which answers for all its statements")
        self._rebuff, said = line.quoted("the reply"), self._statements[self._first :]
        self._statements[self._first :] = (each._replace(rebuff=self._rebuff) for each in said)

    def _statement(self, line: Scanner) -> Statement:
        text = line.quoted("the statement")
        return Statement(self._names.line, self.speaker, text, rebuff=self._rebuff)
