@title "The Junior"

== start
You have been lent a junior. Sinitsyn is nineteen, came top in geometry, and has a notebook.

'Why do we go at night?' Because they are in. 'Why two witnesses?' Regulations. You have not had to explain the work before, and it is doing you good.

He turns the page. 'And how does the region know there'll be six, before we've found them?'
* "Shut the door" -> door
* "Pass him on to Captain Zhur (+1 reputation)" -> zhur
* "Send him to count the chairs" -> chairs

== door
He has left four lines for the answer.

'I expect it's something obvious,' he says. 'Only I tried it with last year's figures, and it came out exactly right every quarter. Even the herring plan doesn't do that.'
* "Tell him (2 upgrades, +2 suspicion)" -> truth
* "Invent a reason (an upgrade, −1 reputation)" -> reason
* "Teach him not to ask (2 result cards)" -> hush

== truth
It takes until midnight. You have never laid it out from end to end, and you see several places where it could be done more simply.

Sinitsyn stops writing early on. At the door he asks whether it was the same in Vologda, in 1935, in the spring, and in particular for railwaymen.

He takes the notebook with him.
@effect upgrade 2
@effect suspicion 2
@end "Vologda"

== reason
You lose a day's work to it. Enemies occur in a population at a fixed rate, you say, like twins. The region merely does the sum. If you found only five, it would mean that one was still out there, near a school.

His face clears. It is so good that you use it yourself, at about four in the morning, and get back to sleep.
@effect upgrade 1
@effect reputation -1
@end "Like twins"

== hush
You take a blank form, write his question on it, and ask him who else has been wondering. You ask three times, in the same voice. It is remarkable how soon he mentions his landlady.

Then you tear it up. From that day he has your papers ready before you want them, and you never hear him come in.
@effect result_card 2
@end "A quick learner"

== zhur
The Third Department is short of a junior and sends round a tin of sprats.

For a few days you hear Sinitsyn through the wall, going up at the end. Then there is a day when it is Zhur's voice that goes up at the end, and Sinitsyn's that answers.

The Third makes its figure that quarter. It comes out exactly right.
@effect reputation 1
@end "Exactly right"

== chairs
There are a hundred and twelve, he reports, of which nineteen are screwed to the floor.

You watch him draw breath. You watch him look at the list again, at which rooms those are, and at the note he has made about the drains.

'Shall I do the tables?' he says.

He is some time finding the door handle.
@end "A hundred and twelve"
