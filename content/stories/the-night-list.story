# The queue at Shop No. 6, on the night of Friday 12 February 1937. Reading on spoils it.
@title "The Night List"
@author "the minterm project"
@blurb "A man has frozen to death sixty metres from a queue for felt boots. He has a number on his hand, and nobody stood next to him."

@clue "palm" "The number" "81, on the dead man's right palm, in copying pencil. Two rings and a plain stroke, blurred. The point has not marked the skin."
@clue "report" "Ryumin's last report" "He was watching the queue for us and had promised every name. In November he gave us Busygin's brother. The writing is a schoolgirl's."
@clue "rules" "The queue's rules" "The roll is called at midnight, two and four. Each time the old number is rubbed off and the new one written, wet, on the left palm."
@clue "seat" "The bare patch" "Snow fell from 2.40 to 3.30. None lies where Ryumin lay, or where somebody sat at his right side. A full can of tea stood by, marked R."
@clue "arm" "The doctor's note" "Hip and left arm broken. He lived over an hour. The right hand was sound, bare and kept warm. The whistle on his chest had not been in his mouth."
@clue "house" "4 Pulp Lane" "Ryumin had no voice, and ran the house by whistle. Two tea cans belong on the shelf. The daughter took dictation. Next door is under our seal."
@clue "roll" "Thursday's roll" "No. 18 was Pavla Ryumina, the wife, from midnight; Avgusta, the daughter, from two; and Busygin, the neighbour, from four."

@board_link "palm" "report" = "found_out" "Ryumin joined the queue as No. 81 and was recognised. Chepurin, who keeps the list, had him put down the steps and took him out of the book."
@board_link "report" "rules" = "body" "The queue has a head, rules and meetings by night. Ryumin was about to name its members, and Chepurin had most to lose."
@board_link "palm" "rules" = "print" "It is on the wrong hand, and no pencil put it there. It came off somebody's wet left palm, as it would on a blotter."
@board_link "roll" "house" = "wife" "The wife was No. 18, took him tea in the night, and had been whistled for since 1916."
@board_link "roll" "report" = "brother" "Busygin was No. 18, and owed Ryumin for a brother. He had two dark hours before the day shift."
@board_link "roll" "seat" = "two" "Whoever sat there sat through the snow, and wore the number given out at two. That was Avgusta."
@board_link "palm" "seat" = "company" "Somebody from the queue sat beside him on the ice and held his hand. He did not die alone."
@board_link "arm" "seat" = "held" "He had one hand that could lift the whistle, and had bared it. Somebody sat on that side and held it for over an hour."
@board_link "arm" "house" = "silent" "He whistled for tea and for his boots, and there was a signal for danger. He had one good hand and an hour, and did not give it."
@board_link "arm" "palm" = "warm" "A bare hand does not stay warm by itself in that frost. It had been in another, and the other had a number."
@board_link "report" "house" = "scribe" "The reports came out of Avgusta's exercise book. He whispered and she wrote, so she knew what was promised for Saturday."

== start
Major Stroyev has a cold. He pushes the photograph across with the end of a ruler.

'Ryumin, Fortunat. Fifty-six, clerk at the timber yard. They found him at seven this morning, under the steps on Boom Bank. Sixty metres off there were a hundred people queueing for felt boots, all night, and not one heard a thing.'

The photograph is of a right hand, open. On the palm, in copying pencil, is the number 81: two rings and a plain stroke, somewhat blurred. The lens was a good one. You can see every crease, and that the point has nowhere scratched the skin.
@clue_add "palm"
* "Ask why it has come to us" -> brief

== brief
'Because he was ours. Thirty roubles a month.'

The last report is on squared paper, in the round writing of a girl who was good at school.

'The queue at Shop No. 6 has a chief and a secret list. I observe it nightly. Will supply all names by Saturday. I remind you that I was correct in November about my neighbour Busygin's brother, and have not had the room.'

'So he gets in among them, they give him a number, they find out what he is,' says Stroyev. 'A chief, a list, meetings by night. I don't want to prompt you. Link what you find on your board, and when you have a version, tell the sergeant. He'll be in the car.'
@clue_add "report"
* "Drive to Sawmill Road" -> arrive

== arrive
It is eleven at night, with thirty-three degrees of frost and no moon. The queue lies along the fence of the timber yard. You put a question to it in three places, and it looks at your boots, which are leather.

'They won't talk to anyone who isn't standing,' says an old man with an oilcloth book. This is Chepurin. He was a cashier for thirty years. 'A place has fallen vacant. Hand, please. No, the other.'
@set place = 52

He licks the pencil, licks it again, and writes {place}.

'In January they had 18 pairs. Tomorrow it's forty. Forty people go in at eight and the door is bolted behind them. You may just do it.'
* "Take your place" -> queue

# The roll is called as the clues come in. The first forty get into the shop, where the sergeant cannot hear.

== queue
@if calls = 0 and clues >= 4 -> midnight
@if calls = 1 and clues >= 5 -> two
@if calls = 2 and clues >= 6 -> four
@when calls = 0: People stand close, facing one way, like horses. A notice is nailed to the fence. Near the front are the dead man's wife, daughter and neighbour, who put their names down together on Monday.
@else when calls = 1: The pulp mill lets off steam, which comes down again as a fine grit. Somebody is eating an onion inside a shawl.
@else when calls = 2: Nobody stamps any more. The sergeant runs the engine for five minutes in every twenty, and the queue listens to it.
@else: Smoke has begun to rise from the chimneys of Pulp Lane. There will be no more calls.

@when place > 40: You are number {place}, and there are forty pairs.
@else: You are number {place}. The people behind have become rather cold with you.
@examine "The notice on the fence" -> rules
* "Walk up to the front" -> front
* "See about your place" -> bargain if calls
@map_move "Boom Bank" -> bank
@map_move "Pulp Lane" -> lane if not has "house"
@map_move "The hospital" -> hospital if not has "arm"
* "Go over to the car" -> car

== rules
It is written on the lid of a box, with one word underlined.

First. Roll at midnight, two and four.\
Second. Who does not answer is struck off, and those behind move up.\
Third. At each roll the old number is rubbed off with snow and the new one put on.\
Fourth. *Left* palm. No exceptions. Let it dry.\
Fifth. Leave to go beyond Boom Bank costs four places.\
Sixth. Illness and bereavement are not grounds.
@clue_add "rules"
* "Step back into line" -> queue

== midnight
@set calls = 1
@set place -= 5
Midnight. Chepurin comes down the fence with a lantern, reading names in a low voice. Five ahead of you do not answer. He scours your palm with snow and writes {place}, and you take out your notebook too soon.

Afterwards you find a violet mark on the cover. It takes you a moment to recognise it.
* "Put your hand away" -> queue

== two
@set calls = 2
@set place -= 6
Two o'clock. Six more have gone from in front of you. At each silence Chepurin counts three, and a sort of sigh goes down the fence as everybody takes a step.

You are {place}. You notice that you are pleased.
* "Take a step" -> queue

== four
@set calls = 3
@set place -= 6
Four o'clock, the call that does the most good. Six are struck off. One of them is present, asleep against the fence, and her neighbours keep very quiet until he has counted three.

He writes {place}.
* "Take a step" -> queue

== bargain
@when not sold: A carter, five places ahead, has been looking at your gloves.
@else: The carter has your gloves on, and holds them a little away from his body.

@when not told: Three sisters from the sawmill, also ahead of you, are taking turns to go home to a baby. One answers for all three, in different voices.
@else: Where the sisters stood the queue has closed up.

@when not let_in: Two old women who were struck off are going along the fence, asking to be let in anywhere.
@else: The two old women have not turned round since you let them in.

You are number {place}.
* "Give the carter your gloves (five places up)" -> gloves if not sold
* "Tell Chepurin about the sisters (three up)" -> sisters if not told
* "Let the old women in (two down)" -> old_women if not let_in
* "Stay as you are" -> queue

== gloves
@set sold = 1
@set place -= 5
He tries both, and examines the lining. Chepurin enters it as an exchange between relatives, and makes you {place}.
* "Put your hands up your sleeves" -> queue

== sisters
@set told = 1
@set place -= 3
It takes one sentence. Chepurin says that he had been managing not to know, and rules three lines. They had stood since Monday. You are {place}.
* "Move up" -> queue

== old_women
@set let_in = 1
@set place += 2
A noise begins behind you, and stops when somebody mentions your boots. The old women do not thank you, in case it should draw attention. You are {place}.
* "Make room" -> queue

# The front of the queue.

== front
@when not seen_front: The first places have the wall of the shop, which is out of the wind. Pavla Ryumina, the widow, has brought a stool. Avgusta, the daughter, stands behind it, a tall woman of thirty in a man's coat. Then comes Busygin, a fitter at the pulp mill, who has left a gap.
@else: The widow, the daughter, the gap, Busygin. Chepurin is sharpening his pencil over a paper, to save the dust.
@set seen_front = 1
* "Question the widow" -> widow
* "Question the daughter" -> daughter
* "Question Busygin" -> busygin
* "Question Chepurin" -> chepurin
* "Go back to your place" -> queue

== widow
@when not caught_widow: She is small and stout, and has not been crying. She keeps her head a little on one side, towards the river.
@else: The stool is mended. She does not look at her daughter.
@interrogate "Pavla Ryumina"
@rebuff "I haven't my glasses. He always told me what things said."
@says "It was gas, in 1916. He could whisper, if you put your ear right down."
@says "If he'd blown that whistle I'd have heard. I've heard it from the baths."
@lie "I didn't know where he went at night. None of us ever went near those steps." "seat", "house" -> widow_caught
* "Leave her" -> front

== widow_caught
@when not caught_widow: 'He had to have his tea. He stood at the top, behind the stack, where he could hear the names. I went after the midnight call. He said it was stewed.'
@when not caught_widow and has "seat": You say that the can was found full.
@else when not caught_widow: You ask whether he finished it, since a can is missing from the shelf.
@when not caught_widow: 'He drank *mine*,' she says.
@when not caught_widow: Then she bends, and is a long time doing something to the leg of the stool.
@else: 'I took him tea at midnight. I don't know what else I said. I'm not myself.'
@set caught_widow = 1
* "Go on" -> widow

== daughter
@when not caught_daughter: She stoops to you with her ear turned, then remembers, and straightens up.
@else: She waits, with her hands in the sleeves of the coat.
@interrogate "Avgusta Ryumina"
@rebuff "Yes, I see. Was there something you wanted me to say?"
@says "I did his talking, at the yard and in shops. I left school for it."
@lie "I know nothing about any reports. Father's papers were his own affair." "report", "house" -> daughter_caught
@says "We put down for three pairs, all in his size. He felt the cold."
* "Leave her" -> front

== daughter_caught
@when not caught_daughter: 'It's my writing. He thought that his own might be recognised.'
@when not caught_daughter: You ask how many there have been.
@when not caught_daughter: 'Sixty-four. On Sundays, after dinner.' She answers promptly and without expression, as she must have done in the shops. 'I put in the commas.'
@when not caught_daughter: You ask what she thought about Busygin's brother. She inclines her head a little to the left, where there is nobody, and after a moment says that she doesn't know.
@else: 'Sixty-four,' she says. 'Sixty-five would have been the queue.'
@set caught_daughter = 1
* "Go on" -> daughter

== busygin
@when not caught_busygin: He smells of sulphur and of drink. He has his cap off before you have spoken.
@else: He has put his cap on again, and does not touch it.
@interrogate "Yevgraf Busygin"
@rebuff "That's not mine. I never saw it. You ask anybody, I'm on the Board of Honour."
@says "Eleven years through two plank walls. I've got up in the night for that whistle myself."
@lie "I'd nothing against him. Our family's never had trouble of any kind." "report", "house" -> busygin_caught
@says "I answered all three calls. So did the women."
* "Leave him" -> front

== busygin_caught
@when not caught_busygin: 'Yelisei said the new boiler was rubbish. In bed, to his wife. It *is* rubbish.'
@when not caught_busygin: He looks at the two women's backs and lowers his voice.
@when not caught_busygin: 'All right. I went over there after the four o'clock. I'd a spanner with me, I've had it with me since November. And he was down at the bottom already, with snow on his eyes. It wasn't melting.'
@when not caught_busygin: You ask what he did.
@when not caught_busygin: 'I said good evening. I don't know why. I always had.'
@else: 'After four, and he was dead. You can have the spanner. It's the mill's.'
@set caught_busygin = 1
* "Go on" -> busygin

== chepurin
He buttons the book inside his coat before he turns round.
@interrogate "Chepurin"
@rebuff "That is not a matter for the queue."
@says "Ryumin was never on the list. I write every hand myself, and I never wrote his."
@lie "There is no organisation. People happen to be standing one behind another." "rules", "report" -> chepurin_caught
@says "Between calls they may walk about. I could not tell you who does."
* "Ask to see Thursday's roll" -> book if not has "roll"
* "Hear Thursday's roll again" -> roll if has "roll"
* "Leave him" -> front

== chepurin_caught
@when not caught_chepurin: 'In December there was no list. At eight they all went for the door, and a girl had her chest broken on the rail. So I bought a pencil.' He shows it to you. 'I know what it is called, when a hundred people do as one man says and he has not been appointed. I have left my canary with a neighbour.'
@else: 'I have admitted the pencil.'
@set caught_chepurin = 1
* "Go on" -> chepurin

== book
'No. There are addresses in it. Give me one number, and a reason to think that you need it, and I'll read you who had it on Thursday night. For more than that you must send your sergeant, and then I suppose it goes to the Major.'
@cipher "Which number?" answer "18", "eighteen", "No. 18", "number 18", "number eighteen" -> roll bypass "Have the sergeant take the book" -> seize
* "Ask about 81" -> eighty_one
* "Come back later" -> front

== eighty_one
'Everybody will ask that, so I don't count it. At midnight, a deaf woman from Slag Road. At two, a boy standing for his aunt. At four, a Tatar. It doesn't stay with a person, you understand. It passes down the queue.'

You show him the photograph. He holds it to the lantern.

'They are like my figures. But I press harder. And who told him to hold out *that* hand?'
* "Think" -> book

== seize
@set seized = 1
The sergeant has to undo the old man's coat himself. He copies the book in the car, addresses and all, for the Major.

Nobody who was 81 had ever heard of Ryumin. You turn back the pages, and find three who had, one after another against the same number.
* "Read the entry" -> roll

== roll
@when not seized and version "print": By way of a reason, you breathe on your palm and press it on a clean page. He looks at the result for some time.
@when not seized: Chepurin finds the place without hurrying, and covers the rest of the page with his mitten.

Thursday night, No. 18.\
From midnight: Ryumina, Pavla.\
From two: Ryumina, Avgusta.\
From four: Busygin, Yevgraf.

It was a bad night at the front. Just one was struck off at each call.
@clue_add "roll"
* "Go back to your place" -> queue

# Away from the queue.

== bank
@when not seen_bank: Behind the last stack of boards, fourteen steps go down to the river. The mill's steam has glazed them. From the top you can hear Chepurin cough. There is one long scrape, made by a heel, and no sign that anybody helped it.
@else: From the steps the queue looks like part of the fence.
@set seen_bank = 1
@examine "The foot of the steps" -> seat
@map_move "The queue" -> queue

== seat
You go down backward. The militia have roped off a square, and left a note from the weather hut: snow on Thursday night from 2.40 to 3.30, none since.

It lies two fingers deep, except where he was. He has left his whole shape in black ice, on its back, with the left arm underneath. Close against his right side is a second bare patch, round, the size of a tray, with two heel marks in front of it. No snow has been crushed there. None fell there.

Within reach stands a tea can with an R scratched on the lid. It is full, and has split.
@clue_add "seat"
* "Climb up again" -> bank

== lane
@set place += 4
Chepurin grants you leave for Pulp Lane, and makes you {place}.

No. 4 has three doors on one passage. The first is Busygin's. The second was his brother's, and carries your own ministry's seal. The third is not locked.

The Ryumins have one bed, one armchair, and two pallets rolled up behind the stove. There is a card on the wall by the armchair.
* "Read the card" -> house

== house
The card is brown with age. It is headed 'Owing to my loss of voice', and has been added to in different inks.

One blast: wife.\
Two: Avgusta.\
One long: tea.\
Two long: boots.\
Three: stop that.\
Continuous: I am in danger.

On the shelf are two clean circles in the dust, and one tea can. Beside it lies a squared exercise book, with most of the pages cut out. The cover says 'A. Ryumina. Dictation.'
@clue_add "house"
@map_move "The queue" -> queue

== hospital
@set place += 4
Chepurin grants you leave for the hospital, and makes you {place}. It is ten minutes in the car. You had forgotten your feet, and on the Hill they begin to hurt.

Ryumin is in the basement, a neat, narrow man with a clipped moustache, who looks about to make a complaint. His things are on a chair, with the doctor's note on top.
* "Read the note" -> arm

== arm
'Hip and left arm broken, by a fall. No other injury. Died of cold, in not less than an hour, conscious for most of it. Ears, feet and left hand frostbitten in life. Right hand bare, sound, and *not* frostbitten.'

The right mitten has tooth marks at the tip, where he drew it off.

Under the mitten is a nickel whistle on a cord. It was found outside his coat, on the second button. At that temperature nickel takes the skin off the lips, and you go back and lift the sheet. His lips are whole.
@clue_add "arm"
@map_move "The queue" -> queue

# The accusation.

== car
The sergeant winds the window down a little. He has his pad on his knee. Whatever is said in front of him goes into it, and from there to the Major.

@when version "found_out" or version "body" or version "wife" or version "brother" or version "two": He will fetch anybody for whom you have a version. It is best done at eight, he says, when they are all facing the other way.
@else: He asks whether you have a version that points at anybody. You have not.
@accuse "Chepurin and his organisation" -> end_chepurin if version "found_out" or version "body"
@accuse "Pavla Ryumina, the widow" -> end_widow if version "wife"
@accuse "Busygin, the neighbour" -> end_busygin if version "brother"
@accuse "Avgusta Ryumina, the daughter" -> eight if version "two"
* "Report a fall on the ice" -> end_fall
* "Go back to your place" -> queue

== next_call
@set calls += 1
@set place -= 6
You wait for the next call. Six go from in front of you, which makes you {place}.
-> eight

== eight
@if calls < 3 -> next_call
You do not give him the name yet. At eight she will go into the shop with the first forty, and the door will be bolted.

@when version "held" or version "silent": You have one question for her, and would rather that it was not taken down.
@else when version "company" or version "warm": It is no crime to sit with a dying man. You wonder that she has not mentioned it.
@else when version "scribe": She would have had to write out the hundred names. The Major would call that a motive.

@when place <= 40: You are number {place}. You can go in as a customer, and the sergeant will stay in the car.
@else: You are number {place}. To get through that door you will have to show your card, and the sergeant will come too. Or you might still do something about your place.
* "Wait for eight, and go in with the forty" -> shop if place <= 40
* "Wait for eight, and show your card" -> end_card if place > 40
* "Go back to your place" -> queue

== shop
The bolt goes home behind you. The shop smells of wet wool, and nobody speaks. Avgusta has taken a pair to the bench by the stove. You sit down on her left, and after a moment she turns up her palm on her knee, as for Chepurin.

'It came off on him,' she says. 'At four there was hardly anything for Chepurin to rub off, and I knew where it had gone. I could have gone back. I hadn't the heart to spit on him.'

She had gone with the second can, straight from the two o'clock call. He turned round to see why she was late, and stepped back.

'I went down and took his hand. I put it up my sleeve with mine, to keep it warm.'
* "Say that it was good of her to stay" -> end_stayed
* "Ask what he had wanted the hand for" -> hand if has "arm"

== hand
She looks at the stove.

'He'd got the mitten off. He had it nearly to his mouth. I only took it to help him up, and then I thought, in a minute. It was so quiet. It had never been quiet with him there.'

You ask whether he pulled.

'At first. Then he whispered. But you have to put your ear right down.'

You suggest that she was thinking of the hundred names, or of Busygin's brother. It would be understood. She considers it honestly.

'No,' she says. 'It came on to snow, and I watched that.'
* "Tell her to bring the boots with her" -> end_held
* "Ask whether they fit" -> end_stayed_knowing

== end_held
@when seized: Stroyev would have preferred the organisation. Since he has the copy of the book, he takes Chepurin out of it in any case, for keeping it.
@else: Stroyev reads it twice, looking for the organisation. A family matter is no use to him. He sends it over to the Procurator, and nobody asks for the oilcloth book.

Lyadov has trouble with the charge. She did not push him or strike him, and it is in evidence that she kept him warm. In court she is asked to show what she did, and takes the usher's hand. After half a minute he asks if that will be all.

She gets eight years.

* * *

The widow loses the room, which is too large for one. You see her in March at the prison gate, on her stool, with a parcel and a number. She does not know what to put in. She has never been told what Avgusta likes.

@when sold: Your own pair, as number {place}, turned out to be two lefts. You have not been able to replace the gloves.
@else when told: Your own pair, as number {place}, is very warm. The three sisters from the sawmill pass you sometimes, in galoshes.
@else: Your own pair, as number {place}, is entered in the file as an expense.
@end "The Right Hand"

== end_stayed_knowing
@set knowing = 1
-> end_stayed

== end_stayed
@when knowing: They are her father's size. She takes them back to the counter, and you hear her ask for a thirty-eight. She has to say it twice, the first time having been a whisper.
@else: She looks at you to see whether there is more. Then she says that anybody would have, and goes to change the boots for her own size. You are in the street before you wonder why, in more than an hour, she did not walk sixty metres.

You report that Ryumin fell, and that his daughter was with him at the end.

@when seized: Stroyev makes do with Chepurin, out of the sergeant's copy. He asks to see the daughter too.
@else: Stroyev lets the queue go, having nobody to give him the names. But he asks to see the daughter.

He is with her for twenty minutes. He has the sixty-four reports on the desk, and mentions that there is a law about leaving people in danger.

* * *

The sixty-fifth comes in on the first Monday of March. It is on squared paper, in the same writing, and the registry does not trouble to open a new file. It concerns the brother's wife, and Busygin, and a spanner.

They are shorter than they used to be, and there are no more requests for the room. The commas are as before.
@end "The Same Writing"

== end_card
The queue opens for your card without a sound. The sergeant follows you in and stands over the bench with his pad.

Avgusta looks at the pad. She has been on the other side of one since she was twelve, and she speaks at the proper speed, with pauses. Her father fell. She held his hand, so that he could not blow his whistle, until about half past three. The sergeant asks whether she knew that he was about to hand in the names of the queue. She says that she did. He asks whether it was for that reason.

'If you like,' she says.

@when has "arm": You had a different question, and there is now no place to put it.

* * *

With that sentence it is terrorism, on behalf of a group. She is shot on 4 March. Chepurin gets ten years as the group, and her mother goes to Settlers' Row.

The shop was closed for the search, and nobody was served. You were number {place}. It takes four days to wear off.
@end "Out of Turn"

== end_chepurin
Chepurin asks to be allowed to finish, and is taken at five past eight, when the fortieth has gone in. He hands the pencil to the next in line, who lets it fall in the snow.

It makes a handsome case. There is a leader, a constitution in six articles, and a membership that marks itself on the hand. The first twelve on the list are taken as the committee. The widow and daughter are among them, until somebody notices.

One point gives trouble: there is no Ryumin in the book. On the fifth night Chepurin agrees that he wrote the 81 himself. He asks only that the record should say the left hand. It is explained to him that there is a photograph.

He is shot in March. You get a month's pay.

* * *

The next delivery is of sixty pairs. There is no list, and nobody stands in the night; they wait in doorways all along Sawmill Road, and at eight they run. Two women and a boy are killed at the rail.

It comes to your desk, but there is nothing in it for the ministry. They had not arranged anything.
@end "Six Articles"

== end_widow
You tell her that the number on his hand was 18, backward, and that she was 18 at midnight. She asks who had it next. You tell her.

'It was me,' she says. 'I pushed him.'

She is hazy about the rest. Asked which side of him she sat, she says whichever is usual. She says that it was a fine night, and that she was back on her stool by one.

@when caught_widow: You remind her that he drank hers. She says that she brought two.

She gets ten years, and dies in April, at the transit prison.

* * *

Avgusta comes to Number Twenty on three occasions to make a statement. The duty officer tells her that relatives often feel so, and that the case is closed. On the third she has it in writing, and he puts it in your tray.

It is on squared paper. It says that it snowed.
@end "A Fine Night"

== end_busygin
The spanner is in his coat. He has carried it since November for just that purpose, as he says himself, and when the doctor objects that nobody was hit with anything, it is put down as an instrument of threat.

He holds out for two days that the man was dead when he came, with snow on his eyes. Then he is told that he will be remembered in Pulp Lane as the one who did it, and he grows thoughtful. At the trial he says that he did it for Yelisei, and stands up very straight. An attack on a source is terrorism. He is shot on 2 March.

* * *

Filing the exhibits, you come on the note from the weather hut. The snow stopped at half past three. Busygin was not 18 until four.

Ryumin's application for the brother's room has meanwhile been granted, and Busygin's is thrown in. The two women have the whole passage. The mother uses all three rooms. The daughter, you hear, still unrolls her pallet behind the stove.
@end "The Whole Passage"

== end_fall
You write that Ryumin slipped, and that the number is not accounted for. Stroyev says that he has sent a man to stand all night in an organisation, and the man has not noticed it.

@when seized: He has the sergeant's copy, however, and Chepurin is fetched on Sunday.
@else: The steps are sanded.

@when calls < 3: You did not stay for the boots. Your going moved up everybody behind number {place}, and was well received.
@else when place <= 40: You were number {place}, and have a pair of felt boots. The forty-first was a woman from the pulp mill, who watched you carry them to the car.
@else: You were number {place}, and got nothing.

Ryumin's things are returned to the widow against a receipt: one coat, two mittens, one whistle.

* * *

In March you have an errand in Pulp Lane. The widow has taken to the armchair, they tell you, with her legs. Avgusta is at the pump with two buckets, one of them full. She has put on a little colour, and is looking at the sky.

From No. 4 come two short blasts.

She lets the second bucket fill. She takes off her left mitten, looks at the hand, and puts the mitten on again. Then she goes in.
@end "Two Blasts"
