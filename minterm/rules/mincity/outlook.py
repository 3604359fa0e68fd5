"""All that one seat knows. Opponents decide from it, and the player's view is drawn from it."""

from typing import NamedTuple

from minterm.rules.history import Event
from minterm.rules.mincity import events
from minterm.rules.mincity.grounds import could_be_found
from minterm.rules.mincity.ledger import Ledger
from minterm.rules.mincity.roles import GANG_ACTS, Act, Finding, Role
from minterm.rules.mincity.settlement import Feeling


class Ties(NamedTuple):
    """The seats of somebody's friend and enemy, and what they feel about the player."""

    bond: int | None = None
    feud: int | None = None
    feeling: Feeling | None = None


class Outlook:
    """`gang` is empty for anybody outside it."""

    def __init__(
        self,
        ledger: Ledger,
        seat: int,
        role: Role,
        gang: dict[int, Role],
        contract: int | None,
        ties: Ties,
    ) -> None:
        self.ledger = ledger
        self.seat = seat
        self.role = role
        self.gang = gang
        self.contract = contract
        self.ties = ties
        self.findings: list[tuple[int, Finding]] = []
        self.says_tonight: list[events.Acted] = []
        self.last_struck: int | None = None
        # The gang's plan for the day: whom to frame, and what each partner is to claim.
        self.framed: int | None = None
        self.parts: dict[int, Role] = {}
        # What the officer's favours have brought: who is in the gang, and a day's free bluffing.
        self.favours_used: list[events.FavourUsed] = []
        self.files: dict[int, bool] = {}
        self.is_covered = False
        self._shielding: int | None = None

    @property
    def impostors(self) -> list[int]:
        """Who else claims this seat's role, when there is only one."""
        if self.role is Role.RESIDENT or self.ledger.at_most[self.role] > 1:
            return []
        return [seat for seat in self.ledger.claimants(self.role) if seat != self.seat]

    @property
    def known_liars(self) -> list[int]:
        """The impostors, and anybody who has reported what cannot be true of this seat."""
        about_me = (report for report in self.ledger.reports if report.target == self.seat)
        liars = [r.seat for r in about_me if not could_be_found(self.role, r.finding)]
        return list(dict.fromkeys(liars + self.impostors))

    def sees(self, event: Event) -> bool:
        if not isinstance(event, events.Secret) or event.seat == self.seat:
            return True
        is_say = isinstance(event, events.Acted) and event.act in GANG_ACTS
        return bool(self.gang) and (is_say or isinstance(event, events.Struck | events.Plan))

    def take(self, event: Event) -> None:
        """Note a secret that this seat sees, or the start or end of a night."""
        match event:
            case events.Learned(_, target, finding):
                self.findings.append((target, finding))
            case events.Acted(_, Act.SHIELD, target):
                self._shielding = target
            case events.Acted(_, act) if act in GANG_ACTS:
                self.says_tonight.append(event)
            case events.FavourUsed():
                self.favours_used.append(event)
            case events.FileRead(_, target, guilty):
                self.files[target] = guilty
            case events.Covered():
                self.is_covered = True
            case events.NightFell():
                self.is_covered = False
                self.framed, self.parts = None, {}
            case events.Framed(_, target):
                self.framed = target
            case events.Cast(_, partner, role):
                self.parts[partner] = role
            case events.Struck(_, target):
                self.last_struck = target
            case events.Dawned(deaths):
                # The gang must attack, so on a quiet night it met the only shield there was.
                only_doctor = self.ledger.at_most[Role.DOCTOR] == 1
                if not deaths and only_doctor and self._shielding is not None:
                    self.findings.append((self._shielding, Finding.SAVED))
                self._shielding, self.says_tonight = None, []
                # The night may have taken somebody whom the plan was about, or the role to claim.
                self.framed = self.framed if self.framed in self.ledger.free else None
                self.parts = {
                    seat: role
                    for seat, role in self.parts.items()
                    if seat in self.ledger.free and self.ledger.is_open(role)
                }
