@title "The Travelling Red Banner"

== start
Your department has beaten Captain Zhur's by half a point, and the Travelling Red Banner has travelled across the corridor. It is plum velvet and weighs as much as a child.

Each winner's name is embroidered along the hem. Five have been, and five have been unpicked. You can still read them against the window.

The seamstress asks how you spell yours.
* "Spell it (+4 reputation, +1 suspicion)" -> spell
* "Find a mistake in Zhur's favour (−1 reputation, −1 suspicion)" -> zhur
* "Ask why the pole rattles" -> pole
* "Send it to be treated for moth (nothing gained or lost)" -> moth

== spell
It is presented to you in the canteen, with a bugle. You kiss the fringe where the others did. For a week people hold doors for you, and the liver comes from the middle of the dish.

One evening you turn up the hem to admire the work. She has done you in a long, loose tacking stitch, and left an end to pull.
@effect reputation 4
@effect suspicion 1
@end "In gold thread"

== zhur
You sit up with the returns and discover that the Third Department was never credited with a deaf man in January. Your own people stop saying good morning.

Zhur demands a recount. He brings papers to show that the man was released, then that he never existed, but it has gone to the region. He bears the banner back across the corridor himself, at arm's length. Through the wall you hear him telling the seamstress that it is usually spelt with an S.
@effect reputation -1
@effect suspicion -1
@end "The better man"

== pole
She goes to look for her thimble, which is on her finger.

The brass spike unscrews. Inside is a roll of cigarette papers in five handwritings, each beginning 'To the next'. They say which typist reports, which stair creaks, and how to get a thing signed on a Saturday. The last says, 'It is not true that they let you take a blanket.'
* "Learn them by heart and add your own (an upgrade, +1 suspicion, +1 reputation)" -> learn
* "Hand them in to personnel (a merit)" -> hand_in

== learn
It is the only useful instruction you have had in the service. You take a fresh paper, write 'To the next', and after an hour add something about the damper on the stove. By then your name is on the hem.
@effect upgrade 1
@effect suspicion 1
@effect reputation 1
@end "To the next"

== hand_in
Personnel is delighted. The five had been convicted separately, and now they are an organisation. The banner is detained as its premises, and stands in cell four, where it counts towards the bread.
@effect merit 1
@end "Material evidence"

== moth
The disinfection station bakes it for two hours with the bedding from the hostels. It comes back the size of a pillowcase, with no room on the hem for anybody. Zhur, passing you on the stairs, silently gives you a cigarette.
@end "Shrinkage"
