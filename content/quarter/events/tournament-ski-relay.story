@title "The Relay in Gas Masks"
@roll wind

== start
Four legs of five kilometres, on the river, in gas masks. You are to ski last, against Captain Zhur. Twenty officers stand about on the ice with the same long rubber face, saluting one another to be safe.

Your driver, Senya, draws you behind the tea urn. A matchstick under the valve lets in air, he says, though the judges sometimes look. Or there is a hunter in cell nine, about your height.
* "Use the matchstick (4 in 6: +3 reputation; else −2 reputation)" -> match
* "Send for the hunter" -> hunter
* "Ski it as issued (nothing gained or lost)" -> honest

== match
@if wind <= 2 -> whistle
The air is delicious. You pass Zhur at the ferry, where he is skiing with great determination into the side of a barge, and win by two minutes.

The result goes to Moscow as proof that the mask does not hinder breathing. On the strength of it the brickworks is ordered to wear them for a full shift.
@effect reputation 3
@end "A record"

== whistle
The matchstick slips, and the valve begins to sound on every outward breath, low and carrying, like a cow elk. You lead for three kilometres. You are disqualified at the fourth, by which time something large has come out of the trees on the left bank and is keeping pace.
@effect reputation -2
@end "The call"

== hunter
He goes off in your mask and your number, and you wait in the car under a rug. He wins by eleven minutes.

He breaks the tape and keeps going, at the same easy pace, towards the bend and the forest. The band plays. Everybody thinks that you are doing a lap of honour. Only Senya has a rifle, and he is looking at the rug.
* "'Fire over his head' (+4 reputation, a district remembers)" -> fire
* "'Let me finish my lap' (+1 suspicion, +2 reputation, a district forgets)" -> gone

== fire
It is taken for a salute. The hunter stops, stands a while facing the trees, and comes back in his own tracks. You change behind the urn. The inside of the mask is wet.

The prize is a week's leave, anywhere you like. His sister was in the crowd, and knew him by his stride.
@effect reputation 4
@effect memory 1
@end "First place"

== gone
You walk in from the bend at dusk, complaining of cramp, and are given the cup. Cell nine is counted three times.

Some days later the mask is left on the steps of Number Twenty, washed, with two hazel grouse in it.
@effect suspicion 1
@effect reputation 2
@effect memory -1
@end "Lap of honour"

== honest
The eyepieces freeze in the first minute. You follow a dark shape for an hour and a half, and gain on it, and it turns out to be the water cart.

Coming home along the bank you fall in with another mask, also lost. You hold each other up as far as the steps. Neither of you ever finds out who it was, and you miss him.
@end "Unplaced"
