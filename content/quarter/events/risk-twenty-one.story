@title "Twenty-One"
@roll hand
@roll draw
@roll cut

== start
Commandant Bulygin cannot sleep when he has work at four, and likes a game. The pack was confiscated in Cell 9. It is made of newspaper and bread paste, and the kings have been left without faces, to be safe.

He stakes something from the prisoners' property store against your month's tobacco.
@when hand <= 3: You are dealt thirteen. He is humming.
@when hand >= 4: You are dealt fifteen. He is humming.
* "Draw (4 in 6: a boost, which you may stake again; else −2 reputation)" -> low if hand <= 3
* "Draw (3 in 6: a boost, which you may stake again; else −2 reputation)" -> high if hand >= 4
* "Throw in your hand" -> fold

== low
@if draw >= 3 -> won
-> lost

== high
@if draw >= 4 -> won
-> lost

== won
Twenty-one. Your winnings have a label tied to them, with a surname. You ask whether the owner will not be wanting his property. Bulygin looks at the clock.

'No,' he says. 'It's only half past three. Cut me for it, high card. I'll put up my notebook. That's eighteen years of how things are done. Stay a bit.'
* "Keep what you have won (a boost)" -> keep
* "Cut (3 in 6: the boost and an upgrade; else you leave with nothing)" -> cutting

== cutting
@if cut >= 4 -> notebook
You cut a seven, and he cuts a queen with part of a speech across her. He is so pleased that he wants to show her to somebody, and there is only the sergeant, who has come to say that the lorry's engine is running.

'Already?' says Bulygin. He takes the queen with him.
@end "High Card"

== notebook
An ace. He pushes the notebook across without a word, and goes to put on his apron.

It is extremely practical. You read it on the way home, under one street lamp after another, and have improved before you reach the corner. The last pages are only dates, with a few strokes against each. Tonight's is already filled in.
@effect boost 1
@effect upgrade 1
@end "How Things Are Done"

== keep
He says that he quite understands, and lays out a patience. You are crossing the yard when they start the lorry, which is not going anywhere, and race the engine.

The label is tied with a good knot. In the end you have to use your teeth.
@effect boost 1
@end "Unclaimed Property"

== lost
Twenty-three. There goes the tobacco, half of which you had promised round the office.

Bulygin does not smoke. He counts six cigarettes into his breast pocket, consults a typed list, and adds a seventh. 'They generally ask,' he says.
@effect reputation -2
@end "Bust"

== fold
He turns up the next card to see what you would have had, and then plays both hands himself. He would like to ask the man in Cell 9 how he got the backs so even, he says. He really ought to go and do it now.
@end "Both Hands"
