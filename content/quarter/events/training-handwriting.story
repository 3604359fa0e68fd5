@title "Attendance Is Compulsory"

== start
Docent Lampe has come from the region to lecture on The Class Enemy and His Loops. The wrecker slopes backwards. The spy closes his o's.

For practice he puts a page in the magic lantern, picked at random from an office basket, and invites a diagnosis. Forty officers study it. It is Major Stroyev's. The Major is at the back, eating sunflower seeds.
* "Diagnose it correctly (2 upgrades, +2 suspicion)" -> correct
* "Find signs of greatness (+2 reputation)" -> great
* "Ask for a private lesson (−1 reputation, a boost)" -> private
* "Keep your head down" -> down

== correct
You say that the writer is about fifty, sleeps badly, and has lately begun stopping before he signs his name: one can see where the ink has pooled. You say that he is frightened of the telephone.

Lampe is overjoyed. He has given this lecture in nineteen towns and nobody has ever seen the pooling. He keeps you for two hours and shows you everything he knows.

Next day's memorandum from the Major is typed. So is the signature.
@effect upgrade 2
@effect suspicion 2
@end "Where the ink pools"

== great
You find an iron will in the downstrokes and a love of children in the margins. Captain Zhur of the Third Department, who had his hand up to say 'degenerate', looks at the page again and uses the hand to smooth his hair.

Lampe says that this is most interesting, but that the writer is plainly a forger of passes and should be picked up tonight. There is a pause in the sunflower seeds.

The second lecture is cancelled. His galoshes stay in the cloakroom until the thaw.
@effect reputation 2
@end "An iron will"

== private
It costs you supper at the Hotel North. Over the second carafe Lampe confides that until 1929 he read characters on the promenade at Yalta, ten kopecks a time, and told everybody they would go on a journey.

The loops are nonsense, he says. Watch the person while they write, and see which word they slow down for. He has you try it on the waiter, and it works.

'I have given six hundred expert opinions,' he says, chasing a mushroom round the plate. 'They did all go on a journey.'
@effect reputation -1
@effect boost 1
@end "Ten kopecks a time"

== down
Nobody has a diagnosis. Lampe sighs and goes on to capitals, and the stove ticks, and you get nearly twenty minutes' sleep with a pencil in your hand.

At the door he asks everybody to sign the attendance sheet. The queue moves very slowly. When it reaches you there are thirty-one names on the page, all upright, all with the o's left wide open, in what appears to be the hand of one child.

You add yours to match.
@end "All present"
