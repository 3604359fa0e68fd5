@title "A Letter from Home"

== start
My dear child,

The goat is better. A man came from your work to ask what your father did before the Revolution. I said I would have to look it out. He is coming again on the 9th, so tell me what you would like. There is still the photograph of the shop.

Also a woman has written from your town, who says you have her husband. I don't know how she got the address.

Are you wearing the vest?
* "Send money for witnesses: Father was a shepherd (−3 reputation, −2 suspicion)" -> shepherd
* "Renounce her in the newspaper (−1 reputation, lift a reprimand)" -> renounce
* "Answer only about the woman (−1 reputation, a district forgets)" -> woman
* "Write that you are wearing the vest" -> vest

== shepherd
My dear child,

The money came. Four neighbours now remember your father with the sheep, and old Mitrich remembers it so well that he cried. The man wrote it all down and had two helpings.

I have cut the shop off the photograph. It had to take his arm with it, as he was leaning on the door. He was so proud of that door. I went up on Sunday and told him he was a shepherd, and he will just have to get used to it.

Your Mother
@effect reputation -3
@effect suspicion -2
@end "The Shepherd"

== renounce
Respected Comrade Lieutenant,

The schoolmaster has read me your piece in the paper, where you have had no connection with me since 1929. It is very well put. I always said you had a gift. I have cut it out and it is behind the icon.

I understand that I am not to write. A person here has made too much bilberry jam and is sending it to your office, for anybody. The person says stand it in warm water if the lid sticks, and don't use a knife as you always do.

A Citizen
@effect reputation -1
@effect reprimand -1
@end "A Citizen"

== woman
My dear child,

She writes that he has been moved off the floor and has his spectacles back. She has told her whole street that you have a mother. I said that it must all be a muddle, as you were never a cruel child, apart from the business with the hen.

The man came, and I was deaf until his train.

Eleven more letters today, all from your town. I had no idea you knew so many people. I am putting them in the shop's old till until you have time.

Your Mother
@effect reputation -1
@effect memory -1
@end "Eleven More"

== vest
My dear child,

I am glad about the vest. You don't mention the other things, so I expect that page fell out when they opened it.

The man did not come on the 9th. A different man came, to ask about the first man, and what he had asked, and whether he had seemed sincere. Your father did not come up.

You never say what it is that you do all day. I tell people it is something with paper, and indoors.

Your Mother
@end "Indoors"
