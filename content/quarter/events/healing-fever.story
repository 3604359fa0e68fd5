@title "Thirty-Nine Point Six"
@roll luck

== start
Your landlady keeps the chart on the back of an old bread card.

Morning, 38.4. Asked for boots.

Noon, 39.1. Questioned the wardrobe.

Evening, 39.6. Released the wardrobe.

In a clear moment you find her standing over you with a jar of goose fat. It will be three days, she says, and you have begun to talk. Where do you want to do it?
* "Here, with her (−1 reputation, a district forgets)" -> home
* "In the ministry's sick bay (4 in 6: lift a reprimand; else +1 suspicion)" -> bay
* "Alone, with the door locked (−3 reputation, −2 suspicion)" -> locked
* "At your desk, as usual" -> desk

== home
First day. Goose fat, mustard, a stocking of hot salt. Said names.

Second day. Said the same names, and what each had on when fetched. Asked whether the one without galoshes had been given any. Asked all night. Had in the woman from downstairs to listen.

Third day, 36.8. Ate an egg. Remembers nothing.

When you go out, somebody has sanded the step. Your landlady says that you raved about fishing, mostly, and that she has used the chart to light the stove.
@effect reputation -1
@effect memory -1
@end "Mostly Fishing"

== bay
The sick bay has clean sheets, real aspirin and a stenographer. You are shown the transcript afterwards.
@if luck <= 2 -> horse
First day. Patient recited the rules for the storage of documents.

Second day. Patient wept, and said that the margin should be four centimetres.

Third day. Patient called for Mother, and on being asked whose, gave her full name and social origin.

It is felt upstairs that such things cannot be faked. A page is taken out of your file, and this is put in its place.
@effect reprimand -1
@end "Four Centimetres"

== horse
First day. Nothing of interest.

Second day. Patient said 'poor things' (thirty times).

Third day. Asked which things, patient said 'all of them'.

You explain that you were brought up near some horses. This is typed on a separate sheet, and you are asked how many, and who owned them.
@effect suspicion 1
@end "Poor Things"

== locked
First day. Knocked. Left soup.

Second day. Took away soup. Patient has the pillow over own face and is shouting into it. A man came from the work about a meeting, where everybody was to say who they had noticed. Told him typhus. He left by the stairs, four at a time.

Third day. Bowl empty.

Your cases have been given to others. But at the meeting nobody thought of you, and the two who were thought of have left a good stove and a window free.
@effect reputation -3
@effect suspicion -2
@end "Absent"

== desk
First day. Went to work, in one boot and one galosh.

Second day. Brought home by a driver. Went back.

Third day, 37.0. Asked me what day it was.

At the office you find sixty pages in your own writing, of which you recall nothing. One concerns a plot among the chairs. You go through them with dread, and then see that they have all been read, initialled and sent on to the region.
@end "As Usual"
