@title "Over and Above"
@needs stayed_on
@given any_dead

== start
The woman who cuts the prison's bread has come up in her apron.

'It's very nice, going over the quota, I clapped with everybody, only the bread comes by the quota. Anybody over isn't there, as regards bread. So I've been taking a shaving off the rest, with a thread, I've a wonderful eye, and I wouldn't have troubled you, but they've made a pair of scales down there out of a matchstick, educated people, and now when I open the hatch they've all turned round to look at whoever came last. They don't say anything. I don't like it, it's making the work unpleasant.'
* "Have the plan raised to fit (2 merits, a district remembers)" -> raise
* "Send down your own ration (−2 reputation, a district forgets)" -> ration
* "Tell her to cut thinner, and bring you the saving (+3 reputation, +1 suspicion)" -> thinner
* "Go on drawing bread for the dead (+1 suspicion, a district forgets, +1 reputation)" -> dead if any_dead

== raise
You sign the form. She holds it by the edges.

'Oh, that's handsome, and you've rounded it up! That's a whole tray more, every day, for good. Only now I'll have portions over, and I can't have portions over, that's theft, they count the mouths on Friday. You couldn't find me four more by Friday? It needn't be anybody special. Old ladies are nice, they leave the crust. I wouldn't ask, but I was brought up in the famine and I never could bear to see bread with nobody to eat it.'
@effect merit 2
@effect memory 1
@end "Four More by Friday"

== ration
She turns your loaf over and smells it.

'White. They'll think it's to make them sign, I'll have to rub it on the floor a bit. I shan't say who it's from, they'd only bring it up again. I had a gentleman once before who did this, he'd fetch them in all night and then go without his dinner for them, he got so thin, and he used to ask me, did they eat it, did they say anything? And I said to him, well, or you could fetch one less. Just joking. He did look at me.'
@effect reputation -2
@effect memory -1
@end "Or One Less"

== thinner
She takes the thread from her pocket and winds it round two fingers.

'It can be done, if I wet it, it weighs the same wet. And you'll find it's a help upstairs too, because at four hundred grams they argue, at three hundred they cry, and at two-fifty they go lovely and quiet and want to tell you recipes. I could do you any one you liked to the day. Nobody's ever asked me. Nineteen years, and the officers get all the medals, and they think it's their questions.'
@effect reputation 3
@effect suspicion 1
@end "Recipes"

== dead
She counts on her fingers.

'Well, it's true I've not had it in writing, I've only had the bowl back. And if I've not had it in writing I'm bound to go on cutting. That feeds your extra, with the heel over for you, and there's the sugar. I could put in for a bath, even, that's soap. Do you know, they're no trouble, that sort, I've often thought so, they never count. If you could just let me have one more like that, about the middle of the month, we'd all be quite comfortable.'
@effect suspicion 1
@effect memory -1
@effect reputation 1
@end "Quite Comfortable"
