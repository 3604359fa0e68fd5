@title "The Exemplary Cupboard"
@roll glance

== start
'Comrade Lieutenant,

'The inspector comes at three. He does not read, he uses a ruler. All our files are within the two centimetres except No. 418, which is eleven, because the mother writes every day. The case was closed in November. Nobody has told her.

'Captain Zhur's are perfect. He has had them ironed.

'Please tick one. The stove is lit.

'Dusya (registry)'
* "'Stove' (+4 reputation, a district remembers)" -> stove
* "'Put it in Zhur's cupboard' (4 in 6: +3 reputation; else +1 suspicion)" -> plant
* "'Answer her, and return the letters' (+1 suspicion, a district forgets, a result card)" -> answer
* "'Leave it as it is' (nothing gained or lost)" -> leave

== stove
'Comrade Lieutenant,

'We have won! He said the shelf was like a row of teeth.

'She puts dried dill in with them, so the whole yard smelt of soup. She was at the hatch as usual, and she stopped talking and looked up at the chimney.

'Today's has come. Shall I do them as they arrive, or save them up for Saturdays?

'Dusya'
@effect reputation 4
@effect memory 1
@end "Two centimetres"

== plant
@if glance <= 2 -> traced
'Comrade Lieutenant,

'The inspector opened the Captain's cupboard and it fell on his foot. We are first.

'The Captain did not like to say that he had never seen one of his own files, so he has kept it, and the letters go to him now. His typist says he has got up to Christmas, and yesterday he asked her, quite crossly, if the goat was any better.

'Dusya'
@effect reputation 3
@end "Transferred"

== traced
'Comrade Lieutenant,

'I am very sorry. I got it in nicely, but it seems that since January she has been addressing them to you by name. She calls you her only hope, and the Captain read some out.

'The inspector asked how long you have been in correspondence with the family of an enemy. I said it was all on her side. He wrote that down, and then he asked how I knew.

'Could you say I was at lunch?

'Dusya'
@effect suspicion 1
@end "By name"

== answer
'Comrade Lieutenant,

'I told her at the side door, in the words you put. She asked what day, and I said the 19th. She said then he never got the socks.

'She has left you something in a cloth, and says that she will tell her street there is one who answers. I asked her not to.

'We came second. The inspector noticed the gap in the dust and wants to know who authorised it.

'Nothing in the post today.

'Dusya'
@effect suspicion 1
@effect memory -1
@effect result_card 1
@end "Nothing in the post"

== leave
'Comrade Lieutenant,

'We are fourth, after the garage. The inspector says they have one like it in Kotlas that has been given its own chair, and that in his experience they stop by themselves in about three years.

'He showed me how to divide it into volumes. I have made up six and, to save trouble, labelled the covers as far as twenty.

'Today's says that she has aired his bed.

'Dusya'
@end "Volume seven"
