@title "A Prospectus from Cell 9"

== start
A letter, in your own handwriting:

'Esteemed Comrade Lieutenant, I have been shown the evidence against me and was ashamed for us both. The stamp was done with a potato. I offer tuition, beginners welcome. Terms: tobacco, or for the full course, my name off Friday's transport. Respectfully, Shtukin, engraver.

'P.S. You press too hard.'
* "Pay in tobacco (−1 reputation, 2 result cards)" -> tobacco
* "Take him off the list (a boost, an upgrade, +2 suspicion)" -> list
* "Promise, and do nothing (an upgrade)" -> promise
* "Put it in the stove" -> stove

== tobacco
The lesson comes up with the empty soup can.

'Esteemed pupil, boil an egg hard, peel it, and roll it warm over any fresh stamp. Roll it again where the stamp is wanted. It will give two impressions, the second faint, like a real one. Never make anything perfect. A true document has been made by somebody who wished to go home.

'Afterwards the egg must be destroyed. As this is skilled work, kindly send it down to me. S.'
@effect reputation -1
@effect result_card 2
@end "The egg"

== list
'Esteemed colleague, I watched Friday go out from the window. Enclosed are my notes on inks, and a seal of the Procuracy, carved from a boot heel. Your last exercise would have deceived me in a poor light.

'I hear that the escort counted twice and that there will be questions. I also hear that they could not leave one short, and took the man who had come about the boiler.

'I had not thought of that. I find my hand is not good today. We shall do watermarks another time. S.'
@effect boost 1
@effect upgrade 1
@effect suspicion 2
@end "Watermarks another time"

== promise
He teaches you for three nights, and you show him an order striking out his name. You made it yourself. On Saturday a warder brings a note.

'Esteemed pupil, I knew on Wednesday, from the tail of the Major's y. But the stamp was beautifully tired, and the crease was your own idea. I went on because we had not done erasures.

'I have shown it to the others in the wagon and they all think I am to be let out. I have never had a pupil get so far. S.'
@effect upgrade 1
@end "The tail of the y"

== stove
On Friday evening there is another.

'Esteemed Comrade Lieutenant, having had no reply, I have taken the liberty of replying myself. You were very gracious. You regretted that nothing could be done, said that you had always admired my 1926 three-rouble note, and hoped I had warm things for the journey.

'It has been a great comfort and I am taking it with me. I enclose a copy, in case you should ever want to know how you would have put it. S.'
@end "Your kind reply"
