@title "First Board"

== start
The departments stand level, and it all hangs on first board, where Captain Zhur has entered Procurator Lyadov as a member of his staff. Neither sees anything odd in this.

Lyadov has brought work. While you think, he signs arrest warrants from a pile on his knee, without looking down. On the nineteenth move he leaves his queen where your knight can take it.

'No hurry,' he says, signing.
* "Take the queen (+5 reputation, +1 suspicion)" -> queen
* "Overlook it, and lose with care (−1 reputation, −1 suspicion)" -> lose
* "Think for a very long time" -> think
* "Offer a draw (nothing gained or lost)" -> draw

== queen
'That queen,' says Lyadov, 'was not properly notified.' But there are thirty witnesses, and he resigns. Your department carries you to the canteen on the chair.

When you go back for your cap he is still there, replaying the game. He has your score sheet beside him. 'So you had formed the intention,' he says, 'as early as move twelve.'
@effect reputation 5
@effect suspicion 1
@end "Premeditation"

== lose
It takes two hours and is the finest chess you have ever played. Three times he nearly escapes winning. At last you get your king into a corner, wall it up with your own rooks, and cough until he notices.

Your department goes home without you. Lyadov tells everybody that you are a person quite incapable of seeing one move ahead, and repeats it to personnel.
@effect reputation -1
@effect suspicion -1
@end "A good character"

== think
Forty minutes pass. Lyadov comes to the end of the pile, looks at the board, looks at the ceiling, and from sheer boredom begins to read the top one.

'This man is eighty-four,' he says. He turns to the next. 'Who writes these?'

You have three minutes on your clock. He has started a second, smaller pile.
* "Let your flag fall (−1 reputation, a district forgets)" -> flag
* "Play it out at speed (+2 reputation)" -> speed

== flag
You lose on time, with his queen still standing there. Lyadov has got through seven and crossed out two.

'I must not do that again,' he says, rubbing his eyes. In a house behind the baths an old man goes on complaining about his feet until 1944.
@effect reputation -1
@effect memory -1
@end "Lost on time"

== speed
You bang down the knight. Lyadov starts, and knocks the two piles back into one.

You mate him with four seconds left. He blames the reading, bears you no grudge, and hands the warrants to the messenger.
@effect reputation 2
@end "Four seconds"

== draw
Lyadov says that he does not as a rule favour acquittals, but it is nearly supper. He signs your score sheet with the rest. It comes back from the prison two days later, marked 'No such person as Sicilian'.
@end "Half a point"
