@title "The Minutes"
@about released
@given has_patron

== start
When you sent for {name}, the street held a meeting. Tregubova, a bookkeeper, spoke first. She said that she had long had her doubts. It is in the minutes.

Then you let {surname} go.

Now she has slandered a citizen, and there is to be a meeting about her. She has a bedridden sister and two hundred and ten roubles a month. She has not unbuttoned her coat.

'People don't come back,' she says. 'How was I to know? Couldn't you have another look?'
* "Write that {surname} is still under review (+2 reputation, a district remembers)" -> review
* "Tell the meeting that the office erred (+2 suspicion, a district forgets, a keepsake)" -> mistake
* "Tell her to bring you better doubts (2 result cards, a district remembers)" -> doubts
* "Ask {patron} to have the meeting dropped (−1 reputation)" -> dropped if has_patron

== review
It takes two lines and the round stamp. You open no file. Upstairs they are glad to see that you do not regard a release as final.

Tregubova reads it out, and the meeting thanks her. Those who had put their names down to speak against her ask to have them taken off. The paper is pinned up in the bread shop, beside the scales. Everybody who comes in for bread reads the name.
@effect reputation 2
@effect memory 1
@end "Under Review"

== mistake
They meet in a laundry, in their coats. You say that the office made a mistake and that Tregubova believed the office. The secretary asks whether he is to write 'mistake'. You spell it for him. A copy goes to Personnel.

No vote is taken. An old man follows you out and puts something into your hand. He asks whether there might have been a mistake in October too, and gives the name, and the year of birth.
@effect suspicion 2
@effect memory -1
@effect keepsake 1
@end "In the Laundry"

== doubts
You explain that a person who helps the office cannot be discussed at a meeting. She asks how many would be needed.

She comes back in the morning with two sheets, ruled in red like a cash book. She has left out {surname} and chosen the two who were to speak against her. One of them comes in on Saturdays to help her turn her sister. She asks whether that one could be left until after Saturday.
@effect result_card 2
@effect memory 1
@end "Ruled in Red"

== dropped
{patron} keeps you standing, and says that you ask for very small things. One call is made. The meeting is given over to chimney fires.

Nobody tells Tregubova that the matter is closed, since there is no such paper. She comes to the office to ask when it will be. She comes again the next week. She has taught a neighbour's girl how to feed her sister, and keeps a bag packed under the desk at work.
@effect reputation -1
@end "Chimney Fires"
