@title "A Small Fire"
@roll luck

== start
At ten at night you find the registry empty and on fire. A coal has dropped from the stove into the wastepaper basket. So far it is about the size of a cat.

To its left are the staff files. To its right are this month's letters from the public, unread. There is a bucket of sand. It occurs to you that the basket could be moved with one foot.
* "Move it left" -> left
* "Move it right (−1 reputation, a district forgets)" -> right
* "Shout first, then use the sand (a merit)" -> hero
* "Use the sand, and go home" -> sand

== left
The staff files are tightly packed, and burn like a wet log. The fire is one initial short of yours when there are boots on the stairs.
* "Pull out your worst page and feed it in (−2 reputation, lift a reprimand)" -> page
* "Hold the door shut (3 in 6: lift a reprimand, −1 suspicion; else +1 suspicion)" -> door

== page
It goes in a moment. You are found beating at the shelf with your cap, and are charged for the cap and the shelf.

Seven colleagues have lost their entire pasts. Nothing is said, but all week you find things on your desk: a lemon, some cigarettes. Those from later in the alphabet ask why you had to be so quick.
@effect reputation -2
@effect reprimand -1
@end "A Lemon"

== door
@if luck <= 3 -> caught
You shout that it has stuck, and keep your heel against it until your initial has gone, and the next for decency.

Personnel asks everybody affected to write out again, from memory, whatever was known against them. You give it an evening, and put that you are sometimes too demanding of yourself.
@effect reprimand -1
@effect suspicion -1
@end "From Memory"

== caught
The door, it turns out, opens outwards. The duty sergeant pulls it and you fall into his arms.

Your file is only browned. It is put on the windowsill to air, where everybody who passes has a look, and comes back a page longer.
@effect suspicion 1
@end "Outwards"

== right
They are mostly on wrapping paper and go up beautifully. A corner floats past with 'and also his wife' on it. You give it a slow count of forty before you use the sand, and are docked for slowness.

In one part of town, week after week, nobody is sent for. Several people who had already measured their neighbours' rooms write again, to complain about the post.
@effect reputation -1
@effect memory -1
@end "And Also His Wife"

== hero
You wait until there are three witnesses, and then put it out. In the sergeant's report it is the size of a calf. In the Major's it has reached the ceiling, and you go back in twice.

The region replies that a blaze on that scale cannot have started by itself. Your commendation comes in the same envelope as the form for the old man who does the stoves.
@effect merit 1
@end "The Size of a Calf"

== sand
The bucket is half sand and half cigarette ends, but it does. You stand a moment among the shelves. There are thirty-one thousand people in the town, and it is all here, as dry as biscuit.

In the morning the registrar asks who has been at her bucket.
@end "Dry as Biscuit"
