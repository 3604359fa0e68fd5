@title "The Second Witness"
@about framed
@given suspected

== start
A man enters, holding his hat by the brim with both hands.

'Tyutin, I'm down as witness in the matter of {name}, they sent me the slip, and I've not come to complain, it's an honour, only I didn't remember being there. I thought I was at the baths. My wife thought so too, I've spoken to her. So I lay awake and worked at it, three nights, because a man can't go about contradicting a document, and, comrade investigator, it's come back! There was a green lampshade. And last night I had another look round, and there's other people in that room.'
* "Take down who else (2 result cards, a district remembers)" -> others
* "Rehearse him, at your own expense (−3 reputation, −1 suspicion)" -> rehearse
* "Tell him he was at the baths (+1 suspicion, a district forgets)" -> baths
* "Send him to remember you at your desk (−2 suspicion, a reprimand)" -> desk if suspected

== others
He shuts his eyes.

'By the stove, that's Shpynov, who has the room with the balcony, not that I'd want it, with my chest, though the doctor does say air. Then the woman who said that about my wife's hat. Then somebody small, behind the curtain, I can only see the boots, and I'd sooner not look, because I believe I know those boots, I had them soled myself in the autumn. Must it be everybody? No, quite right, or what would my word be worth.'

He opens his eyes.

'Could you put that he was only passing?'
@effect result_card 2
@effect memory 1
@end "Only Passing"

== rehearse
You send out for beer. He stands on the mat and goes through it eleven times.

'No lampshade? Very well, though I'd grown fond of it. I came in, I wiped my feet, I saw the paper, I was indignant. I came in, I saw the paper. You know, I used to pass {surname} in the street and feel nothing at all, we even nodded, and now when I get to the paper my fists close up by themselves, look. I could do that person an injury. And to think I might have gone to my grave and never known.'
@effect reputation -3
@effect suspicion -1
@end "Word Perfect"

== baths
He sits down without being asked.

'At the baths. Yes. I had the tub with the bent handle. But then if I wasn't there, who saw it? And if nobody saw it, then what is {surname}, I mean on what, no. No, I see what this is, it's a test, and it's unkind, with a family man. I shall tell the whole yard that you said so and that I didn't believe you. I shall tell your superiors.'

He gets as far as the door.

'I was so clean that evening,' he says. 'I remember thinking so.'
@effect suspicion 1
@effect memory -1
@end "The Bent Handle"

== desk
He returns from upstairs in twenty minutes.

'They'd a whole list of evenings they were wondering about, and I had you at your desk for all of them, it came quite easily. Asleep, I said, with a bottle, because they didn't seem to believe in you awake. They'll have to mark you down for the bottle. And don't thank me, I'm always at home, and whatever else I should happen to remember about you, at night, you know how it comes, I shall bring it to you first. If you're in.'
@effect suspicion -2
@effect reprimand 1
@end "Always at Home"
