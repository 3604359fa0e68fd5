@title "It Followed"
@needs deduced
@given clean

== start
Senior Investigator Durnev comes in sideways, with a file under his tunic.

'They say you put two things together and a third thing followed. By itself, without being told to. I don't criticise, I've two hundred and six convictions and never needed it, but I thought, if the young people can, so I took home an old one of mine, the signalman, and I laid the hospital chit next to the date of the wreck, just for fun, on the oilcloth. And it followed. It's still following. He was under chloroform, comrade. I've put them back in separate envelopes and it makes no difference. How do you make it stop?'
* "Help him to lose the chit (a boost, a district remembers)" -> lose
* "Send it up for review, with both your names (+2 suspicion, a district forgets, an upgrade)" -> review
* "Report that he has doubts (+3 reputation)" -> doubts
* "Lend him one of yours that comes out (−1 reputation, a merit)" -> lend if clean

== lose
You open the stove. He puts the chit in with the tongs.

'And now it doesn't follow from anything. Wait. No. No, it's going, it's like a foot waking up. He could have been anywhere! He had a sly way of lying there, I remember now, he kept holding his stitches. Oh, the swine, he nearly had me, and after two years in the ground. You must have something for this, take it, I've had it since the Civil War. And I'll go through the rest tonight, and wherever there's two of anything I'll burn one.'
@effect boost 1
@effect memory 1
@end "One of Everything"

== review
You show him how to set it out. He signs under you, very small.

'And then they let him go, do they? No, I know they can't, I was there, I held the lantern. But the widow gets a paper. Well, that's one, that's not so bad, anybody might make one, it's under half a per cent. And the others are all sound, I can tell without looking. The schoolmistress was sound. The two brothers. There'd be no sense in looking at the schoolmistress.'

He buttons his tunic.

'What time do they lock the archive?'
@effect suspicion 2
@effect memory -1
@effect upgrade 1
@end "Half a Per Cent"

== doubts
You take a clean sheet. He watches you write.

'That's right, make a note, it may be a known thing. Now you've asked me for the date, and you've asked who else I've told. And you've moved the file to your side of the desk. And just now you looked at the telephone, and, there, it's doing it again! That's two things, and, oh, that's neat. That's very neat, it comes all at once, doesn't it, like a sneeze. And I got it with no help at all.'

He takes off his belt and lays it on the chair.
@effect reputation 3
@end "With No Help at All"

== lend
He reads it standing up, moving his lips.

'And this was really so? Before you came? And it all fits, and nobody's been hit. Well, it's lovely, it's like a little watch. I shall tell them upstairs, though they'll laugh at you in the canteen. And what did it come to, at the end, the sentence? I see. And that's the same as mine get.'

He turns the last page over and looks at the back.

'The very same train, I suppose. No, but it must be nicer for you.'
@effect reputation -1
@effect merit 1
@end "Like a Little Watch"
