@title "The Parcel Window"

== start
The parcel clerk has toothache, and you were passing. The window is a hatch in the prison wall, at the height of a stoop. Outside are two hundred women with numbers inked on their palms.

There is a ledger. If the man is here, you say 'Accepted'. If he has been sent north, or anything else, you say 'Not listed'. There are no other words. The hatch shuts at two.
* "Open the hatch" -> hatch
* "Hang up the sign that says Stocktaking" -> sign

== hatch
Accepted. Accepted. Not listed. You see only mittens.

At five to two, number 88 puts down onions and a pair of socks. She has been not listed since November. The ledger has a small cross against him, and a date.

'Only tell me if I should go on knitting,' she says.
* "Tell her (+1 suspicion, a district forgets, a tip on MinCity)" -> tell
* "Say 'Accepted', and stay until the last (−1 reputation, a district forgets)" -> accept
* "Say 'Not listed', and shut on the stroke (lift a reprimand, a district remembers)" -> shut

== tell
You say that you would save the wool. Behind you the warder stops chewing.

The mittens lie still on the sill. Then they take back the socks and leave the onions. Some days later she stops beside you in the street and, looking at a wall, tells you something that her brother has seen at the mine. She does not like to owe.
@effect suspicion 1
@effect memory -1
@effect tip 1
@end "The Wool"

== accept
You hear it go back along the queue: since November, and accepted. Women who had given up are sent for. You take parcels until seven, and miss a conference.

The socks are in your desk. They are very well made, with a double heel. She has been heard to say that now she knows he is alive she will start on a jersey.
@effect reputation -1
@effect memory -1
@end "Accepted"

== shut
The hatch comes down as the clock strikes. Commandant Bulygin, who has been watching from the passage, says that it usually takes people a year to get the tone, and that he will write to personnel.

You leave by the side gate. They are still there, rubbing the numbers off with snow and giving out tomorrow's. Now they have seen the rest of you.
@effect reprimand -1
@effect memory 1
@end "On the Stroke"

== sign
The sign hangs on a nail of its own and is worn smooth at the corners. You put your arm out, hook it up and bolt the hatch.

Nobody knocks. You sit by the stove until two with the ledger shut, listening to two hundred people stamp their feet. One of them is explaining to a newcomer that stocktaking is a good sign, since it shows that they are being counted.
@end "Stocktaking"
