@title "The Officer in Room 14"
@roll luck

== start
It has come to the wrong pigeonhole.

'To Personnel. The officer in Room 14 reads files to the end. The officer has twice been heard to sigh, and on Friday said "Mind the step" to a prisoner. I write as a friend.'

You are in Room 14. Old Tetyukhin, who lends you his glue, is in Room 11, and the friend makes very thin fours.
* "Burn it (4 in 6: −1 suspicion; else +1 suspicion)" -> burn
* "Scrape the 4 into a 1 (+3 reputation)" -> scrape
* "Investigate yourself (+2 reputation, a merit, +1 suspicion)" -> investigate
* "Post it on to another wrong pigeonhole" -> post

== burn
@if luck >= 3 -> ash
It burns well. Two days later Personnel sends up a slip. They have received a letter beginning 'Further to my last', and are asking everybody on the corridor who has a stove.

The second letter is said to be shorter. It says only that the officer in Room 14 has stopped sighing.
@effect suspicion 1
@end "Further to My Last"

== ash
Personnel has been promised this letter and has kept a number for it. When nothing comes they write the friend off as unreliable, and take his earlier work out of the files.

All week you watch the canteen for a disappointed face. There are nine.
@effect suspicion -1
@end "An Unreliable Source"

== scrape
It takes a razor blade and half a minute. They come for Tetyukhin on Wednesday, and his finished cases, needing a signature, are given yours.

He admits the sighing at once. He cannot remember the step, but says it sounds like him. You meet him on the cellar stairs, holding up his trousers, and he tells you to keep the glue.
@effect reputation 3
@end "Room 11"

== investigate
You open a case, question the officer for an hour and find the answers evasive. The sighs are traced to the canteen's cabbage. The step was mentioned in order to protect state property, the prisoner not yet having signed.

Stroyev reads it aloud at the morning meeting as a model of vigilance. Personnel asks for a copy, and underlines 'evasive'.
@effect reputation 2
@effect merit 1
@effect suspicion 1
@end "Without Fear or Favour"

== post
You put it in the pigeonhole marked Fuel, which has not been emptied since autumn. It will hardly go in. You draw out a few of the others to make room, and they are all addressed to Personnel, and have all been opened and stuck down again.

One is about the Major.
@end "Fuel"
