@title "The Counter-Plan"
@roll first
@roll second

== start
The region has set next winter's figure at forty. The meeting is to ask, spontaneously, for more.

'The Third Department pledges fifty,' says Captain Zhur.

Whoever bids last must deliver. The art is to be outbid by a little, as high up as possible, and go home a known enthusiast. Zhur has not sat down yet. Major Stroyev points the water jug at you.
* "'Sixty' (4 in 6: +2 reputation, or bid again; else +1 suspicion)" -> sixty
* "Pledge to save string instead (+1 reputation)" -> string

== sixty
@if first <= 2 -> stuck
'Sixty,' you say. The stenographer looks up.

'Eighty,' says Zhur. 'Without additional firewood.'

His deputy has taken hold of the back of his tunic and is pulling gently downwards. Zhur's neck is the colour of the tablecloth. He may have one more in him. Nobody has yet said eighty what, and nobody will, all evening.
* "Concede, with emotion (+2 reputation)" -> concede
* "'A hundred' (3 in 6: +5 reputation; else +1 suspicion, a district remembers)" -> hundred

== hundred
@if second <= 3 -> yours
'A hundred and fifty!' Zhur shouts, and hears it.

The hall rises. You are carried round it as the comrade who inspired him, and given a tin of crab. Nothing whatever is required of you.

Leaving at midnight, you see a light in the Third Department. Zhur has sent down for the house registers and is going through Furnace Street with a ruler, taking the even numbers.
@effect reputation 5
@end "Outbid"

== yours
'I know when I am beaten,' says Zhur, and kisses you on both cheeks. Stroyev asks quietly where you have been keeping a hundred, and why he was not told.

The woman who fills the water jug lives in the Claypits. By Sunday the figure has been divided by the number of streets, and the shop has sold out of the kind of rusk that keeps.
@effect suspicion 1
@effect memory 1
@end "A round number"

== stuck
'Sixty,' you say, and turn to Zhur. He is sitting down. He has taken out an apple.

The applause goes on for four minutes. Next morning a man from personnel calls with a small query. If you know of twenty more enemies than the region does, since when have you known, and why are they being left until winter?
@effect suspicion 1
@end "Sold"

== concede
You say that you can only learn from the Third Department. The minutes have you down as ardent, and Zhur as responsible.

In the cloakroom he cannot find the sleeve of his coat. You hold it for him. 'There's always the old people's home,' he says.
@effect reputation 2
@end "Runner-up"

== string
You undertake to untie all parcels instead of cutting them, a saving of ninety metres a year. Zhur is left with his fifty, and you are commended for thrift.

The movement spreads to the prison hatch, where the wives have always tied very good knots. The queue now takes until dark, and those at the back are asked to bring the same pie tomorrow.
@effect reputation 1
@end "An initiative from below"
