@title "Item Four"
@roll luck
@roll nerve

== start
Item four at the party meeting is self-criticism. Item five is the buffet. Ninety people are looking at their boots, and Secretary Khromov says that he can wait.

It is known that a fault confessed here cannot be used again. The art is to bring one of the right size. Last month a driver owned up to pride, was carried away by the applause, and got eight years.
* "Stand up" -> floor
* "Look at your boots" -> boots

== floor
You confess to having underestimated the importance of filing. It goes down well. A typist says that she has long felt it about you.

'And the roots of this error?' says Khromov.
* "Say it has none, and sit (−1 reputation, −1 suspicion)" -> sit
* "Blame your old teacher (−2 suspicion, a district remembers)" -> teacher
* "Dig (4 in 6: lift a reprimand, and you may go on; else +1 suspicion)" -> dig

== dig
@if luck <= 2 -> slip
You trace it to complacency, and that to an aunt who owned a samovar. Somebody sobs. Khromov has closed his notebook.

'Is there anything else?'
* "Stop there (keep it: lift a reprimand)" -> enough
* "Say you sleep badly (4 in 6: also −1 suspicion; else lose it all, +1 suspicion)" -> deeper

== deeper
@if nerve <= 2 -> slip
You say that you lie awake going over the people you have sent down.

'In case you missed any,' says Khromov, much moved. The hall rises. It goes into the minutes in his wording.
@effect reprimand -1
@effect suspicion -1
@end "In His Wording"

== slip
You hear yourself say that sometimes you are not sure.

'Of what?' says Khromov. The stenographer asks you to speak up. At the buffet afterwards you have a whole plate of herring to yourself, and the end of the table.
@effect suspicion 1
@end "Not Sure"

== enough
You are resolved to have disarmed before the Party, with two abstentions. Several people ask whether they might borrow the aunt.
@effect reprimand -1
@end "The Aunt"

== sit
Your confession is found sincere but thin. The wall newspaper draws you as a tortoise asleep under a folder, and for some weeks nobody can think of you as dangerous.
@effect reputation -1
@effect suspicion -1
@end "The Tortoise"

== teacher
You say that you were taught arithmetic in a spirit of objectivism. You are asked for the name, and give it, feeling sure that she must be dead.

She had retired here, it turns out, to be near a niece. She recognises you in the corridor and tells the escort that you were always quick.
@effect suspicion -2
@effect memory 1
@end "Always Quick"

== boots
The silence lasts a quarter of an hour, and is broken by the boilerman, who has had no dinner. He confesses to a lukewarm attitude. Asked for the roots of his error, he says damp coal.

There is herring. You have had a good look at your boots, and the left one wants seeing to.
@end "Item Five"
