@title "The Night Typist"

== start
'He didn't say this,' says Kuprina, at three in the morning, without ceasing to type.

'He signed it.'

'I dare say. But he's a carter, and you have him saying "objectively". I've done four thousand confessions, Comrade Lieutenant, and I can't go on typing yours as they are. It's like hearing someone play with gloves on. Sit down.'
* "Sit down" -> lesson
* "Order her to type what is there" -> order

== lesson
'What did he really say?'

'He asked who would feed the horse.'

'Then put the horse in. Moscow will believe anything if there's a horse in it. One true thing to a page, near the top.'

She pulls out a drawer. It is full of slips: things people really said, which she was told to cut. Some are messages. Those have addresses on the back.
* "Learn the method (−1 reputation, an upgrade)" -> method
* "Pocket a few slips (2 result cards)" -> slips
* "Learn, and deliver one (an upgrade, a district forgets, +1 suspicion)" -> deliver

== method
You miss the morning conference, and it is noticed. By then you have done the carter five times. In the fifth he undertakes to poison the town's wells for Japan, and asks that the mare be given her water warm.

Kuprina reads it through and blows her nose.

'There,' she says. 'He'd have got five years with yours. Nobody could doubt this one.'
@effect reputation -1
@effect upgrade 1
@end "One true thing"

== slips
'Not from the front, those are fresh.'

You take two from the middle. One says, 'I only went because there was a stove.' The other says, 'Is it still Tuesday?' They would fit almost anybody.

'Bring them back when you've done,' she says, winding in a clean sheet. 'That one's all there is of him.'
@effect result_card 2
@end "From the middle"

== deliver
She teaches you until six, then picks a slip without looking. You walk there in the dark, past a yardman who stops sweeping.

'The money is in the other boot,' you tell the woman at the door.

She has sold the boots. She asks you to say it again anyway, the way he said it, and you find that you can.
@effect upgrade 1
@effect memory -1
@effect suspicion 1
@end "The other boot"

== order
'As you like.'

She types it at ninety words a minute, looking at you throughout. She keeps your spelling. Where you have put 'objectively' twice in one line, she rings the bell.

'What happens to the ones you improve?' you ask.

'The same.'

'Then why do it?'

'I was eight years with a novelist,' says Kuprina. She knocks the carbons level and holds out her hand to the officer waiting behind you. 'Next. Oh, this is nice. Is this the poisoner?'
@end "As written"
