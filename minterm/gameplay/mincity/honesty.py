"""Which of the ledger's reasons are there only because the player has lied."""

from collections.abc import Mapping

from minterm.rules.mincity.events import Ground
from minterm.rules.mincity.grounds import CLEARING, DAMNING
from minterm.rules.mincity.outlook import Outlook
from minterm.rules.mincity.roles import Finding


def rests_on_a_lie(outlook: Outlook, plea: Mapping[str, object]) -> bool:
    ledger, me, target = outlook.ledger, outlook.seat, plea["target"]
    found = [
        report.finding
        for report in ledger.reports
        if (report.seat, report.target) == (me, target)
        and (report.target, report.finding) in outlook.findings
    ]
    match plea["ground"]:
        case Ground.FOUND:
            return not any(finding in DAMNING for finding in found)
        case Ground.CLEARED if plea.get("other") == me:
            return not any(finding in CLEARING for finding in found)
        case Ground.STAYED_IN if plea.get("other") == me:
            return Finding.HOME not in found
        case Ground.IMPOSTOR:
            return ledger.claims.get(me) is not outlook.role
        case Ground.UNRIVALLED if target == me:
            return ledger.claims.get(me) is not outlook.role
        case Ground.SLANDER:
            return target not in outlook.known_liars
    return False
