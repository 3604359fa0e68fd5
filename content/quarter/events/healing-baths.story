@title "The Top Shelf"
@roll luck

== start
Major Stroyev has had the baths cleared for an hour. Without the tunic he is a small pink man in a felt hat.

'Higher up,' he says. 'There are no ranks here. Not as high as me.'

Water hits the stones.

'I like steam. Nobody can take notes. Now, you have been going about with a face. If there is something you want, ask while I can't see you.'
* "Ask about your file, and pay for the beer (−2 reputation, lift a reprimand)" -> file
* "Ask him to let the town back in (−1 reputation, a district forgets)" -> town
* "Outsit him (4 in 6: −2 suspicion; else −2 reputation)" -> outsit
* "Ask for the soap" -> soap

== file
'That? Did I sign that?'

'You sign them all, Comrade Major.'

'Then I can have been mistaken. I am allowed three a year. Do my back.'

You take the birch. There is a sabre cut under one shoulder blade, and you ask whether it was the Whites.

'It was a very confused period. Harder. Consider it withdrawn. I shall have to give it to somebody else, you understand, they are numbered. Who don't we like in the garage?'
@effect reputation -2
@effect reprimand -1
@end "They Are Numbered"

== town
'Are they out there? In this?'

'About forty, Comrade Major. With basins.'

'You are an odd sort of person to have on the staff. Well, go and tell them.'

They come in sideways and sit as far off as the walls allow. But the steam is thick, and one pink man is much like another. Presently a carter asks the Major to shift his backside, and he shifts it.

'Nice people,' he says, dressing. 'I had that one's brother.'
@effect reputation -1
@effect memory -1
@end "Forty Basins"

== outsit
'Nothing? Then we'll have another ladle.'

You have five more.
@if luck <= 2 -> floor
'I keep a case packed,' he says at last, out of the cloud. 'Under the bed. My wife thinks it is for fishing. Do you keep one?'

'No, Comrade Major.'

'Two pairs of drawers and an onion. Never sugar, they take it off you.' The bench creaks. 'Somebody has written to me about you. I believe I shall find that I brought it in here, and the ink has run.'
@effect suspicion -2
@end "For Fishing"

== floor
'The thing about you,' the Major is saying, 'and I tell you this once, as a friend, because your life may depend on it, is...'

You come round in the yard, in a snowdrift, wearing the felt hat. Forty people are waiting there with basins. The Major's driver is rubbing your ears.

'What did he say?' you ask.

'He said to bring back the hat.'
@effect reputation -2
@end "The Hat"

== soap
'Is that all?'

'That is all, Comrade Major.'

'Six years I have been bringing people here. They ask for flats, they ask for Moscow. One asked me whether it was all really necessary. I was fond of him.'

He passes it down. You wash, and listen to the stones ticking.

'I shall want it back,' he says.
@end "The Soap"
