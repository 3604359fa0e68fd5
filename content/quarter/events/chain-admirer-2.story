@title "The Pupil's Progress"
@after chain-admirer-1
@given admirer_paper
@given admirer_fear
@given admirer_truth

== start
@if admirer_paper -> paper
@if admirer_fear -> fear
@if admirer_truth -> truth
Kiselkov, the meter reader, comes in with a pie dish. He has your walk.

'"Go home," you said, and I did, and you were right, it was a nest. My brother-in-law took a week. My sister I had from something she said about my brother-in-law. The boy's in an institution, he's got a new surname, quite a nice one. I took it all to Captain Zhur, so as not to seem to be currying favour. So it's just me and Mother now, in three rooms, and she's gone very quiet, she just cooks and cooks. This is cabbage. She asked me to ask you if it's enough.'
* "Tell him that Mother is working for you (+1 suspicion, a district forgets)" -> mother
* "Take him on the staff, where you can see him (a boost, −1 reputation)" -> hire
* "Arrest him (−1 suspicion, −2 reputation)" -> arrest

== paper
Kiselkov, the meter reader, puts down a suitcase. He has your walk.

'"Supplied," you said, and I've supplied Sawmill Street, both sides. I leave it behind the meter. They're all in correspondence with each other, there's a quarrel going on between 14 and 31 that I can hardly keep up with, and the girl at 8 has fallen in love with the Japanese attaché, I cried when I wrote it. She's only seen the sea on a tin. It just wants finding. And so that nobody can say it's amateur work I've put in something of yours, I've copied your sevens.'
* "Go and find it all (+6 reputation, a district remembers, +1 suspicion)" -> find
* "Go round every meter, and burn it (−2 reputation, a district forgets)" -> burn
* "Take him on the staff, where you can see him (a boost, −1 reputation)" -> hire
* "Arrest him (−1 suspicion, −2 reputation)" -> arrest

== fear
Kiselkov, the meter reader, sits down and looks at you for some time.

'Forgive me, it's habit. "Say nothing," you said, and I don't, I just get down off the stool and sigh, and come again next day. I've had nineteen confessions and a goose. I never said I was from here, I only said that I knew you. And the chemist, I did nothing to him at all, I merely stood in the yard eleven nights where he could see the torch, and on the twelfth there was no need. He left a note, so that's twenty. He'd switched everything off first. I thought that was considerate.'
* "Put the twenty in as your own (2 merits, +2 reputation, a district remembers)" -> twenty
* "Take each confession back to its door (+1 suspicion, a district forgets)" -> doors
* "Take him on the staff, where you can see him (a boost, −1 reputation)" -> hire
* "Arrest him (−1 suspicion, −2 reputation)" -> arrest

== truth
Kiselkov, the meter reader, wheels in a pram full of notebooks.

'"Only what's true," you said, and it's all been checked twice, and it's everybody. I was surprised myself. Four hundred homes, and there's not one hasn't said something, or laughed, or wrapped a fish in the wrong page. I did have hopes of a deaf woman on the Hill, but she made a face. And there's no getting any of them off, that's the beauty of it, with a lie they'd have had a chance. Volume thirty is thin, that's only you. I do your landlady's on Thursdays, and the stool's just by your wall.'
* "Send up all but volume thirty (2 upgrades, a district remembers)" -> volumes
* "Buy the pramful for kindling (−3 reputation, a district forgets)" -> kindling
* "Take him on the staff, where you can see him (a boost, −1 reputation)" -> hire
* "Arrest him (−1 suspicion, −2 reputation)" -> arrest

== mother
He lowers the dish.

'Mother is? Since when? Then all that crying in the larder, that's cover! And I'd nearly finished her, I'd only the conclusion to do. I'll tell Captain Zhur she's yours, he'll be put out, he had a place kept. But then who's she watching? There's nobody left in the flat but, oh. Oh, I see. Well, naturally. And she tucks me in, you know, still, she comes and stands there in the dark with the pillow, for ages sometimes. What a professional.'
@effect suspicion 1
@effect memory -1
@end "A Professional"

== find
He holds the torch for you at every door.

'Warmer. Warmer. Oh, well done! Look at his face, he's never seen it before in his life, and you'd swear he was going to say so, but no, he's reading it, he wants to know how it comes out. Now number 8. Go gently here, she's my favourite. She'll ask if she can bring her school atlas, I've made her rather like that.'

The girl asks if she can bring her coat.

'Well, it's not what I'd have had her say,' says Kiselkov.
@effect reputation 6
@effect memory 1
@effect suspicion 1
@end "Both Sides of the Street"

== burn
You go from house to house as an inspector of fuses. He follows with the bucket.

'It's the style, isn't it? It's overwritten. You needn't spare me. Only that was the attaché's last letter, that you've just put in, and now she'll never know, she'll go on at the technical school and marry some fitter and be eighty. I'd given her such an ending. No, you're right, one must be ruthless, it was too many characters. I ought to take just one person, somebody I really know, and go deep.'
@effect reputation -2
@effect memory -1
@end "Too Many Characters"

== twenty
He squares the pile for you.

'No, leave my name off, it's enough that you've touched them. They're all ready, they've been sitting on their bundles for a fortnight, some of them stop me in the street and ask when. You'll find the chemist's is mostly to his wife, but there's a line near the end, "I cannot think what I have done", and if you fold it just there, after "think", and show the lower half, it's as good as any. I'm going to try it on children next. They say it's harder, because they fall asleep.'
@effect merit 2
@effect reputation 2
@effect memory 1
@end "The Lower Half"

== doors
He waits on each landing while you knock.

'You're giving them back? And saying it's all a mistake, and they're to sleep well? Oh, that's horrible. Oh, I'd never have thought of that. Look, she's kissing your sleeve, she'll be airing the beds tomorrow, she'll buy a calendar, and all the time you know where she lives! And I thought I'd got somewhere, with my torch. I've written to the region about it already, I hope you don't mind. How long do you leave them?'

There is one paper over. He offers to take it to the widow.
@effect suspicion 1
@effect memory -1
@end "How Long Do You Leave Them?"

== volumes
He helps you to carry them upstairs.

'They won't take everybody, of course, there's not the rolling stock, they'll just dip in when they're short. It'll last for years. There are people in volume six who are only four, I've put a slip in to say when they'll be ready. And you keep thirty, do, I meant it as a present. There's nothing much in it, it's mainly that noise you make at about three in the morning. I didn't know how to spell it, so I've put "regret". I have it by heart in any case.'
@effect upgrade 2
@effect memory 1
@end "Volume Thirty"

== kindling
He passes them to you one at a time, and you put them in the stove.

'Because it's no use if it's everybody. I did wonder. It's like the meters, if they all went round the same there'd be no call for a man to come. So one has to choose, and it's not on the evidence, since there's the same on all of them, so it's just, what, whoever one happens to think of? Is that all it is? Is that what you do?'

He wipes his hands.

'I hardly think of anyone but you,' he says.
@effect reputation -3
@effect memory -1
@end "Whoever One Thinks Of"

== hire
You sign for a stool and a tunic. He puts the tunic on over his coat.

'In the building! With a peg! Take this, I made it for you, I was keeping it for your birthday, which I've found out. I shan't be in the way, I'll sit just behind you, a little to the left, where I can see the pen. You'll forget I'm there, everybody does. And if ever you should be kept away, by illness or anything, it needn't make the least difference to anyone, because I'll know how you'd have done it all. We even take the same boots.'
@mark admirer_hired
@effect boost 1
@effect reputation -1
@end "The Same Boots"

== arrest
You ring for the guard. Kiselkov holds out his wrists.

'By you personally? I never hoped. They'll say upstairs that you've thrown away a good source, but they don't understand, it's the only part I've not seen from close to. Is this the corridor? It's smaller than I dreamed. Now, you're not to go easy, and I shan't disgrace you, I'll tell them everything, I'll go right back to the beginning, who encouraged me and what the very words were. I've always said I owe it all to one person.'
@mark admirer_jailed
@effect suspicion -1
@effect reputation -2
@end "All to One Person"
