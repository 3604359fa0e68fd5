@title "The Cow"
@about warned
@given suspected

== start
A man is waiting by your woodpile. His name is Yevtukh and he greases wagons. He has heard that {name} was told beforehand.

'I don't ask who by. I've a cow. Sold now, she's nine hundred roubles, and the wife has that to live on. If I'm taken they'll confiscate her. If I sell and I'm not taken, there's three children without milk.'

You have seen Room 9's list. He is on the second page.

'Do I sell?'
@when suspected: Across the road, the man who follows you home has stopped to roll a cigarette.
* "'Sell' (+2 suspicion, a district forgets, a keepsake)" -> sell
* "'Keep her', and say that nobody is ever told (−1 suspicion, a district remembers)" -> keep
* "Have him crossed off as your informer (−2 reputation, a tip on MinCity)" -> informer
* "Give him in charge (−2 suspicion, −1 reputation, a district remembers)" -> charge if suspected

== sell
He nods several times. He sells on Sunday, for seven hundred and forty, because the buyer can see that he has to.

They come on Wednesday with a halter, and the byre is empty and swept. Room 9 asks who has had sight of the list. Three other cows are sold in that street the same week.

You find a small parcel pushed in between your logs. It is wrapped in a straining cloth.
@effect suspicion 2
@effect memory -1
@effect keepsake 1
@end "Seven Hundred and Forty"

== keep
He lets out his breath and takes your hand in both of his. He goes about saying that the story about {surname} is nonsense, and this reaches Personnel. With what he had put by he buys a load of hay.

They come on Wednesday. The cow is tied in the yard of the office for two days, waiting for a form. Nobody has been told to milk her. You can hear her with the window shut.
@effect suspicion -1
@effect memory 1
@end "A Load of Hay"

== informer
He signs against the woodpile, with your pencil. You tell Room 9 that he is yours. They are put out, and say so upstairs. Their list has to come to forty, and they take the greaser from the other shift.

Yevtukh reports on Fridays. He tells you what he has seen on the mine siding. He brings a litre of milk, frozen in the shape of the bowl, and will not sit down.
@effect reputation -2
@effect tip 1
@end "Fridays"

== charge
The man puts away his tobacco and comes over. You state that this citizen has tried to obtain official information. Personnel is reassured. Room 9 had wanted him for Wednesday, with the others, and complains that you have spoiled a group.

Yevtukh goes quietly. At the corner he turns round and calls out to nobody in particular to tell his wife to sell. There are people behind several of the fences. The byre is sealed that night.
@effect suspicion -2
@effect memory 1
@effect reputation -1
@end "At the Corner"
