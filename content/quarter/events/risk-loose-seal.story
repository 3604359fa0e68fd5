@title "Flat Six"
@roll stairs
@roll floor

== start
You have climbed to the wrong landing. Flat 6 was sealed in November, with a strip of paper and two blobs of wax, and the frost has lifted one blob clean off the wood. It swings on its paper like a medal.

The tenant was an investigator of the ministry. Nobody has yet come to make the inventory. Across the landing somebody is frying an onion, very quietly.
* "Go in (5 in 6: +2 reputation, or stake it on the study; else +1 suspicion)" -> enter
* "Report the defective wax (a merit, −1 reputation)" -> report
* "Warm the seal and stick it back" -> leave

== enter
@if stairs = 1 -> caught
Three places are laid, and the tea has frozen in the glasses. On the sideboard is a half-kilo tin of real coffee, which would make you friends on every floor of Number Twenty.

His study is at the far end, and he was known to keep the tools of the trade at home. Between you and it lie six metres of parquet. The onion has stopped.
* "Leave with the coffee (+2 reputation)" -> coffee
* "Cross the parquet (3 in 6: a boost, +4 reputation; else only +1 suspicion)" -> study

== study
@if floor <= 3 -> caught
His kit is in the second drawer, with a bottle of Armenian brandy. You take both, and the coffee. Everything has been beautifully looked after.

Behind the door stands a small suitcase, ready packed: warm drawers, rusks, soap, a mug. He had been on enough arrests to know exactly what a man needs. They did not let him go into the study.
@effect boost 1
@effect reputation 4
@end "Ready Packed"

== caught
A board goes off under your heel like a pistol. When you turn round, empty-handed, the neighbour is in the doorway with her fork.

'Eighteen metres, facing south,' she says. 'There are seven of us. I was told to wait.' You say that you are here officially. She looks at your collar until she has it by heart.
@effect suspicion 1
@end "Facing South"

== coffee
The typists make it on the registry stove, and people come from other floors to be nice to you.

The senior typist takes one sip and puts the cup down. He used to bring her a little on Mondays, she says, in a twist of paper. She asks whether anybody has been in to the cat.
@effect reputation 2
@end "Real Coffee"

== report
Your memorandum on the behaviour of wax below thirty degrees is commended by the region. Every seal in town is to be checked, by your colleagues, on their free day. It takes them until dark. Nobody had added them up before.
@effect merit 1
@effect reputation -1
@end "The Behaviour of Wax"

== leave
You hold a match under the wax and press it home. Inside, a telephone begins to ring. Somebody has not heard. It is still ringing when you reach the street.
@end "Not at Home"
