@title "The Stove-Woman"
@needs not act_3

== start
Fyokla Yershova lights nineteen stoves before seven. She gets ninety roubles a month and signs for it with a cross. Officers go on talking when she comes in.

This morning she bends to your grate, and two birch logs slide out of her coat. She is registered as living alone. You have seen her buy bread for two.

'There's ice on my wall,' she says. 'Two a day. I'd burn your papers for you, so nobody sees.'

She picks a sheet out of your basket and turns it the right way up.
* "Let her have the logs, and your papers to burn (−1 suspicion)" -> papers
* "Buy her a load of wood, and burn your own (−2 reputation)" -> wood
* "Let her have the logs for news of Room 9 (+1 reputation, a result card)" -> news

== papers
You put the logs back inside her coat yourself. From then on your basket is empty by six. Drafts go, and spoiled forms, and the notes that you make before you decide what happened. Personnel's man, who goes through the baskets at half past, finds nothing to take upstairs.

She carries the paper off in her apron. She says that it burns better in the big stove downstairs. You have never been to look at the big stove.
@effect suspicion -1
@mark stove_papers
@end "The Big Stove"

== wood
Two cubic metres of birch cost forty-four roubles with the carting. You have to ask the supply officer as a favour, and he tells the canteen who it is for.

The carter says that she would not let him into the yard. She had him tip it in the lane, and in the morning it had all been carried in and split. She does not thank you. She does your stove first now, and stays until it draws.
@effect reputation -2
@mark stove_wood
@end "Two Cubic Metres"

== news
She looks at the logs for some time. Then she tells you whom Lieutenant Korzh had in last night, what was said, and what he left out of the record. She has it word for word. You use it at the morning meeting, before he can.

Korzh looks round the table at each officer in turn. The same thing happens on Friday. On Monday he sends his clerk out of the room, and only Fyokla is there, raking the ash.
@effect reputation 1
@effect result_card 1
@mark stove_news
@end "Word for Word"
