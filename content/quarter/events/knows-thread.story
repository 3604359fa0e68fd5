@title "Needle and Thread"
@about proved
@given plan_met

== start
Lieutenant Korzh has borrowed the file of {name} and read it twice. Nothing in it was made up.

He has four loaders downstairs and nothing on them. The procurator has sent them back once. If they are sewn in behind {surname}, as a group, nobody will read past your part.

'I'm four short,' he says. 'I was short last time. My wife's due in April.'

He has brought the awl and thread. His nails are bitten to the quick.
* "Let him sew them in (+4 reputation, a district remembers)" -> sew
* "Take the file back (+1 suspicion, a district forgets)" -> refuse
* "Check the four properly for him (−2 reputation, an upgrade)" -> check
* "Give him the credit for your own work instead (−3 reputation, a district forgets, a boost)" -> credit if plan_met

== sew
He makes the holes on your window sill. Your part is thirty-one sheets, and his is six. The procurator reads as far as sheet twelve and signs for all five.

The group is named after {surname} and credited to you both. At the hearing one of the loaders asks who that is. His wife asks the same at the gate, and then goes from house to house asking. Korzh sends you a jar of mushrooms.
@effect reputation 4
@effect memory 1
@end "Sheet Twelve"

== refuse
He winds the thread back on its card. He says that he quite understands. That afternoon he is in Personnel for forty minutes.

The procurator sends the loaders back again, and they are let out by the coal gate, in the shirts they came in. Korzh stops going home. His lamp is on when you arrive. His wife brings his dinner in a can and waits in the porch to take the can away.
@effect suspicion 1
@effect memory -1
@end "The Coal Gate"

== check
You go through the waybills and the weighbridge book, and are marked absent from a conference. You learn how a weight is falsified. Three of the loaders have done nothing. The fourth took home seven kilos of oats in December, in his trouser legs.

Three go home. The fourth gets ten years, and there is no fault in the papers. He had made the oats into porridge. Korzh thanks you and says that he is still three short.
@effect reputation -2
@effect upgrade 1
@end "Oats"

== credit
Your own plan is met. You write that Korzh directed the inquiry into {surname} and that you assisted. On the strength of it he is forgiven his figure. You are asked what you have been doing all winter.

He lets the loaders go. He leaves something from his own drawer on your chair, and afterwards avoids you on the stairs. The region thinks well of him now. His next figure is raised by six.
@effect reputation -3
@effect memory -1
@effect boost 1
@end "Assisted By"
