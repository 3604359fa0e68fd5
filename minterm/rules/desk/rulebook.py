"""Every command of the card table, in the order in which they are offered."""

from minterm.rules.commands import Rulebook
from minterm.rules.desk import answers, assignments, boosts, market, roll, stakes
from minterm.rules.desk.attach import Attach
from minterm.rules.desk.confront import Confront
from minterm.rules.desk.hand_over import HandOver
from minterm.rules.desk.play import Desk
from minterm.rules.desk.release import Release
from minterm.rules.desk.requisition import Buy
from minterm.rules.desk.result_cards import PlayResultCard
from minterm.rules.desk.submit import Submit
from minterm.rules.desk.warrants import BuyWarrant, SendFor
from minterm.rules.mystery.remedies import Warn
from minterm.rules.town.answering import answer_back
from minterm.rules.town.visitors import Receive

DESK = Rulebook[Desk](
    market.TakeCitizen,
    market.TakeMaterial,
    Attach,
    Confront,
    *roll.ACTION_CARDS.values(),
    HandOver,
    answers.GoOn,
    answers.AcceptDeal,
    Release,
    Warn,
    roll.Roll,
    roll.Finalize,
    boosts.LayBoost,
    boosts.LiftBoost,
    stakes.PlaceStake,
    stakes.GuardStake,
    stakes.LiftStake,
    PlayResultCard,
    answers.StepBack,
    Buy,
    BuyWarrant,
    assignments.TakeAssignment,
    assignments.ClaimReward,
    assignments.FileAssignment,
    assignments.WithdrawAssignment,
    Receive,
    Submit,
    then=answer_back,
)
# Kept apart, since it has an offer for everybody who has not been met.
REGISTER = Rulebook[Desk](SendFor, then=answer_back)
