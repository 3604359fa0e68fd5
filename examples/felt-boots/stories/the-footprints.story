@title "The Footprints"
@blurb "Somebody stands under the ministry's wall at night, and the sentry has seen nobody."
@clue "prints" "Two sets of prints" "Small felt boots at the grating. Army boots beside them."

== gate
@when not has "prints": Every morning there are footprints by the cellar. The Major wants a name.
The night sentry is nineteen. He stands to attention, with his nose running.
@examine "Look at the snow by the cellar" -> grating
@interrogate "The sentry"
@rebuff "I wouldn't know about that, comrade."
@says "It was blowing from the river all night."
@lie "I never left the gate." "prints" -> sentry

== grating
Somebody in small felt boots has stood at the grating long enough to melt through to the cobbles.
One heel is patched.

A pair of army boots has stood there too, very close, on the side towards the river.
@clue_add "prints"
* "Go back to the gate" -> gate

== sentry
'I went over to move her on,' he says. 'She's about ten. She thinks her father's down there, and
she tells him what she got at school. So I thought, I'll let her finish. I only kept the wind off.'

The cellar on that side is used for coal.
* "Report the sentry" -> reported
* "Write that it was a dog" -> dog

== reported
He is sent to a post further north. The new sentry shouts once, and that is enough.

In the morning the snow under the wall is quite smooth. The Major remarks on it.
@end "Clean Snow"

== dog
The Major reads your report, and asks what kind of dog has a patched heel. But he initials it.

That night you work late. Towards eleven, under the window, somebody begins on the rivers of Asia.
@end "A Dog"
