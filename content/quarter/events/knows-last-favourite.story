@title "Your Predecessor at Table"
@needs has_patron
@given patron_stroyev
@given patron_lyadov
@given patron_bulygin

== start
A man in a fine, dirty overcoat is waiting on your stairs.

'You don't know me, but you've got my chair. Four years I sat next to {patron}, and I bear no grudge, I only want to know how he's looking.'

@when patron_stroyev: 'Does he still put the herring down on the Claypits? I used to move it for him.'
@when patron_lyadov: 'Is the milk warmed? I used to carry it under my arm.'
@when patron_bulygin: 'Does he still carve? I used to fold the wrappings, name side in.'

'I did nothing, you know. He just looked along the table one night for the salt, and I was holding it, and he asked somebody else. You might mention me. Not by name.'
* "Mention him (+1 suspicion, a keepsake)" -> mention
* "Buy what he knows (−2 reputation, an upgrade)" -> buy
* "Report that he hangs about (−1 suspicion, a district remembers)" -> report
* "Step over him (nothing gained or lost)" -> over

== mention
The next evening he is on the same stair. You tell him what was said.

'"Is he still about?" Those words? But how did he say it, was it "still" or was it "about"? And then he wrote something down! He never writes a thing down unless he means to see to it. They'll send a car, I expect, he always sent a car. It may be quite late. I shall sit up, I'll put on the other collar. Here, have this, he gave it me himself, I shan't need it now that I'm to have the man.'
@effect suspicion 1
@effect keepsake 1
@end "He Always Sent a Car"

== buy
He puts the money in his sock.

'Laugh second. Anybody can laugh first, it looks like relief. Never have a cold when he hasn't. And about once a year he'll ask what you think of somebody, quite idly, somebody you're fond of, and you mustn't rush, he likes to see it cost. I gave him my brother with a pause of about so long. He pressed my hand. People say it's all flattery, but there was real feeling there. Have you a brother? Well, be thinking of someone, you don't want to be caught with nobody.'
@effect reputation -2
@effect upgrade 1
@end "Laugh Second"

== report
You telephone from the landing. He listens, nodding.

'"Persistently", that's good, I'd have said "persistently". And you gave your own name twice, so it'll get to him. Oh, you'll last, you'll last longer than I did. It was on these very stairs, you know, that I did it to Voskov, he was sitting just here, and I remember thinking, why ever doesn't the fool run, the street door's open? And it's quite simple, it turns out. One thinks he may come himself.'

He moves over, and brushes the step beside him.
@effect suspicion -1
@effect memory 1
@end "The Street Door"

== over
He draws in his knees.

'That's right, that's just how he does it, you've even got the chin. You didn't have that a month ago. Go on up, don't mind me, I only come for the smell, he's still on the same cigarettes, it's all in your coat. Who's on his other side now? A young one? Quiet, fair, passes things? No, no reason. I never noticed you, either, and you must have been somewhere about the building.'

You shut your door. He goes on talking for some time.
@end "The Same Cigarettes"
