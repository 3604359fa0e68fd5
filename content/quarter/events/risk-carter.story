@title "What the Horse Knows"
@roll luck

== start
A coal sledge has stopped across the gate of Number Twenty. The carter is lying on the load.

'Is this MinCity?'

'That's nine kilometres back.'

'Then I've been. Listen, friend. I'm paid to see nothing out there, and the things I don't see! Who goes out at night. Who's got new boots. I'd tell you, only my throat's dry. You're not from the ministry?'

You are in uniform.
* "Stand him a half-litre (−1 reputation, a tip on MinCity)" -> bottle
* "Ride his round (4 in 6: a tip on MinCity, a result card; else −2 reputation)" -> ride
* "Book him (+4 reputation, a district remembers)" -> book
* "Turn the horse round" -> home

== bottle
The duty sergeant sells you one out of the evidence cupboard, and mentions it to people.

'I name no names,' says the carter, and names one. He spells it. Then he takes hold of your sleeve. 'But not a word to Number Twenty. They had my brother, and all he did was talk to a man at a gate.'

You promise.
@effect reputation -1
@effect tip 1
@end "Not a Word"

== ride
@if luck >= 3 -> round
'Now I'll tell you everything,' he says, 'from the beginning,' and you pull the sacking over your knees. By the edge of town he has been born. At the fourth kilometre he has measles. At the seventh he falls asleep, on the eve of the German war.

You walk back, and arrive at the morning meeting during your own item, black to the eyes. Stroyev asks whether you have been getting closer to the masses.
@effect reputation -2
@end "From the Beginning"

== round
He is asleep before the crossing. The horse goes on alone, and stops wherever she is used to stopping: the pithead, the canteen, the spirit shop. Then she stops behind a barrack, at a window with no light in it, and waits.

The pane opens. 'You're late,' says somebody, whose face you get a good look at, and a little packet is put in your hand.

In your report she is 'a source of long standing'.
@effect tip 1
@effect result_card 1
@end "A Source of Long Standing"

== book
It goes down as blockading a state building with a fuel convoy. The coal is confiscated, and for a week every office on your floor is warm, and knows whom to thank. It was on its way to a school.

'Who'll see to the mare?' he asks, when he is sober. He asks it in answer to every question, and the typist has started using ditto marks.
@effect reputation 4
@effect memory 1
@end "A Warm Week"

== home
You lead her round by the bridle and put his cap back on him.

'You're a good sort,' he calls, going away down Soviet Street. 'Don't hang about there. That's where they take people.'
@end "A Good Sort"
