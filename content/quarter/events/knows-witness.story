@title "The Second Signature"
@about jailed
@given any_framed

== start
Panina has brought her bucket into the office. She was fetched out of bed to witness the arrest record of {name}, and she signed where the sergeant put his finger.

Since then the street has not let her use the pump. She goes to the river, eight hundred metres each way. On Sunday she fell with both buckets.

'Take me off the paper,' she says. 'Give me a note that I'm off it.'

The record is void without two witnesses.
@when any_framed: You have the ink and the razor in your drawer.
* "Strike her out and give her the note (−2 reputation, a district forgets)" -> strike
* "Post a militiaman at the pump (+2 reputation, a district remembers)" -> pump
* "Let her earn a water delivery (2 result cards, +1 suspicion)" -> earn
* "Write in a yardman who has left town (+1 suspicion, a district forgets)" -> yardman if any_framed

== strike
You rule a line through her name. The procurator's office returns the record as defective, and you are made to stand while this is read out. The sergeant signs a new one with the driver.

Panina cannot read the note. She has it read aloud at the pump, twice. They let her fill one bucket, after everybody else. A woman asks her when {surname} will be home, now that the paper is no good.
@effect reputation -2
@effect memory -1
@end "One Bucket"

== pump
You report that a witness is being persecuted. The report is praised. From Monday a militiaman stands at the pump with a notebook, and Panina draws her water in front of him.

Nobody else comes. The street goes to the river, the children with cans. The pump is used so little that on Thursday it freezes. She carries hot ashes out to it in a basin.
@effect reputation 2
@effect memory 1
@end "The Pump"

== earn
The office keeps six regular witnesses. They get three roubles a night, and the water cart calls. You put her down as a seventh without sending her name to Personnel, who notice it on the pay sheet.

She goes out four nights that week. She remembers what is on people's shelves and tells you in the morning. By the fourth night she has a pencil of her own, tied to a buttonhole.
@effect result_card 2
@effect suspicion 1
@end "Three Roubles"

== yardman
You scrape her off and write in a yardman who left for Kotlas in the autumn. The paper is thinner there now. The registry clerk feels the place with her thumb.

You let the street hear of it. Panina says that she only held the lamp, and they allow her back. The yardman's mother still lives at the corner. On Friday you see her going down to the river with a kettle.
@effect suspicion 1
@effect memory -1
@end "The Yardman"
