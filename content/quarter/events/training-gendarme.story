@title "The Previous Management"

== start
The archive is kept by Voeikov, formerly a captain of the Tsar's gendarmes. He was sentenced to be shot in 1920, subject to his first explaining the catalogue. He has got as far as K.

He has been reading your files. 'Forgive me, Comrade Lieutenant. Did nobody ever show you how?'
* "Bring him sugar (−1 reputation, an upgrade)" -> sugar
* "Study under him nightly (2 upgrades, +2 suspicion)" -> nightly
* "Ask what comes after K" -> after
* "Take your file and go" -> go

== sugar
He takes one lump, halves it with a paperknife, and goes through your best case with a pencil. Every witness agrees with every other, he says, which never happens in nature. One of them must be wrong about the weather.

You make it snow on page four. The whole thing at once looks true.

'We had eleven political arrests here in 1912,' he says, wrapping up the other half. 'Petersburg wrote to ask if I was unwell.'
@effect reputation -1
@effect upgrade 1
@end "Snow on page four"

== nightly
He teaches you to steam an envelope, to let a silence run, and to tell from a doormat how many are sleeping in a flat. He has you practise on the cat. By the fifth night you have caught his way of saying 'be so good', and on the sixth you say it to Major Stroyev.

'I was arrested in 1911 by a man who said that,' says the Major. He looks at you for some time. 'He gave me a cushion.'
@effect upgrade 2
@effect suspicion 2
@end "Be so good"

== after
He looks at the door, then unpicks his cuff and draws out a slip of card. It is the key to the whole catalogue, and could be learnt in a tram.

'Nobody has ever asked,' he says. 'My sister in the Claypits thinks I am indispensable.'
* "Take it upstairs (a boost, a merit, a district remembers)" -> upstairs
* "Say it is beyond you (a result card)" -> beyond

== upstairs
You are thanked in orders. The sentence turns out to be in perfectly good condition and needs only a new date.

Afterwards you go down to put his file away. He has left a gap for it under V, with a marker.
@effect boost 1
@effect merit 1
@effect memory 1
@end "Under V"

== beyond
'It is very difficult,' he agrees, and threads a needle. Next morning a paper you had given up for lost is lying on your desk.

In his monthly report he states that he hopes to begin L in the autumn.
@effect result_card 1
@end "L in the autumn"

== go
He fetches it without looking at the shelf. While you sign, he cuts the thread, puts two pages the other way round and sews it up again, apparently unaware that he is doing so.

On the stairs you notice the cover. It is one of the old ones, turned inside out to save card. Held to the lamp, it has an eagle on it, and the same surname.
@end "Good card"
