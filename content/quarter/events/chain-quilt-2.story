@title "The Corner of the Quilt"
@after chain-quilt-1
@given quilt_stored
@given quilt_kept

== start
Ustinya Bokova takes in washing in the street where {name} was arrested. She shuts your door behind her.

That night, while the van waited, the neighbours collected a hundred and twelve roubles. She sewed it into the corner of the quilt. She is used to making laundry lists, and she put in a slip of who had given what, so that {surname} would know. There are eleven names. Collecting for an arrested person counts as an organisation.

'I only thought of it afterwards,' she says.
@if quilt_stored -> stored
@if quilt_kept -> kept
-> sent

== stored
She is too late. The quilt was unpicked on Monday. The slip is in your tray, pinned to the form on which you signed that nothing was concealed. The money is not mentioned.

Personnel has added a note. Either you missed an organisation or you were leaving it to ripen. They would like to know which by tonight.

Bokova can see the slip from where she stands. She knows her own pencil.
* "'To ripen' (+4 reputation, a district remembers, suspicion's floor rises by 1)" -> ripen
* "Swear that it is a laundry list (+2 suspicion, a reprimand, a district forgets)" -> laundry
* "Let her take it on herself (−2 reputation, +1 suspicion)" -> herself

== ripen
All eleven are fetched in one night. The largest sum was twenty-five roubles, so that man is the leader. A schoolboy who gave forty kopecks is the youth section.

You are thanked. Personnel does not believe you, and moves your form from the store's file to your own, where it will stay. Bokova had a tub of other people's sheets in soak. It freezes solid, and the owners come and chip them out.
@effect reputation 4
@effect memory 1
@effect floor 1
@end "Forty Kopecks"

== laundry
You state that the figures are sums owed for washing. You are asked who runs up twenty-five roubles in washing. You say that it was curtains. You are reprimanded for the form, and the rest is written down without comment.

Bokova goes round the ten houses that evening and teaches each what it sent to the wash. They go over it at the pump. The man with the curtains has none, and the others find him a pair.
@effect suspicion 2
@effect reprimand 1
@effect memory -1
@end "Curtains"

== herself
She works it out before you do. The money was all hers, and she made up the names so that {surname} would think that the street cared. You take it down. It is a poor result for eleven names, and you are told so.

She asks to go home first, to give back the washing. You allow it. She returns at six in two skirts, with a loaf. She has brought no quilt.
@effect reputation -2
@effect suspicion 1
@end "Two Skirts"

== kept
She is looking at the back of your chair. The whole street has seen it there in the evenings. They have supposed that you found the slip and are taking your time. One man has sold his goat. One has been cut down in a shed, and lived.

'We can't wait any more,' she says. 'Take us or give it here. Else Yegor's going to your Personnel to own up, and he'll say where it's been.'

The quilt is on no inventory.
* "Give her the quilt, to carry out past the sentry (+2 suspicion, a district forgets)" -> carry
* "Burn the slip, and pay each of them back double (−4 reputation)" -> repay
* "Get to Personnel before Yegor (+1 suspicion, 2 result cards, a district remembers)" -> first

== carry
She feels the corner and rolls the quilt up tight. There is a burn in it from your stove, and ink along one edge. She looks at these and says that the ink will come out.

The sentry wants a pass for it, and you have to go down and sign one. He copies it into his book: one quilt, prisoner's, from Room 14. That night it is seven degrees at your desk.
@effect suspicion 2
@effect memory -1
@end "One Quilt, Prisoner's"

== repay
You cut the thread with a razor. The notes are mostly ones and threes, worn as soft as cloth. She reads you the slip before it goes into the stove. You borrow another hundred and twelve along the corridor, from people who will remember it.

She counts it into eleven heaps. Yegor takes his and stays at home. The man from the shed sends his back. He had meant it for {surname}, he says.
@effect reputation -4
@end "Eleven Heaps"

== first
You tell her to wait, and carry the quilt upstairs. You say that you have been keeping it under observation. Personnel notes the ink on it and the shape that it has taken from your chair. Still, there are eleven names, and you may keep what comes out of them.

When you get back she has not moved. She has noticed that the towel by your basin is dirty, and has folded it to take with her.
@effect suspicion 1
@effect result_card 2
@effect memory 1
@end "Under Observation"

== sent
You tell her that it went through the hatch, still tied, and is in no book. She sits down. The warder's wife had said so, but the street did not believe her.

They have talked over what to do if it was true. She has a bundle under her shawl. She also washes for the mine, and for your Personnel, and goes through the pockets.

'We don't like owing,' she says. 'And I'd like to hear that it got there.'

You do not know whether it got there.
* "Say that it did, and take the bundle (a keepsake, a district forgets)" -> bundle
* "Say that you do not know, and ask about the pockets (−2 suspicion, a tip on MinCity)" -> pockets
* "Send an official inquiry after it (+1 suspicion, a district forgets, 2 upgrades)" -> inquiry

== bundle
You say that {surname} has it. She asks whether there was any message, and you say that there was: thanks to everybody. She asks whether those were the words. You say that they were.

She leaves the bundle on the desk. By evening the message has been to all eleven houses. They have begun on a pair of mittens, with something in the cuff, and she will bring them to you when they are done.
@effect keepsake 1
@effect memory -1
@end "Thanks to Everybody"

== pockets
She nods. She had thought that you might say yes, and she would have liked it. The bundle stays under her shawl.

On Saturday your shirts come back with two scraps folded into a collar. One is from a jacket at the mine. The other is Personnel's list of what to ask you, gone soft at the creases. When they send for you, you have the answers. She charges the usual fifty kopecks a shirt.
@effect suspicion -2
@effect tip 1
@end "Fifty Kopecks a Shirt"

== inquiry
You ask in writing after a quilt that was never sent. To word it you have to learn how a prisoner's things are traced, and an old clerk in Transport shows you all his books. Personnel gets a copy.

The answer comes on a printed slip: bedding is held according to the norm. Bokova has you read it twice. She takes it away to show the street, in her mitten, so that it will stay dry.
@effect suspicion 1
@effect memory -1
@effect upgrade 2
@end "According to the Norm"
