@title "Bread for Two"
@after chain-stove-1
@given stove_papers
@given stove_news

== start
Fyokla Yershova, the stove-woman, has lit your stove and does not go.

She has a granddaughter, Manka, who walked out of a special settlement in September. It was three hundred kilometres. The girl has slept behind the oven since then and goes out after dark. She turned sixteen on Sunday, and must have a passport. For that she needs a certificate that she was born here.

'You've the blanks in the second drawer,' Fyokla says. 'Under the gloves.'
@if stove_papers -> papers
@if stove_news -> news
-> wood

== papers
She takes a sheet from her apron and reads it aloud, following with her finger. It is one of your drafts. She had three winters at a parish school. When she came here they wanted a woman who could not read.

'I've forty-one of these,' she says. 'They're not at my house. I never did such a thing to anybody before.'

Her hand shakes so that the paper rattles. She puts the other hand on it.
* "Write the certificate, and trust her for the drafts (suspicion's floor rises by 1)" -> bound
* "Buy the drafts with the girl's fare south (−4 reputation)" -> fare
* "Have the girl fetched, and face the drafts (+2 suspicion, +2 reputation)" -> face

== bound
You write it out and stamp it. The blank is numbered, and its stub will be in the book for as long as the book is kept.

Next morning there are forty sheets in your grate. She lets you count them before she puts the match to them. She is keeping one, she says, until the girl is married. Then she asks whether you want the damper in or out.
@effect floor 1
@mark granddaughter_registered
@end "Forty Sheets"

== fare
You will not put your name to anything. You draw a month's pay in advance and sell your second boots to the supply officer, and both are talked about. It comes to a ticket to Kherson and something for a conductor. They are said to take people on there without papers.

Fyokla counts it, and brings the drafts in a flour bag. The girl goes on the night train. Fyokla is on shift and hears it from the boiler room.
@effect reputation -4
@mark granddaughter_gone
@end "The Night Train"

== face
They find the girl behind the oven in a few minutes. She is sent back under escort, with three years for leaving. You are credited with a runaway.

The drafts reach Personnel by post, in four envelopes. You spend an evening explaining them. Nobody thinks of the stove-woman, who cannot read, and you would have to say who gave them to her. She is not dismissed. No one else will do nineteen stoves for the money.
@effect suspicion 2
@effect reputation 2
@mark granddaughter_taken
@end "Four Envelopes"

== news
Korzh has worked out who was carrying his business to you. Yesterday he followed her home. He stood in the lane and looked at the snow by the privy, where there are two sizes of footprint.

'He's coming on Saturday,' she says. 'He says he'll leave her be if I sign that you set me on him. I only did it for your two logs.'

She has not signed yet. She has the paper with her.
* "Write the certificate, and let her sign (+2 suspicion, −1 reputation)" -> signed
* "Get the girl on to a goods train tonight (−2 reputation, +1 suspicion)" -> goods
* "Fetch the girl yourself before Saturday (+2 reputation, a district remembers)" -> before

== signed
You date the certificate from the autumn. She puts her cross on Korzh's paper, and he takes it upstairs. You are asked since when officers have run agents against each other, and with whose firewood.

Korzh calls on Saturday anyway. The girl is sitting at the table in daylight, with the certificate in front of her. He reads your signature, and copies the number of the blank on to his cigarette packet.
@effect suspicion 2
@effect reputation -1
@mark granddaughter_registered
@end "In Daylight"

== goods
A brakesman takes sixty roubles. The station office notes that you were on the platform without a reason. The girl goes south in a load of pit props, in her grandmother's felt boots, with a loaf and four onions. It is twenty-eight below.

Korzh finds a swept floor and one bowl. Fyokla tells him that she does not understand his paper. She comes to work on Monday with her feet wrapped in sacking.
@effect reputation -2
@effect suspicion 1
@mark granddaughter_gone
@end "Pit Props"

== before
You go that night with one soldier. Fyokla opens the door at once, because she thinks that you have brought the certificate. The girl is small for sixteen. She has been splitting kindling, and stacks it before she comes.

Korzh has nothing left to bargain with. You leave the grandmother out of the report. The neighbours watch from their porches. At six Fyokla is at the office as usual, and does the nineteen stoves.
@effect reputation 2
@effect memory 1
@mark granddaughter_taken
@end "Kindling"

== wood
Before you can answer she lays a sheet on the desk. It has been crumpled and ironed. It comes from Personnel's basket and has your name at the top.

'I can read,' she says. 'They don't know. That's for the birch, and it's yours whichever you say. The third line is the one to see to.'

She also knows on which day the blanks are counted, and that the man who counts them skips.
* "Write the certificate on the day she names (+1 suspicion, an upgrade, a district forgets)" -> named
* "Refuse, give the girl her fare, and see to the third line (−1 reputation, −2 suspicion)" -> third
* "Report the girl (+4 reputation, −1 suspicion, a district remembers)" -> report

== named
You take the blank from the middle of the book, as she tells you to. She shows you how the registry folds them, and which clerk never looks at a stamp. She has been watching them for years, and you learn a good deal.

The girl gets her passport and a place at the bakery. The women there know whose signature it was, and one of them talks.
@effect suspicion 1
@effect upgrade 1
@effect memory -1
@mark granddaughter_registered
@end "From the Middle of the Book"

== third
The third line concerns your use of official blanks. You have your drawer audited at your own request, and it is correct. Personnel closes the query.

You borrow the fare to Kherson and give it to Fyokla in an envelope. She says that it is very good of you. The girl has never been on a train that had windows. After she has gone Fyokla goes on buying the same amount of bread, and dries half.
@effect reputation -1
@effect suspicion -2
@mark granddaughter_gone
@end "The Third Line"

== report
You write that you bought the wood in order to gain the household's confidence. Personnel had wondered about the wood. The girl is sent back with three years added, and your method is described in a circular.

Fyokla is kept on, as the source. She is paid fifteen roubles for it and has to put her cross in the book. She drags what is left of the birch to the office on a sledge and stacks it outside your door.
@effect reputation 4
@effect suspicion -1
@effect memory 1
@mark granddaughter_taken
@end "The Source"
