@title "The First of the Month"
@after chain-debt-1
@given debt_in_names
@given debt_in_money
@given debt_on_paper

== start
@if debt_in_names -> high
@if debt_in_money -> low
@if debt_on_paper -> drawer
Obmylkov, who once knelt on your carpet, comes in without knocking. He has a colonel's collar.

'They sent me on a course! And when I got back everyone above me had gone, so I'm Inspector for the region, and it's all through you, and I've been so wanting to do something about it. I've had your figures out. They're not bad, they're about what mine were. I don't want anything, I only thought I'd sit here, by the telephone, and you might like to ask me for something. I've brought the newspaper. It's the same one, I had it ironed.'
* "Kneel (−4 reputation)" -> kneel
* "Stay in your chair (+2 suspicion, +3 reputation)" -> chair
* "Offer him somebody else's figures (a district remembers)" -> figures

== high
Obmylkov, who borrowed two names from you, has a colonel's collar and a lorry.

'Your Lukina! She knew everybody, she was a midwife, it came to three hundred in the end, and I'm Deputy for the region. And I said, I owe two, and I'll pay with interest. They're outside, there's eleven, under the tarpaulin, all signed, you've only to put your name. Take them, do, because I can't sleep while I owe, I start to dislike the person. I keep thinking, there's somebody walking about who has seen me on a newspaper. Don't be long, it's thirty below, and there were twelve when we started.'
* "Sign for the eleven (+6 reputation, a merit, a district remembers)" -> eleven
* "Sign, and lose them on the road (+2 suspicion, a district forgets)" -> road
* "Swear that he never came to you (−2 suspicion, −2 reputation)" -> never

== low
A prisoner is washing your corridor. It is Obmylkov, to whom you once gave money.

'Don't look down, go on reading something. The auditor was taken, and there were my two still in transit. I could have made it up even then, I'd the sledge at a woman's door, and I thought of you and your wretched money, and I sat there till the horse got cold. So that's what you've done. Ten years. They keep asking who gave it me and I keep not saying, I can't think why, it's these three fingers so far. It's under the bucket, what I owe. It's not all money.'
* "Take what is under the bucket (a keepsake, +1 reputation)" -> bucket
* "Send it to his girls, with more (−2 reputation, a district forgets)" -> girls
* "Go in and say who gave it (+2 suspicion, 2 upgrades)" -> own
* "Have him moved north before he says (−2 suspicion, a district remembers)" -> north

== drawer
Obmylkov, whose note you keep in your desk, has a colonel's collar. He sends his escort out.

'Head of Personnel, for the whole region, the aunts went down very well. I could have you shot from the car. I could have anybody, I've a stamp, and I've a flat with a bath, and I lie in it and think, top drawer, on the left. I can't have you searched, because they'd read it. I can't have you taken, because they'd search. I've had to strike you off two lists, I worry when you cross the road. It's ruining my stomach. What do you want for it? Look, I'm getting down again.'
* "Sell it to him (+6 reputation, +1 suspicion)" -> sell
* "Keep it, and let him go on worrying (−2 suspicion, a reprimand)" -> keep
* "Send it to the capital (2 merits, a district remembers)" -> capital

== kneel
He leaves the door open. The typists go by, and then go by again.

'It's the left knee that goes first, isn't it? Now say about the little girls. I know you haven't, but say it. No, more as if it might work.'

You say it. He listens with his head on one side.

'Is that how it looked? And you could see that, the top of my head, and still ask for the number? I thought I'd enjoy this. Get up, your figures are in order. I've only two now, you know, the youngest caught something while I was under investigation. They'd taken the stove.'
@effect reputation -4
@end "The Left Knee"

== chair
He waits, and then lifts the receiver.

'The region, please. You see, I'm doing it in front of you, I've come round to your way. They'll think the world of you in the canteen, they always do for a week or so. It's ringing. You could still, you know, just one knee, on the rung of the chair, I'd count that. Because if you don't, then it was possible not to, and I needn't have, and I really can't have that, I've built everything on it. Hello? Yes. I'll spell it.'
@effect suspicion 2
@effect reputation 3
@end "I'll Spell It"

== figures
You mention a lieutenant at the Timber Boom. He writes it down.

'Three short? And has he a family? Oh, good, then he'll go and get them tonight, he'll take the first three with a light on. That was quick, you know, you didn't even look at the newspaper. I'd had you down as a person of principle, I thought that was why you did it to me, I've hated you all this time as something quite high up. And you were only frightened. Well, that's nice, we can be friends. Come on Sunday.'
@effect memory 1
@end "Come on Sunday"

== eleven
In the yard he lifts a corner of the tarpaulin with his glove.

'Two teachers, a vet, that one's a real Pole. Count them, I insist, count the breath, it's easier. Nine, ten, and, give her a push, eleven. There, we're quits, and I feel quite fond of you again! And to think it might have been anybody, if my finger had gone down an inch lower. The Belkin was no use, by the way, he died on the drive. I haven't deducted for him. I'm not petty.'
@effect reputation 6
@effect merit 1
@effect memory 1
@end "With Interest"

== road
He telephones the next morning.

'The tailboard? All eleven? And just by the station, with a train in. No, it happens, they're shocking, those tailboards. Only I picked them out myself, I went round the cells with a lamp thinking, now what would my friend like. One doesn't expect a present to be kept for ever, but one doesn't expect to see it in the street. So I still owe you, is that the idea? I'm to go on owing. Well, I did tell you how it takes me.'
@effect suspicion 2
@effect memory -1
@end "The Tailboard"

== never
He searches your face.

'Never? Not in this room? Then I found the Lukina by myself. By flair. Do you know, I've always felt that I did! And you'll say so at the banquet, that you've never been any use to anyone, and I'll put a word in your file, as one does for a stranger. What a pleasure to meet you.'

He opens the window.

'Take them away again, Fedya, they're not wanted. No, not back, we've given up the places. Oh, I don't know. Somewhere on the way.'
@effect suspicion -2
@effect reputation -2
@end "Somewhere on the Way"

== bucket
He tilts the bucket, and you stoop as if to a bootlace.

'That's off my old desk, I've had it in my boot, and the rest's from selling my bread. So we're square, and I don't have to think about you. I'd thought you might say keep it. I'd a speech ready, refusing. No, it's better so, because it was being in your debt that was holding me up, in there, and it's very tiring, and I shan't say anything even now, I don't suppose, but I shan't mind so much what happens. Lift your foot.'
@effect keepsake 1
@effect reputation 1
@end "Square"

== girls
He wrings out the cloth with one hand.

'There you go again. I get it together crust by crust, and you go and make it worse. They're at their grandmother's, behind the tannery, only don't say it's from me, they've renounced me, the eldest did it on the wireless. I heard it in the guardroom. She has a lovely clear voice, she got "viper" right, she's always had trouble with her Vs. Say it's a prize. Say it's for the recitation, she'll like that, she must have worked so hard.'
@effect reputation -2
@effect memory -1
@end "For the Recitation"

== own
You are upstairs for an hour. When you come down he has reached the far wall.

'A loan, for a cow? And they wrote it down? Then they'll leave off. Then I needn't have, the first two I could have kept, if you'd come by on Monday. No, I'm grateful. I'll tell you some things, I've nothing else, I've seen it from both sides now and we've been doing it all wrong, it's not the hitting, it's when they say "that's all for today" and then don't go. Try it. You'll get twice as many. It's the least I can do.'
@effect suspicion 2
@effect upgrade 2
@end "From Both Sides"

== north
He is in the yard next morning, in the second rank, and speaks without turning his head.

'They've stopped the questions, I'm for the transport, somebody's put in a word. I know who, you needn't say. It's like you. They say hardly anybody gets there, this time of year, but that's just talk, and the main thing is that I never told, and now I shan't have the chance to. I was so afraid I would, you know, at the thumb. I tell everyone in the cell about you, not the name. I say, there is one.'
@effect suspicion -2
@effect memory 1
@end "There Is One"

== sell
He reads it, tears it in four, and eats it, with water.

'There. Oh, that's the first thing that's agreed with me for weeks. Count the money, I want you to have had it. And there's no copy? No, you wouldn't, you've a straightforward face, I can look at it now. It's quite an ordinary face, isn't it? It used to fill the whole bathroom. Well, I shan't have to go through those lists any more, looking for you, it was such a labour, every Friday. I can just sign them, like anybody else.'
@effect reputation 6
@effect suspicion 1
@end "Every Friday"

== keep
He gets up, holding on to the desk.

'Then I'll go on striking you off. I'll have to give you a reprimand, or it will look like love. And you're to wear a scarf, and not eat fish in that canteen, because if anything happens to you they'll clear the desk. Only you do understand that the lists have to come out the same length? I put in whoever's next in the alphabet. I'm not reproaching you, I only mention it in case you wondered why there's nobody left in town with a name at all like yours.'
@effect suspicion -2
@effect reprimand 1
@end "Next in the Alphabet"

== capital
You tell him that it went by the morning post. He stays on the floor.

'That's four days, with the snow. Four days, and I've still got the stamp. Well, I shan't waste them, there's a lot of people who've been pleasant to me since I got on, and I don't see why they should be left to be pleasant to somebody else. I might begin here, as I've the car. Not you, you'll be wanted as a witness. Do you know, my stomach's stopped. I could eat a chop. Who's that, across the street, with the curtains?'
@effect merit 2
@effect memory 1
@end "Four Days"
