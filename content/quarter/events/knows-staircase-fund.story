@title "The Mutual Fund"
@about bribed
@given any_jailed

== start
A woman in a good shawl sets a biscuit tin on your desk.

'Nobody's said a word, least of all {name}, but one hears that an understanding was reached, and on our staircase we thought, why should that be only for individuals, when we're always being told to do things collectively? So we've had a subscription, and I'm treasurer, having the handwriting. It's for nobody to come until spring. That's eleven flats. There are twelve, but Number 9 pleaded poverty, with a piano, and I'm not suggesting anything, only the others will want to feel they've had something for their money.'
* "Take the tin, and note Number 9 (+5 reputation, a district remembers)" -> nine
* "Take it for all twelve (+3 reputation, +1 suspicion)" -> twelve
* "Make her give it back (−1 reputation, a district forgets)" -> back
* "Keep only the list of subscribers (2 result cards)" -> list

== nine
She watches you write the figure.

'It's the door with the felt round it. Knock hard, she's deaf, she's seventy-six, that's why she plays so loud. She taught both my girls and would never take a kopeck, so you see she's simply no head for money, it was bound to catch up with her. Might it be a Tuesday? We're all in on a Tuesday. And you needn't send anybody about the piano, we've measured, and it will just go through my door if we take the legs off.'
@effect reputation 5
@effect memory 1
@end "With the Legs Off"

== twelve
She takes some notes back out of the tin.

'Then it's a different article, and I can't pay the same. If she's to be safe for nothing, what did I sell my mother's spoons for? I lay there last night quite happy, I thought, when the car comes I'll hear them go past my door and on up, and I'll turn over. I'd been looking forward to it. Now I suppose there'll just be silence. I shall want a receipt, and if you won't give one I'll ask at the desk downstairs who does.'
@effect reputation 3
@effect suspicion 1
@end "A Different Article"

== back
She does not pick up the tin.

'It's not enough. I told them, I said, that's a person with a position. Or it's that we're down already and you're too honest to take it, is that it? Is it the whole staircase? Is it the odd numbers?'

@when any_jailed: 'Because you do take people, we've seen you, you can't say you don't.'

You pay for a cab, and put her in it with the tin.

'Nobody's down? And it's free? Then it's just as it was before,' she says, 'and there's nothing one can do.'
@effect reputation -1
@effect memory -1
@end "Just as Before"

== list
You hand back the tin and keep the sheet of paper from inside the lid.

'Oh, that's only the members, with what each gave, and the dates of the meetings. We met in the wash-house, after dark, so as not to make talk. I did it all properly, there's a chairman and a password. Do you like the capitals? I was always told I should do something with my capitals. That's me at the top, with the two lines under, Organiser. They didn't want to put that, but I said, no, fair's fair, I'll have the credit.'
@effect result_card 2
@end "Organiser"
