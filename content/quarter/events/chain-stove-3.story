@title "The Copybook"
@after chain-stove-2
@given granddaughter_registered
@given granddaughter_taken
@given stove_wood
@given any_dead

== start
Your stove is cold. Fyokla Yershova fell on the back stairs with twenty kilos of wood, and the doctor gives her a week.

Behind the flue in the boiler room she kept a school copybook, although she has always signed with a cross. In it is everybody she has seen taken down to the cellar, with the date, and the date when they came up or did not. There are six hundred and four names. The officer's room is given against each.
@when any_dead: One line with your room on it is underlined in charcoal.
@if granddaughter_taken -> taken
@if granddaughter_registered -> registered
-> gone

== registered
Her granddaughter brings it to you inside a loaf. She has her passport pinned in her pocket and keeps touching the place.

'Gran says you're to have it, because you did the certificate. She says people should be told the dates.'

The girl has read it. If she is ever searched, they will find your signature on her. She waits with the loaf held against her coat.
@when stove_wood: There is a message too. The birch lasted.
* "Keep it under your floor (+1 suspicion, a keepsake, a district forgets)" -> floor
* "Send her round with the dates (+2 suspicion, a district forgets twice over, a tip on MinCity)" -> round
* "Burn it in front of her (−2 suspicion)" -> burn

== floor
You lift a board under the cupboard. The copybook goes in between the joists, in oilcloth. The board creaks afterwards, and the new stove-woman steps on it every morning.

Fyokla dies on the Thursday. Manka brings you a thing from her shelf that she wanted you to have. Now and then a woman stops you in the street and says a surname. Next day you pass her again and say a date.
@effect suspicion 1
@effect keepsake 1
@effect memory -1
@end "Between the Joists"

== round
She learns ten at a time and goes out after her shift. She says the name and the date at the door, and does not go in. Some people shut the door on her. One gives her an egg. A man from the mine tells her something to tell you.

Wives begin to put exact dates in their petitions, and Personnel asks where they get them. By the day of Fyokla's funeral the girl has done ninety.
@effect suspicion 2
@effect memory -2
@effect tip 1
@end "Ten at a Time"

== burn
A copybook will not burn shut. You tear it down the spine and put it in a few leaves at a time, and break up the ash with the poker. It warms the room by about a degree. There is now no record of your nights except your own.

Manka asks what she is to say. You tell her to say that it is in a safe place. She takes the two halves of the loaf back with her.
@effect suspicion -2
@end "A Safe Place"

== taken
You know this because Personnel has it. She sent for them herself. She has told them that she kept it on your orders.

They take you to the hospital to hear her say it. She lies in the corridor under her own coat. When the man goes for ink she speaks without turning her head.

'Get my Manka let off and I'll say I was wandering.'
@when stove_wood: 'I took your wood,' she says. 'I thought you were all right.'
* "Write that the girl was taken in error (−4 reputation, a reprimand, a district forgets)" -> error
* "Promise, and do nothing (+1 suspicion, a district remembers)" -> promise
* "Let her say it (+2 suspicion, suspicion's floor rises by 1, a keepsake)" -> say

== error
You write it on your knee, and she reads it through twice. She makes you give it to a nurse to post. When the man comes back she asks him whether he has come about the cow, and he puts the cap on the ink.

You are reprimanded for a false arrest. The order for release goes north on Friday. Fyokla dies the day before. In her room the neighbours leave the bed made up.
@effect reputation -4
@effect reprimand 1
@effect memory -1
@end "In Error"

== promise
She makes you say it with the girl's full name. Then she tells the man that she is an ignorant old woman and made it all up. He is not wholly satisfied, but he takes the copybook away to be pulped.

She lasts twelve days, five more than the doctor gave her. Each time the street door opens she asks who it is. The orderlies know what she was promised, and they live in the town.
@effect suspicion 1
@effect memory 1
@end "Twelve Days"

== say
She says it clearly and signs with her whole name. It is the first time that anybody in the office has seen her write.

You deny it. The copybook is sewn into your personal file, all six hundred and four names, and the file is stamped to be kept for ever. After her death the hospital sends you what was in her coat, since yours is the only name in her papers.
@effect suspicion 2
@effect floor 1
@effect keepsake 1
@end "To Be Kept for Ever"

== gone
She tells you this herself, in the hospital corridor, and does not say behind which brick. There has been no letter from her granddaughter. She asks every day.

'You can find out. They send you lists. Find out, and the book's yours to do as you like with.'

You look that evening. In the railway's list there is a girl of about sixteen, without papers, taken off a train dead. No name is given. It was the right week, on the right line.
@when stove_wood: The last of your birch is still in her yard.
* "Say that the girl is safe, and burn the book (−2 suspicion)" -> safe
* "Show her the list, and do as she says (+1 suspicion, a district forgets twice over)" -> list
* "Wire for a description (−3 reputation, a keepsake)" -> wire

== safe
You say that Manka is at a cannery and has a bed in a hostel. Fyokla asks what they can. You say tomatoes. She asks what the pay is, and you say a hundred and thirty. She thinks that low.

She looks at you for a while, and then tells you which brick. You burn the copybook that night, in the boiler.
@effect suspicion -2
@end "Tomatoes"

== list
She reads it with her finger. She says that there are plenty of girls. Then she sends you for the copybook and a pencil, and writes a line at the end, with a question mark.

She tells you to leave it on the bench by the parcel window, and you do. It is gone in a minute. Within the week Personnel has seized three copies, in three different hands. All have six hundred and five names.
@effect suspicion 1
@effect memory -2
@end "Six Hundred and Five"

== wire
It takes four telegrams at the office's expense, and you are called upstairs about each. The answer is: height one metre sixty-eight, hair black. Manka was small and fair.

You take it to the hospital. Fyokla has it put under her pillow and gives you something out of her coat. She asks who the black-haired one belonged to. She dies on Thursday. When you go for the copybook, the flue has been bricked up afresh.
@effect reputation -3
@effect keepsake 1
@end "Hair Black"
