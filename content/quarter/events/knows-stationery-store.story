@title "One Sheet, Cream"
@about forged
@given patron_lyadov

== start
The storekeeper locks your door behind him. He has a ledger and a small bundle.

'Thirty-one years and never a nib out, so I'd like you to hear it from me. The exhibit in the file of {name}, {job}. It's on our paper. Cream, number four, I'd know it in the dark, and it never leaves this building, I issued that very quire to you. So how did it get out? You can't have written the thing yourself, you're the investigator. I've been over it and over it and there's only one person it can be. I supplied the enemy. I don't know when. I've brought a change of linen.'
* "Accept his confession (−2 suspicion, a district remembers)" -> accept
* "Sign for the sheet yourself (+2 suspicion, a keepsake)" -> sign
* "Pay for a new ledger, and ordinary paper (−3 reputation, an upgrade)" -> ledger
* "Have Lyadov rule that it is white (−1 reputation)" -> white if patron_lyadov

== accept
He reads it through and corrects the weight of the paper.

'There, that's a load off, it balances. I was afraid you'd be kind. The key's on the string, the second shelf sticks, and don't let them give the job to Mitya, he licks his thumb. I suppose they'll explain to me down there why I did it? I should like to have had a reason. My daughter will ask, she's a great one for reasons.'

The guard takes his arm. He looks back at the desk.

'That's two sheets you've used for me. Put down two.'
@effect suspicion -2
@effect memory 1
@end "It Balances"

== sign
You write in the ledger: one sheet, used by me. He blots it.

'Used by you. Well, that's all right, then, that's perfectly in order, it never left the building! And here's me with my linen. It never left the building, it was here on this desk the whole time, and {surname} never so much as, never had it in the...'

He stops. He takes something from his pocket and pushes it across to you with one finger.

'That's from stores. There's no need to come down in future. I'll leave your paper outside the door.'
@effect suspicion 2
@effect keepsake 1
@end "Outside the Door"

== ledger
He counts the money twice.

'Four hundred pages, I'll have it copied by Monday, and there'll never have been any cream. And if I may, as a paper man, what you want for the public is the back of a calendar, or a sugar bag, or a leaf from a school exercise book with a few sums on it. I've a cupboard full, it comes in from the searches. I don't ask what it's for. Only I have always hated to see a thing done on the wrong stock. Squared or ruled? The ruled is from quite a little girl.'
@effect reputation -3
@effect upgrade 1
@end "The Right Stock"

== white
You telephone. The ruling comes down with a messenger, who has to be tipped. The storekeeper holds it beside the sample.

'White. Well, he's a man with a university education. White, so it's not ours, so I'm innocent, and I'm very much obliged. Thirty-one years I've been calling that cream. And the walls, then, are they? And my wife's blouse, that we buried her in, she asked particularly for the cream, and I went to the drawer and I was so sure.'

He picks up his bundle.

'I'll tell them downstairs to check everything I say.'
@effect reputation -1
@end "White"
