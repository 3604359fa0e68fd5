@title "The Wall Newspaper"

== start
The wall newspapers are judged at noon. Captain Zhur's has an electric bulb in it. Yours, On Guard, has a hole in the third column, and the contributions box holds:

One poem, 'Morning', by a warder.

One item, 'Who Is Asleep?', unsigned, about old Lukich in the registry.

One article, put in by mistake, by the prisoner who does your lettering.
* "Run the poem (nothing gained or lost)" -> poem
* "Run 'Who Is Asleep?' (+4 reputation, a district remembers)" -> asleep
* "Read the prisoner's article" -> article
* "Fill the hole with self-criticism (−3 reputation, lifts a reprimand)" -> self

== poem
It rhymes 'keys' with 'birch trees' and says that the author likes the hour when the shouting stops and you can hear the bread van. The judges find it lacking in perspective. Zhur's bulb wins.

All that week you come upon the warder in the corridor, off duty, in a clean collar, standing a little way from the wall to see whether anyone is reading it.
@end "Morning"

== asleep
You add a drawing of Lukich with cobwebs on him. It takes first prize for concreteness. Lukich laughs as much as anybody, and asks whether he may have the picture afterwards for his granddaughter.

The rules require every signal in the press to be followed up. The next number has a small box headed 'Measures Taken'. His wife comes to the side door twice about his spectacles, and then goes round telling the street.
@effect reputation 4
@effect memory 1
@end "Measures taken"

== article
It is called 'Some Shortcomings in My Interrogation'. The author was a proof-reader. He notes, without complaint, that his confession has him in two towns on one day, and sets out under six heads how such work might be done properly. It is the best thing on the subject you have ever read.
* "Run it over your own name (+2 reputation)" -> byline
* "Keep it for your own use, and leave the hole (an upgrade, −1 reputation)" -> keep

== byline
He letters it for you, and your name beneath, with a flourish. It shares first prize with the bulb. The Third Department copies out all six heads, and by Friday his confession has been put right and can go to court.
@effect reputation 2
@end "Corrections"

== keep
The judges stand before the blank space for some time, each waiting for another to understand it, and place you last.

You keep the article under your blotter. When you take the author some tobacco he asks only whether you noticed the slip in head four. It has been keeping him awake.
@effect upgrade 1
@effect reputation -1
@end "Six heads"

== self
You confess to complacency, insufficient study and, as there are still four centimetres to fill, a formal attitude to skiing. It is read aloud in the canteen in a funny voice.

Personnel comes with a wet sponge and takes it down whole. They like a thing in the author's own hand, and will generally give something back in exchange.
@effect reputation -3
@effect reprimand -1
@end "To fit the space"
