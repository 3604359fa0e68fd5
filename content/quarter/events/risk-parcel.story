@title "Where Parcels Go"
@roll luck

== start
A girl of about eight is at the gate with something sewn into a pillowcase. The hatch has told her 'Not listed', so she would like to know where one leaves parcels for people who are not listed.

You know the surname. He is in the cellar, allowed nothing until he signs. Captain Zhur has been at him for nineteen days.

'It's onions and socks,' she says. 'I did the heels.'
* "Smuggle it down (4 in 6: a district forgets; else the same, with +2 suspicion)" -> smuggle
* "Give it to Zhur to use (+5 reputation, a district remembers)" -> zhur
* "Ask who is at home (+1 reputation, a merit)" -> home
* "Tell her to try on Thursday" -> thursday

== smuggle
@if luck <= 2 -> seen
It goes down under your greatcoat. He cannot hold a pencil at present, so for a receipt he pulls a button off his shirt.

She examines it under the gate lamp, both sides, and says that it is one of hers. By morning the whole queue knows that a man can be not listed and still have buttons. Several women who had given up come back.
@effect memory -1
@end "Receipt"

== seen
He gets the socks on, and you bring her word that they fit. She tells her whole street.

Next day Zhur leans across the table to begin the twentieth day, and smells onion. He sends for the cellar book to see who has been down. Then he comes and stands in your doorway for a while, saying nothing, breathing in through his nose.
@effect memory -1
@effect suspicion 2
@end "Onion"

== zhur
Zhur unpicks the pillowcase and lays one sock on the table. He remarks that the child is just outside, and that it seems a shame to keep her in the cold when there is so much room indoors.

It takes four minutes. He is generous about your part in it. When you go home she is still at the gate, because she was told to bring the pillowcase back.
@effect reputation 5
@effect memory 1
@end "Four Minutes"

== home
Nobody is, since the Sunday before last. She has been lighting the lamp at the usual times so that the neighbours will think so. She is proud of this, and you are the first person she has been able to tell.

The van from Children's Home No. 2 comes within the hour, and you are thanked in writing. She will be fed. She asks you to tell him her new address, and her new name when she has it.
@effect reputation 1
@effect merit 1
@end "Provided For"

== thursday
She thanks you, and takes out a piece of paper. It says Procurator, Window 2, Monday, Other Gate, Window 2, Monday. She adds Thursday, against the wall, and asks whether that is how it is spelt.
@end "Thursday"
