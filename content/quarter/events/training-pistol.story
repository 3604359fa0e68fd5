@title "Annual Qualification"
@roll near
@roll far

== start
Thirty-four degrees of frost. Behind the brickworks, Instructor Burtsev has set up a plywood capitalist and is keeping the cartridges warm in his mitten.

He coaches anyone who can hit it. The others he qualifies with a pencil.
* "Shoot (4 in 6: an upgrade, which you may stake; else −1 reputation)" -> shoot
* "Pay for the pencil and a trick (−1 reputation, 2 result cards)" -> pencil
* "Report that your oil has frozen" -> oil

== shoot
You take off your glove. The trigger burns like a stove door.
@if near >= 3 -> hit
-> miss

== hit
A splinter jumps from the top hat. Burtsev walks round you, kicks your left foot outwards, and tells you to stop wanting it so much. The next three go into the watch chain.

'Fifty metres?' he says. 'If you miss, you'll start thinking, and lose the lot.'
* "Stop here (an upgrade)" -> stop
* "Stake it (3 in 6: 2 upgrades and a merit; else only −1 reputation)" -> stake

== stake
From fifty metres the capitalist looks like anybody waiting for a bus.
@if far >= 4 -> badge
-> miss

== stop
He signs your card. All the way back you notice that you are breathing out before you do things: opening a door, asking a name. People answer sooner.
@effect upgrade 1
@end "Breathe out"

== badge
The monocle goes. Burtsev pins the badge on you and teaches you until dark. Then he copies your name into a second, smaller notebook.

'Commandant Bulygin is always asking who's steady,' he says. 'It's indoors.'
@effect upgrade 2
@effect merit 1
@end "Steady"

== miss
You think about your feet, and fire. The capitalist goes on smiling. A long way off, something made of glass falls in.

Burtsev enters it as a greenhouse, and you sign for it. The clay bank behind the target is pocked, very evenly, much farther along than anybody could miss. The snow there has been raked.

'That's the night class,' he says, without looking up.
@effect reputation -1
@end "The night class"

== pencil
He makes five holes, and one more out by the edge for modesty. Then he shows you how to lay a pistol on a desk, as if looking for something under it, and then put it away again.

'Fourteen years I did interviews with that one,' he says. 'It's got no firing pin. One man gave me his brother.'
@effect reputation -1
@effect result_card 2
@end "Desk work"

== oil
So has everybody's. Eleven officers stand in the lee of the kiln with their pistols down their trousers, thawing them, until the test is put off to May.

You march back along Clay Road in a body, armed, walking rather stiffly. At the corner an old man is already standing at his gate with a bundle, and when you have all gone by he does not know what to do.
@end "Put off to May"
