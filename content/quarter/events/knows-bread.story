@title "Six Days' Bread"
@about dead
@given patron_bulygin

== start
Drobot cuts the bread at the prison. He lays two papers on your desk. One is the notice of death of {name}, {job}, with your signature. The other is his ration sheet.

Nobody told the bread room. For six more days he sent up six hundred grams, and the cell took it in and said nothing. That is three kilos six hundred. The audit is on Friday. Either he stole it or the cell did.

'Put the death six days later,' he says. 'It's one figure. I have four children.'
* "Change the date (+1 suspicion, 2 result cards)" -> date
* "Have it stopped from the cell's ration (+2 reputation, a district remembers)" -> cell
* "Report that you failed to notify him (−2 reputation, a district forgets)" -> own
* "Ask Bulygin to write it off to mice (−1 reputation)" -> mice if patron_bulygin

== date
You change the figure. The doctor's book still has the old one, and the doctor will not touch it.

Drobot blows on the ink. He hears a good deal at the hatches, and that evening he brings you some of it, written on a flour label.

There are now six days on which {surname} was alive and in your charge. A form comes from the registry. You write 'Not questioned' six times and initial each line.
@effect suspicion 1
@effect result_card 2
@end "Not Questioned"

== cell
There are thirty in the cell. They had divided it with a thread, twenty grams each, and one of them turned to the wall to call out whose piece was whose.

It is stopped five times over, in a single day. That comes to the whole ration. The auditor commends your arithmetic. Drobot goes up with the trays as usual and passes that door. By Sunday it is known in the parcel queue.
@effect reputation 2
@effect memory 1
@end "Twenty Grams Each"

== own
You write that the fault was yours. The bread is charged to your pay at ninety kopecks a kilo, three roubles twenty-four. At the morning meeting they spend twenty minutes on the bread. Nobody asks about the death.

Drobot tells his wife, and she tells the street. He comes up once more to bring you the receipt. It has the name {surname} on it, in the space for the goods.
@effect reputation -2
@effect memory -1
@end "Three Roubles Twenty-Four"

== mice
Bulygin is allowed ten kilos a month for mice. He has been taking it home for his hens, and he is not pleased to give up a third. He makes you ask twice.

He opens the book and shows you where to initial. There are other initials above yours, against other amounts. All the amounts divide by six hundred. Drobot waits in the passage with his cap off until you come out and nod.
@effect reputation -1
@end "Mice"
