@title "Contents of a Safe"
@roll luck

== start
Stroyev has been called to the direct line, and has left you alone with his safe open. It contains:

Top shelf: passes, blank, already signed.

Middle shelf: personal files, yours uppermost.

Bottom shelf: half a sausage, a clean collar, and a railway timetable with the southbound trains underlined.

The region generally shouts for four minutes. It has been shouting for one.
* "Take some passes (4 in 6: 2 result cards; else −2 reputation)" -> passes
* "Thin your file (3 in 6: −2 suspicion; else +1 suspicion)" -> file
* "Study the ceiling" -> ceiling

== passes
@if luck <= 2 -> caught_passes
You take two from the middle of the pile. They say that the bearer is acting on the Major's instructions and is to be given every assistance.

He comes back rubbing his ear and pushes the safe shut with his knee. He cannot think where those passes go, he says. He signs fifty a week, and wherever he goes in this town he meets people acting on his instructions.
@effect result_card 2
@end "Every Assistance"

== caught_passes
The line has come down at Kotlas. He finds you with your arm in the safe, and you have one second in which to be stealing something else.

He cuts you a slice himself. By evening it is all over the building, and at the canteen hatch somebody barks.
@effect reputation -2
@end "The Sausage"

== file
@if luck <= 3 -> caught_file
You remove, and later burn:

One list of your visitors.

One list of people who have noticeably not visited you.

One record of what you say in your sleep, with a complaint that it is indistinct.

One letter from your mother, asking whether you are warm enough. It came in October. You read that one twice first.
@effect suspicion -2
@end "Weeding"

== caught_file
There is nothing in the folder but a hair, laid across the fold, and by the time you have seen it, it is on the carpet somewhere.

Stroyev comes back, glances at the shelf and goes on with what he was saying. He seems a little low. He has been doing this with the safe for six years, he remarks at the door, and he always hopes.
@effect suspicion 1
@end "The Hair"

== ceiling
The house was a fish merchant's, and there are eleven plaster herrings round the lamp. You are checking the figure when Stroyev returns.

He looks at the safe, and at you, and at the herrings. He says that your predecessor made it twelve, and was a great one for looking into things.
@end "Eleven Herrings"
