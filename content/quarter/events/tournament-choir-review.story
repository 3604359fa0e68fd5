@title "Tenors on Loan"

== start
The amateur choir review is on Saturday, and your department has nineteen basses. Commandant Bulygin lends you three tenors against a receipt. In borrowed tunics they look much like anybody.

The best, a former deacon, makes the typists put down their knitting. After Thursday's rehearsal he mentions that he may have to miss the concert, as he is down for Friday's train.
* "Have him held back as a witness" -> concert
* "Trade him to Captain Zhur, who can stop trains (a boost, −1 reputation)" -> trade
* "Return all three and sing it low (nothing gained or lost)" -> basses

== concert
On Saturday he takes the solo in 'Broad Is My Native Land'. At the line about no other country where a man breathes so freely, Secretary Khromov weeps. Zhur's choir, which has an accordion, puts on its coats.

Then a woman stands up in the eleventh row. She has been told that her husband left in December. She makes no sound. The jury is calling for an encore, and the escort, in the wings, is tapping his watch.
* "Give the encore, all verses (+1 suspicion, +2 reputation, a district forgets)" -> encore
* "Bring down the curtain and take the prize (+4 reputation, a district remembers)" -> curtain
* "Tell the jury he is needed for the regional round (−1 reputation, a merit)" -> regional

== encore
You take it as slowly as it will go. He sings it to the eleventh row, and she stands through it with people hissing at her to sit. Then you beat them back to the beginning.

The jury takes off a mark for dragging. The escort puts the time in his report: fourteen minutes.
@effect suspicion 1
@effect reputation 2
@effect memory -1
@end "All the verses"

== curtain
First prize is a gramophone. The tenors are out of their tunics before the clapping stops, and Bulygin tears up your receipt.

The woman goes round to the stage door and asks for the soloist. She is shown the programme, where it says that the solo was sung by you.
@effect reputation 4
@effect memory 1
@end "As per programme"

== regional
The regional round is in June. Bulygin grumbles, and you must find the man's bread and a daily raw egg yourself, but your file now says that you foster talent.

The deacon asks what comes after the regional round. The all-Union, you say, in November. He nods, and winds something round his throat.
@effect reputation -1
@effect merit 1
@end "Through to the next round"

== trade
Zhur pays from his bottom drawer and has the train list retyped. On Saturday the Third Department wins by a distance, and your basses do not speak to you.

Zhur cannot bear to part with a winner, and keeps finding fresh things for him to have done. On night duty you sometimes hear the interrogation through the wall. It is mostly Tchaikovsky.
@effect boost 1
@effect reputation -1
@end "Inquiries continue"

== basses
Bulygin counts them in and finds them correct. On Saturday nineteen basses perform 'The March of the Merry Fellows', and some plaster comes down. You are placed fifth.

In the second verse there are four bars that belonged to the deacon. Nobody has thought to cut them, and the choir stands and counts.
@end "Four bars' rest"
