@title "The Dedication"
@after chain-admirer-2
@given admirer_hired
@given admirer_jailed
@given clean

== start
@if admirer_hired -> staff
@if admirer_jailed -> cell
Kiselkov, the meter reader, is sitting on your bed with his torch off.

'Don't be alarmed, I've a key. I've been unfaithful, I must tell you, I've been doing other people, and it's no good, there's no feeling in it. So I've done you. Ninety pages, it's the best thing I'll ever write, and it's stamped, and I've stood by the postbox three nights and I can't, because then you'd be gone, and who would I show it to? So I've done one of me as well. One of them has to go, I can't have wasted the stamp. You choose, you've always known what's best for me.'
* "Post his (−1 suspicion, a district remembers)" -> post
* "Say that yours needs more work (−3 reputation, an upgrade)" -> revise
* "Keep both, and tell him that it was all for nothing (+2 suspicion, a keepsake)" -> nothing

== staff
Kiselkov is in your chair. He gets up, not quite at once.

'I was keeping it warm. Now, they've asked me to prepare a little something on you, for the commission, it's only in case, they have one on everybody, and I said, let it be me, let it be someone who cares. Zhur would have made you a common spy. I've got you at the head of all the Latvians. I've given you a childhood. And I lay there afterwards waiting to feel dreadful, and do you know, nothing, I had an egg. That's when I knew I'd really learned it. Would you look over the commas?'
* "Correct it, and sign each page (2 upgrades, a boost, a suspicion that never lifts)" -> commas
* "Put his name for yours, and take it up first (−1 suspicion, a district remembers)" -> first
* "Buy him a promotion to the region (−4 reputation)" -> region
* "Ask him to check it against your files (+1 reputation, −1 suspicion)" -> check if clean

== cell
The hatch of cell 6 is open. Kiselkov has fewer teeth.

'It's all just as you'd expect, I've been so impressed. They only wanted two pages, but I've done three hundred, and the young man has begged me to stop, he's been crying. I've brought in a hundred and twelve people. I'm elder of the cell, too, I report on them in the mornings. And tomorrow I sign, and there's only the front to do, "To my teacher", with your name and room number. It's not an accusation, it's a dedication. He says that they don't have a separate form for that.'
* "Let it stand, and take the credit (+6 reputation, +2 suspicion)" -> stand
* "Have him put on tonight's list (−1 suspicion, a district remembers)" -> tonight
* "Pay the doctor to find him mad (−4 reputation, a district forgets)" -> mad

== post
He walks with you to the box, and lifts the flap.

'There, it's dropped. Collection at seven, sorted by ten, so it'll be Thursday night. I've put in some of the neighbours, to give it body. I think you chose right, yours was the better written, but mine's more sincere. You wouldn't come yourself, on Thursday? No. No, you'll be busy.'

He gives you the torch.

'It's a funny thing, my legs have gone. I've seen that so often, and I always put it down as a sign of guilt.'
@effect suspicion -1
@effect memory 1
@end "Collection at Seven"

== revise
You go through it with a pencil, and give him money for paper.

'The middle drags. I knew it did. And I've not really got your motive, have I, I've put hatred of the people, but you don't, particularly, that's what's so hard to catch, you just come in every morning. It may take me till summer. It may take years! And I'd have to keep coming to look at you. You keep this page, it's where I list your mistakes, you might find it useful. And do wrap up. I should never forgive myself if anyone else got you.'
@effect reputation -3
@effect upgrade 1
@end "The Middle Drags"

== nothing
You tell him. It takes about a minute.

'A number. They just send a number. And there's no enemy, or there may be, but it's not connected. And you don't even like it.'

He takes something from his pocket, looks at it, and leaves it on the blanket.

'I had that ready for when we'd won. I gave up people for this, you know, people who used to give me tea. No. You're tired, you've been got at, the real one would never have said that. I shall tell them at the desk that there's somebody in your room pretending to be you.'
@effect suspicion 2
@effect keepsake 1
@end "The Real One"

== commas
He stands behind you, breathing through his mouth.

'Oh, that's better. Oh, you've cut the Latvians altogether, and just put what you did on the ninth, how bare, how terrible. And you see what I've done on page forty, that's a new way of joining them, you may have that, I'd like you to get some use from it. Now it goes in the safe and it may never come out, it may lie there thirty years, you mustn't give it a thought. I'll just take it down now and then, and bring it up to date.'
@effect upgrade 2
@effect boost 1
@effect floor 1
@end "Up to Date"

== first
They come for him after lunch. He asks to see the paper.

'But this is mine. You've only changed the name, you've not even changed the childhood, I never had a sledge. And it fits! It fits everywhere, you'd think it was made for me, there's not a thing in it that you did and I didn't. Oh, comrades, look, before we go, just look at that, the master couldn't tell us apart.'

In the corridor he is heard asking them to be sure to fetch the people in the appendix.
@effect suspicion -1
@effect memory 1
@end "A Sledge"

== region
He comes to say goodbye in a leather coat.

'I know what it cost you, I've seen the receipts, I've kept them. Nine districts! I shan't be doing individuals any more, so I've had to drop yours, I'm sorry, it's all figures up there. One just writes a number, and other people go and find who it was. They've let me try one already, for next quarter. The man before me had put six for you, and I thought, six, for someone of that ability, it's an insult. You'll see. I wanted to do something to thank you.'
@effect reputation -4
@end "Something to Thank You"

== check
He comes back from the registry with dust on his knees.

'They're all real. I've had them up to the light. You never supplied anything, you never laid a finger, it was all just lying there and you picked it up. I've had to tell the commission there's nothing to build on. And I went so much further, I thought I was catching you up, I thought you were just round the next corner, and you weren't even on that road. Then who was I copying?'

He sits down on his stool.

'They went just the same, though, yours. Didn't they? That's something.'
@effect reputation 1
@effect suspicion -1
@end "Nothing to Build On"

== stand
He presses his cheek to the hatch.

'You accept? Then it's ours, it's our book. A hundred and twelve, you'll get a watch for that, and they'll only begin to wonder about the front page later, when they've run out of the rest. I put in everybody who ever gave me a glass of tea, because those were the names I knew. It's odd, the ones who were rude I never got to know at all. They'll all be coming in tonight, won't they? Could you leave this open? I'd like to say hello.'
@effect reputation 6
@effect suspicion 2
@end "Our Book"

== tonight
You speak to the duty officer. When you pass again the hatch is still open.

'They've told me to leave my things. That's a transfer, isn't it, when it's without things? I ought to know, I've got it written down somewhere. Only I haven't signed, and it's not dedicated, so they'll have the hundred and twelve and nobody will know it was for you. You'll tell them to wait? It's one line. You did hear about this, they did ask you?'

He looks at you for some time.

'Oh, that's good,' he says. 'Before I could sign. Oh, that's very good.'
@effect suspicion -1
@effect memory 1
@end "Without Things"

== mad
The doctor writes. Two orderlies wait with a sheet.

'But then none of it counts! They'll all stay at home, the whole hundred and twelve, they'll be having their suppers! Doctor, ask me anything. I believe that there are enemies on every staircase, and that they look just like other people, and that the ones who've done nothing are the deepest. Well, what are you writing? It's in the newspaper. That officer there believes it, that officer gets a salary for it, tell him, comrade, tell him we're the same.'

The doctor looks at you, and waits. You pay him the rest.
@effect reputation -4
@effect memory -1
@end "Tell Him We're the Same"
