@title "A Personal Opinion"
@roll luck

== start
The telephone rings at three. The line hums as it does for Moscow, or for the next room in damp weather.

'Don't put the light on, Comrade Lieutenant. We are collecting opinions of Major Stroyev. Yours, for instance.'

You ask who is speaking.

'That's a very natural question,' says the voice, and waits. Somewhere behind it a spoon is going round in a glass.
* "Praise him (4 in 6: +3 reputation; else +1 suspicion)" -> praise
* "Tell what you know (2 in 6: −2 suspicion, +3 reputation; else −2 reputation)" -> tell
* "Say that this is the baths" -> baths

== praise
You say that he is a father to the office, sleepless, and merciless to the enemy. Your feet are getting cold, so you add that you would follow him anywhere.
@if luck >= 3 -> praise_stroyev
'Anywhere,' says the voice, at the speed of handwriting. 'That's very helpful. We like to know how many to expect.'

It asks whether you take a size forty in felt boots, and is glad to have it confirmed.
@effect suspicion 1
@end "Anywhere"

== praise_stroyev
The spoon stops. Somebody blows his nose, on the handkerchief through which he has been speaking.

In the morning Stroyev is grey, and signs everything you put in front of him. On his blotter is the staff telephone list. He has got through all thirty numbers, and there is a tick against yours and one against the boilerman's.
@effect reputation 3
@end "Two Ticks"

== tell
You mention the rounded figures, the office firewood, and what he called the region on Tuesday. It is surprising how much there is, and that you have it in order of date.
@if luck <= 2 -> tell_moscow
'It was birch,' says the voice, 'and I paid for it.' There is a long pause. 'He paid for it. We understand.'

Nothing is ever said. Your requests begin coming back for want of a comma. Once, in the corridor, he stops as if to ask you something, and then inquires whether you are sleeping.
@effect reputation -2
@end "Birch"

== tell_moscow
'Yes, we have that,' says the voice. 'Yes. Yes. We didn't have the firewood. It won't be needed this year, but it keeps.'

Some pages leave your file, and Personnel starts saying good morning first. That afternoon Stroyev, noticing that you look tired, sends a few logs round to your room.
@effect suspicion -2
@effect reputation 3
@end "It Keeps"

== baths
You say that this is the baths, and that they are shut. The voice apologises. It asks whether, as the baths, you have formed any impression, and you say that people look much alike there.

You lie down. Through the wall, in the next officer's room, the telephone begins. He talks until five.
@end "The Baths"
