@title "Two Till the First"
@needs not act_3
@given any_released

== start
Lieutenant Obmylkov, of the next district, kneels down on your carpet, first spreading a newspaper.

'Two, that's all, till the first of the month. It's not slackness, I've nothing but forest, I've had the postman, I've had the man who came about the postman. And you've a whole town, you've people just walking about.'

@when any_released: 'You throw them back, I've heard!'

'Any two, out of the address book, ones you weren't using. I've three little girls, and I'm not cut out for prison, I've seen it. I never forget a kindness, it gives me no peace. Or an unkindness. I'm just the same whether I'm up or down, everybody says so.'
* "Lend him two names (+4 reputation, a district remembers)" -> lend
* "Give him money to square the auditor (−3 reputation)" -> money
* "Have him write down what he has asked, and keep it (a result card)" -> note
* "Report the shortfall (−1 suspicion)" -> report

== lend
You open the address book. He shuts his eyes and puts down a finger, twice.

'A Lukina and a Belkin, and what nice clear addresses. I'll send a sledge, they'll enjoy the drive, it's very pretty our way. Take this, it's only honey, and this is only a fur. And you'll have two back, as good or better, I'm not one of those who borrow a bookkeeper and return a shepherd. You've saved a family tonight. I'll have the girls pray for you, privately. Would they be in now, do you think? They'd be just sitting down.'
@mark debt_in_names
@effect reputation 4
@effect memory 1
@end "As Good or Better"

== money
He counts it on his knees.

'Money. Yes, he does take it, he'll put that two are in transit. It's just that it's your own, and people wouldn't have cost you anything. You'd really sooner be out of pocket? For two you've never met? No, it's beautiful, I shan't tell a soul, it might be misunderstood. It makes one feel rather dirty, that's all, having asked. I was perfectly comfortable when I came in. Well, I shall pay it back, whatever becomes of me, I shall think about it every single night.'
@mark debt_in_money
@effect reputation -3
@end "In Transit"

== note
He writes it on the seat of a chair.

'"Did propose to borrow persons." And sign? And then you'll see what you can do. It's a formality, between friends, and you're putting it in the drawer, and you're locking the drawer. And the two? Ah. No, you didn't say, that's true, I only thought. Well, have this as well, I'd brought it to thank you with. I'll manage, there's my wife's aunts, they're with us for the winter. It's the top drawer, is it? On the left. I like to be able to picture things.'
@mark debt_on_paper
@effect result_card 1
@end "The Top Drawer"

== report
You ask the exchange for the region. He stays on his knees while you are put through.

'It's B, M, Y, they always get it wrong. I'd have done the same, I want you to know that, I'd have waited till you'd left the room, but that's just manner. They'll either shoot me or send me on a course, there's no telling, it depends who's picked up the telephone. Is it a deep voice?'

He gets up and folds the newspaper.

'And how do you spell yours?' he says.
@effect suspicion -1
@end "A Deep Voice"
