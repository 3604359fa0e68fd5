@title "An Amateur"
@needs not act_3
@given any_framed
@given any_forced

== start
A man with a torch on a string has followed you from the tram.

'Kiselkov, I read the electric meters, I want nothing, I'm not paid, I'm simply an admirer. I've been studying your walk.'

@when any_framed: 'And how you find a paper where nobody ever saw one!'
@when any_forced: 'And how they go in saying no, and come out saying yes!'

'I'm let into four hundred homes, I stand on a stool in the hall and they forget me, all my life people have forgotten me, and I thought, that's a gift, that should be used. But I've no method. Give me one rule, and I'll do it and do it, I never know when to leave off, ask Mother.'
* "'What is not found can be supplied' (2 result cards)" -> paper
* "'Say nothing, and let them talk' (+3 reputation)" -> fear
* "'Write only what is true' (a tip on MinCity)" -> truth
* "'Go home' (nothing gained or lost)" -> home

== paper
He writes it on his cuff.

'Supplied! And I've been waiting for them to do it themselves, like a fool, some of them I've been waiting for since the five-year plan. Of course, they're busy people, they've the will but not the leisure. Here, have these, they're only things I really saw, I'm ashamed of them now. I can do handwritings, you know, I've got everybody's signature in the meter book. I do Mother's so well that she's not had to see her pension for three years.'
@mark admirer_paper
@effect result_card 2
@end "Supplied"

== fear
He looks at you without speaking, until a tram has come and gone.

'Like that? Did you feel anything? You moved your foot! Oh, and it costs nothing, and one could do it anywhere, one could do it at meals. I shall write to your superiors about you, I'll write every day. Nobody has ever been uneasy with me before. I had a canary once that I could make go to the far end of the perch, just by standing there, and I kept it up all one Sunday, to see what came after that.'
@mark admirer_fear
@effect reputation 3
@end "The Far End of the Perch"

== truth
His face falls, and then clears.

'Only what's true. But all of it? Yes, I see, it's harder, it's the classical school. Well, I can tell you one man who's never at the mine at night, his meter goes round, he's reading. That's the only one I'm sure has done nothing. Because people do say things, you know, all of them, in the hall, getting their boots off, and up to now I've been leaving out the ones I liked. I thought one was allowed to. What a mercy I asked.'
@mark admirer_truth
@effect tip 1
@end "The Classical School"

== home
He takes off his cap.

'Go home. Just the two words. No, don't explain, I'd rather work it out, you wouldn't say it if there weren't something in it. Home. And I've been tramping all over town! When it's there that one has the access, one knows where they keep things, one hears what they say in their sleep. There's five of us, with my sister's boy. It's always the simple thing, isn't it, with a master?'

You call after him. He has begun to run.
@end "Two Words"
