@title "The Quilt"
@about jailed
@needs not act_3

== start
There is a quilt behind your cupboard, rolled and tied with washing line. It came in with {name}, and the escort would not carry it down. The sergeant says that the neighbours had it out in the passage a long while before they handed it up to the van.

It is wadded cotton, about three kilos. One corner is stiff and has been sewn with a different thread.

The storeman wants it signed for or gone by tonight. It is thirty-four below outside, and nine degrees at your desk.
* "Sign it into the store as 'examined' (+2 reputation)" -> store
* "Keep it for nights at the desk (an upgrade)" -> keep
* "Pay a warder to send it after {surname} (−2 reputation, +1 suspicion)" -> send

== store
The form says 'Examined by me personally, nothing concealed'. You sign it. The storeman mentions you at the meeting as the one officer whose effects are in order.

He ties on a plywood tag and throws the quilt up to the top rack. There are some two hundred there. They are kept for a time, he says, and then unpicked for the wadding, which goes to the garrison. He has two women who do nothing else.
@effect reputation 2
@mark quilt_stored
@end "Nothing Concealed"

== keep
You tell the storeman that there is no quilt. At night you put it round your back and over your knees. It smells of another house for about a week. Your fingers stay warm enough to hold the pen, and you do better work.

The stiff corner crackles when you lean on it, so you turn that end to the floor. The cover is a red print. It can be seen from the street when your lamp is lit.
@effect upgrade 1
@mark quilt_kept
@end "A Red Print"

== send
Nothing may follow a prisoner after the door. The warder explains this until you have put down thirty roubles. Another warder sees you on the cellar stairs with the roll on your shoulder, and it is all over the building by noon.

He pushes it through the hatch without untying it. He cannot say that it will reach {surname}, and he gives no receipt. You go back upstairs and work in your greatcoat.
@effect reputation -2
@effect suspicion 1
@mark quilt_sent
@end "No Receipt"
