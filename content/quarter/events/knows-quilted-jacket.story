@title "A Fitting"
@needs has_patron
@given patron_khromov
@given patron_maltsev
@given patron_pukhov

== start
A dressmaker kneels on your floor with her mouth full of pins.

'Arms up. It's a surprise, from {patron}, so you've not seen me.'

@when patron_khromov: 'He put it through the committee, under Care for Cadres.'
@when patron_maltsev: 'It's in the books as lagging for a boiler.'
@when patron_pukhov: 'He's got your thanks set up in type already.'

'He has one made for all his people, there's not many so thoughtful. Double wadding, grey, so it won't show anything, and tapes, because buttons they only cut off. A flat pocket inside for bread. This is my ninth for him and I've never had a complaint, I've never had so much as a postcard. He said no hurry, but by April.'
* "Accept it, and write to thank him (a boost, +1 suspicion)" -> accept
* "Pay her to be slow (−3 reputation, −1 suspicion)" -> slow
* "Say that it would fit Captain Zhur's clerk (−2 suspicion, a district remembers)" -> clerk
* "Sell it on the market (+2 reputation)" -> sell

== accept
She bites off the thread.

'There, you've the figure for it, some people it makes look guilty. He will be pleased. He likes it when they take it nicely, he says it shows they've been expecting something. Feel in the hem, I always put in a little extra, that's from me. And this white patch on the back, don't let anybody unpick it, that's not a mistake, that's left for the number. They will do it with a brush, straight on the cloth, and it goes right through to my lining.'
@effect boost 1
@effect suspicion 1
@end "The White Patch"

== slow
The money goes into the pincushion.

'Well, I could have trouble with the sleeves. He won't do anything until it's ready, he's very correct like that, he'd never send a person off in a thin coat. I kept an engineer going from May to October on one collar, and he got to see his baby. But then the wife stopped coming with the money, she said she'd thought it was over, and I'd the rent to find, and it was only ten minutes' work. I do think people might be more regular.'
@effect reputation -3
@effect suspicion -1
@end "Trouble with the Sleeves"

== clerk
She sits back on her heels.

'The little one, with the ears? I'd have to take it in. But it's true it's all one to the gentleman so long as it's worn, he only hates waste, and I can say I'd been given the wrong room. It's funny, now you mention it, this was cut for somebody else to begin with, a stout party, and he stood just where you are and thought of you straight away. I'll leave plenty in the seams. That boy's not finished growing.'
@effect suspicion -2
@effect memory 1
@end "Plenty in the Seams"

== sell
She folds it, tacking and all.

'I'll take it down myself, I know who'll have it, there's a queue for these at the prison gate, they'll give a wedding ring. You shall have half. I'm not offended, the sixth one sold his, he said he'd no use for it, he'd done nothing wrong, he bought a gramophone. I saw him go, as it happens, I live by the goods yard. February, in a silk shirt. And everybody looking at him and thinking, whoever does that man's sewing?'
@effect reputation 2
@end "A Silk Shirt"
