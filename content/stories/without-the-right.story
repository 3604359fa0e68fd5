# An inquiry in Severorechensk, March 1937. Reading on spoils it.
@title "Without the Right"
@blurb "A man was shot in October, and his wife hears from him on the first and the fifteenth of every month."

@clue "hand" "Nine letters" "Violet pencil, on good paper with the top cut off. The writing leans backward, smeared by a left hand. Lodygin was right-handed."
@clue "coat" "The coat" "15 January: 'So you have sold my coat, and taken thirty for it.' She sold it on the 9th, for thirty. Every letter ends, 'Scratch Bosun for me.'"
@clue "dog" "Bosun's collar" "The dog died on 20 November. A man with putty on his sleeves dug the grave. She still fills the bowl. The letters still ask after him."
@clue "box" "Her side of it" "Her letters to prisoner 2716, slit open and kept under Kasatkina's counter. They tell him everything: the dog's death in November, the coat in January."
@clue "cell" "The cellmate" "Shelepov, a glazier, shared the cell for seven weeks and heard the whole marriage, night by night. He is left-handed."
@clue "paper" "The paper book" "Nelidov drew ten extra sheets, numbered at the top, one a night from 3 to 12 October, and a violet pencil. None came back."
@clue "file" "Lodygin's file" "Nothing for six weeks. Then ten names, one a night, 3 to 12 October, signed in a new, backward scrawl. No doctor signed for the body."

@board_link "hand" "cell" = "glazier" "Shelepov is left-handed, learnt the marriage by heart, and was let out two weeks before the first letter."
@board_link "coat" "box" = "window" "The wife hands in the news of the coat, and within the week it is answered. Only Kasatkina reads what is handed in."
@board_link "coat" "dog" = "wife" "The writer knows what the coat fetched and will not have the dog dead. Lodygina fills the bowl. She may fill the envelope."
@board_link "hand" "paper" = "colleague" "Ministry paper with the numbers cut off, and a ministry pencil. Nelidov drew both, and anybody can disguise a hand."
@board_link "coat" "file" = "alive" "Lodygin is alive. Nobody certified the body, and in January somebody knew her as only a husband could. There have been mix-ups before."
@board_link "dog" "box" = "behind" "Anybody living could have learnt that the dog was dead, and the writer has not. That points at Lodygin, who has had no news since October."
@board_link "hand" "file" = "slope" "Lodygin's signature begins to lean backward on 3 October. The letters lean the same way. The hand is Lodygin's own, shot or not."
@board_link "paper" "file" = "price" "Ten sheets and ten names, on the same ten nights. It reads like an account with a shop, and the customer was Lodygin."

== start
Major Stroyev shuts the door himself.

'Lodygin, Nikodim. River pilot. Ten years without the right of correspondence. You know what that is.'

You know. It was done on 14 October, downstairs. The wife was told the usual thing at the window.

'Well, he corresponds. On the first and the fifteenth, under her door. Nine so far. She has been reading them out in the queue, and now they all want to know why theirs don't write.'

He lays a bundle on your blotter. It is tied with a bootlace.
* "Ask what he wants done" -> orders

== orders
'I have read them. Violet pencil. He reminds her how they ran aground at Crow Spit. He asks after Bosun, that's the dog. Lately there is a woman in the camp kitchen. I want to know who is writing it. The wife is no trouble, she goes north with the other wives at the end of the month.'

He stops at the door.

'And don't bring me a feeling. Pin your clues on the board and link them, two at a time, until you have a version. No version, no accusation.'

It is 4 March. The gutter outside has dripped once or twice and thought better of it.
* "Take the bundle to your desk" -> desk

== desk
@when not at_desk: You share the room with Lieutenant Nelidov, who works nights and is often still there in the morning. The desks touch. He had the Lodygin case, as he has had some sixty others. He keeps a geranium, and once walked across town to repay you forty kopecks.
@when at_desk and not has "paper": Nelidov is turning the geranium so that it will grow straight.
@when at_desk and has "paper": There is cellar dust on your cuff. Nelidov has left his clothes brush on your side of the desks.
@set at_desk = 1
@examine "Untie the bootlace" -> letters
* "Talk to Nelidov" -> nelidov
@map_move "Settlers' Row" -> row
@map_move "Enquiry window" -> window
@map_move "Glazier's shed" -> shed
@map_move "The cellar" -> cellar
* "Take out an accusation form" -> form
* "Close the file with nobody" -> charge_nobody

== letters
Nine sheets of good paper, each with a strip cut off the top. The pencil is the violet kind that has to be licked. The writing leans backward, and the left hand that made it has dragged through every line. Lodygin's river logs, sent up for comparison, are upright and right-handed.

'Zhenya, I am in the north and have a bunk by the stove. Excuse the writing, it is the mittens. I have been thinking about the night we ran aground at Crow Spit and you said you had been meaning to sit down anyway. I never told anyone that I did it on purpose.'

That is the first.
@clue_add "hand"
* "Read the rest" -> letters_rest

== letters_rest
15 January: 'So you have sold my coat, and taken thirty for it. It was worth eighty. I suppose she had a child with her.'

Somebody has checked this and noted in the margin: sold 9 January, thirty roubles, buyer had a child with her.

1 February: 'A mild winter, on the whole.'

They grow shorter, and cooler. In February he finds fault with her cooking. On 1 March he mentions, twice, a woman in the camp kitchen. But all nine end alike: 'Scratch Bosun for me.'
@clue_add "coat"
-> desk

== nelidov
He caps his pen and gives you his whole attention. You have heard that he is good at this, from the other side.
@interrogate "Lieutenant Nelidov"
@says "I know what she had on at the wedding. They tell you everything, when they are not telling you the one thing."
@lie "It was a routine case. He was giving names by the end of the first week." "file" -> nelidov_file
@says "I have never made a prisoner a promise that I didn't keep."
@lie "I drew the usual forms for that case, and not a sheet over. It is all signed for." "paper" -> nelidov_paper
* "Let him get on" -> desk

== nelidov_file
@when not told_door: 'Six weeks,' he agrees. 'The door was not my idea, and it did no good. He asked what happened to the wives, and I told him. He thought for a day. Then he asked whether I was a person who could remember dates.'
@when not told_door: He picks a dead leaf off the geranium and, finding nowhere to put it, keeps it.
@when told_door: 'Six weeks. We have been over that.'
@set told_door = 1
* "Go on" -> nelidov

== nelidov_paper
@when not told_paper: 'Ten over, yes. Put that I spoiled them.'
@when not told_paper: You have never seen him make a blot. He looks at the calendar.
@when not told_paper: 'How long has the Major given you? Could you make it last until the sixteenth?'
@when told_paper: 'Spoiled,' he says. 'All ten.'
@set told_paper = 1
* "Go on" -> nelidov

== row
@when not at_row: Barrack 7, behind the third blanket. Yevgenia Lodygina mends sacks, and goes on with it. She is fifty. They were married for twenty-six years.
@when not at_row: 'You won't punish him? He knows he hasn't the right. He never could be told.'
@when not at_row: She has not seen who brings the letters. She lay awake for one, and then thought that it might stop if she looked.
@when not at_row: You ask how he seems.
@when not at_row: 'He's been short with me lately. It's his stomach.'
@when at_row and not has "file": She has finished another sack. She asks when she may have her letters back.
@when at_row and has "file": She asks whether you have seen his papers, and whether they say if he has felt boots. You say that they don't say.
@set at_row = 1
@examine "The collar on the nail" -> collar
@map_move "Your desk" -> desk
@map_move "Enquiry window" -> window
@map_move "Glazier's shed" -> shed

== collar
'Bosun's. The twentieth of November. He was only five, but he would wait at the landing stage, and it got cold.'

A man with putty on his sleeves came and dug the hole, and would not give his name. Under the nail stands a bowl of clean water. She says that one gets into the way of it.

'I did tell Nikodim. I wrote at once. But in every letter he goes on asking me to scratch him.' She bites the thread. 'So I say I have.'
@clue_add "dog"
-> row

== window
@when not at_window: You have only ever seen it from the street. From inside it is a cupboard with a stool, a shutter and Yevlampia Kasatkina, who says 'Ten years without the right of correspondence' as often as it is needed, and sucks lozenges.
@when not at_window: A notice faces the queue. Divorce from a convicted person costs three roubles, and the former wife is removed from all lists. It has had few takers.
@when at_window and not has "box": The shutter goes up and comes down. Kasatkina keeps one foot against something under the counter.
@when at_window and has "box": The shutter goes up. 'Ten years,' says Kasatkina, more quietly with you there.
@set at_window = 1
@examine "Under the counter" -> box
* "Question Kasatkina" -> kasatkina
@map_move "Your desk" -> desk
@map_move "Settlers' Row" -> row
@map_move "The cellar" -> cellar

== box
The women hand in letters anyway, and the instruction is to accept them and burn them. Here they are in a galosh box, slit open, each wife tied in a different wool.

Lodygina is blue. She writes every Sunday, to Prisoner 2716, the figures gone over twice.

22 November: 'Bosun is dead. He did not suffer, or not more than he had been.'

10 January: 'I have sold your coat. Do not ask what I got. Well, thirty.'

The folds have worn soft with reading.
@clue_add "box"
-> window

== kasatkina
She pulls down the shutter. On the other side nobody complains.
@interrogate "Yevlampia Kasatkina"
@says "I am given a list with ticks on it. I have never been told what the ticks mean."
@lie "I don't read what they hand in. I couldn't tell you one wife from another." "box" -> kasatkina_box
@says "Lieutenant Nelidov asks twice a month whether Lodygina has changed her address."
* "Let her open the shutter" -> window

== kasatkina_box
@when not told_box: 'Somebody should. They take such trouble. One does think what he might say back. One can't help it, walking home.'
@when not told_box: She moves the lozenge to the other cheek. You ask about the blue wool.
@when not told_box: 'I cried over that dog. I told the Lieutenant, the same day, and he said, oh, the devil, and sat down on my stool. I hadn't thought he cared for animals.'
@when told_box: 'I have said that I read them. Are you going to take the box?'
@set told_box = 1
* "Go on" -> kasatkina

== shed
@when not at_shed: Ilarion Shelepov was seven weeks in Lodygin's cell, in mistake for another Shelepov, and was let out on 18 October. Half the town has wanted glass since January. He talks without stopping work, the diamond in his left hand.
@when not at_shed: 'He told me his wife. Every night, in order, from the day they met. I could find my way round that woman's kitchen in the dark.'
@when not at_shed: A certificate from the literacy course hangs over the bench, beautifully glazed.
@when at_shed and not told_grave: Shelepov runs the diamond down a pane and waits for you to go before he snaps it.
@when at_shed and told_grave: Shelepov has set aside a small pane, about the size of a barrack window.
@set at_shed = 1
@clue_add "cell"
* "Question Shelepov" -> shelepov
@map_move "Your desk" -> desk
@map_move "Settlers' Row" -> row

== shelepov
He wipes his hands, and then his sleeves, which makes no difference to the putty.
@interrogate "Ilarion Shelepov"
@says "They came for him on the fourteenth, without his things. He left me his spoon."
@lie "I have never been near the wife. I signed a paper that I wouldn't." "dog" -> shelepov_dog
@says "He would say what she'd be doing. Now she's losing her thimble. Now she's being cheated over onions."
* "Leave him to his glass" -> shed

== shelepov_dog
@when not told_grave: 'I only wanted to see if she was like he said. She was trying to dig with a saucepan. She's just like.'
@when not told_grave: He lays down the diamond. You ask what he told her.
@when not told_grave: 'I couldn't tell her anything. What would I tell her? Those last ten nights he came back from upstairs with his lips all violet. I thought, that's his heart. And he'd lie there asking me what sort of winter I thought it would be.'
@when told_grave: 'I dug a hole for a dog. You have that already.'
@set told_grave = 1
* "Go on" -> shelepov

== cellar
@when not at_cellar: The stairs go down two flights. You take the first, to the registry. Sergeant Polozov keeps the closed files and the stationery, and wears felt boots on account of the floor, which is hosed from the next passage.
@when not at_cellar: Those who have had the ten years are taken out of the name index. He can find them only by number.
@when at_cellar and not has "file": Polozov is ruling lines in a book, for later.
@when at_cellar and has "file": Lodygin is back on his shelf. Polozov has had to start another bay.
@set at_cellar = 1
@examine "The paper book for October" -> paper
* "Ask for Lodygin's file" -> number if not has "file"
* "Read the file again" -> file if has "file"
@map_move "Your desk" -> desk
@map_move "Enquiry window" -> window

== paper
Every sheet in the building has a number printed at the top, and is signed for. You have the same paper in your own drawer.

On 3 October, besides his usual forms, Nelidov drew one extra sheet and a violet pencil. He drew one more each night until the 12th. The column for returns is empty.

'Ten sheets,' says Polozov. 'I have written to him twice.'
@clue_add "paper"
-> cellar

== number
'Prisoner's number? The wives always know it. They put it on their letters. Otherwise it's a general search, and I go through all October and report whatever I find out of order. I always find something.'
@cipher "The prisoner's number, four figures." answer "2716" -> file bypass "Order a general search" -> search
* "Come back later" -> cellar

== search
It takes him two days. He brings the file with a slip in it, looking pleased. Lodygin gave names, and one of them was never fetched: Kalugin, a deckhand, nineteen. Two pages had stuck together.

The slip has already gone upstairs, over your name.
@set searched = 1
* "Open the file" -> file

== file
For six weeks Lodygin talks about shoals and his wife, denies everything, and signs in an upright hand. On 1 October a note records that the prisoner has caught his right hand in a door. On the 2nd he is not questioned.

On the 3rd he names a man. He names one more each night until the 12th, ten in all, people he had worked with for years. Each name takes two lines, and each session lasts until morning. The signature is now a scrawl, falling over backward.

The last page says that the sentence was carried out. There is a space for the prison doctor to sign, and he has not.
@clue_add "file"
-> cellar

== form
The form has one line for the name. You may put down anybody for whom the board gives you a version. For a very unlikely name, the Major will want two that agree.

Across the desks, Nelidov takes care not to look.
@when (version "slope" or version "price" or version "behind") and not ((version "slope" and version "price") or (version "behind" and (version "slope" or version "price"))): A dead man is a very unlikely name, and so far you have only one version that points at him.
@accuse "Yevgenia Lodygina, the wife" -> charge_wife if version "wife"
@accuse "Shelepov, the cellmate" -> charge_glazier if version "glazier"
@accuse "Kasatkina, at the window" -> charge_window if version "window"
@accuse "Lieutenant Nelidov" -> charge_nelidov if version "colleague"
@accuse "Lodygin, who is alive" -> charge_alive if version "alive"
@accuse "Lodygin, who is dead" -> charge_dead if (version "slope" and version "price") or (version "behind" and (version "slope" or version "price"))
* "Close the file with nobody" -> charge_nobody
* "Put the form away" -> desk

# The last chances, and the endings.

== charge_wife
You write her name. It means that she sits up behind the blanket with a pencil in the wrong hand, and is glad in the morning when the post comes. You have not settled where a mender of sacks gets such paper.
* "Send for her" -> end_wife
* "Think again" -> desk

== charge_glazier
You write 'Shelepov', and add the initial, so that they fetch the right one this time. You have seen which hand he cuts with. You have not seen him write.
* "Send for him" -> end_glazier
* "Think again" -> desk

== charge_window
You write 'Kasatkina'. She had the coat from the wife's own letter. You do not know where she had Crow Spit from, but a search of her room may show.
* "Order the search" -> end_window
* "Think again" -> desk

== charge_nelidov
You write his name with your arm round the form, like a boy in school. He is an officer, and it will not be a matter of years. Without looking up, he pushes the blotter across to you.
* "Blot it, and hand it to him" -> end_nelidov
* "Think again" -> desk

== charge_alive
You write that Lodygin is living. The Major will have to wire the camps, and they will have to find somebody. Nelidov was on duty on 14 October, and is a metre away.
* "Take it straight to the Major" -> end_alive
* "Think again" -> desk

== charge_nobody
It takes one line to say that the author cannot be established. Whoever it is will be left to go on, and the fifteenth is not far off.
* "Write the line" -> end_nobody
* "Think again" -> desk

== charge_dead
@when not asked_how: You write 'Lodygin, Nikodim, deceased'. Under the name is a space for the manner of the offence, and the Major will want to know how a man shot in October could mention a coat sold in January.
@when asked_how: The name is still on the form, and so is the space under it. He was shot in October and the coat was sold in January.
@set asked_how = 1
* "Her letters were passed on to him" -> how_passed
* "He wrote them all first, and guessed" -> how_guessed
* "He left notes for another to write up" -> how_notes
* "Think again" -> desk

== how_passed
You get as far as 'passed on to', and have to put where. Besides, a man who had her letters would know about the dog.
* "Scrape it out" -> desk

== how_notes
Anybody writing them up this winter would have looked out of the window before he called it mild. You read the nine again. Nothing in them has been corrected by events.
* "Scrape it out" -> desk

== how_guessed
He had twenty-six years to go on. He knew that she would sell the coat, and when, and what she would let it go for.

That leaves the postman. Somebody has kept the letters since October and gone out with one every fortnight, and may have more. If the form goes in, he will have to give up whatever is left.
* "Turn the form towards Nelidov" -> tenth
* "Put it in your drawer, and think" -> desk

== tenth
Nelidov reads it to the end.

'A sheet for a name,' he says. 'Ten of each. It was his own offer. He wrote with the left, all night, and told me which to deliver when. I had said that the wives would go in the spring, which was the plan at the time. He worked out what she would do, and he was right about everything but the weather and the dog's dying.'
* "Take it in to the Major" -> tenth_sheet

== tenth_sheet
Stroyev is delighted. The culprit has been found and has already been shot. Nelidov gets a reprimand concerning stationery. It remains only to account for the paper, and the Major can count to ten. He stands there until Nelidov reaches under the geranium.

It is dated 15 March.
* "Read it" -> end_dead

== end_dead
'Zhenya, I have taken up with the woman in the kitchen and am happier than I was. I did not run aground on purpose. Go to the window and divorce me, it is three roubles. Do it this week, before the spring. Do not write again. Scratch Bosun for me.'

A divorced wife does not go north. He had taken nine letters to lead up to it, so that she would believe him. You number it and sew it into the file.

@when told_paper: 'I did ask for the sixteenth,' says Nelidov.
@when searched: Kalugin the deckhand is brought in on Friday, which completes the payment.
On the fifteenth she sits up all night. You go yourself and advise a divorce, and she says that she could not do that to him, when he has been so good about writing. She goes north at the end of the month, with the wives. She leaves the address with a neighbour.
@end "The Tenth Sheet"

== end_wife
She listens carefully. She asks whether, if she wrote them, it would mean that he had not broken any rule. You say that it would.

'Then I wrote them.'

It is read out to the queue. Lyadov, the procurator, sees no crime in it, and she is sent to the mental hospital at Kotlas, and so misses the transport. Another woman makes up the number.

On the fifteenth, when she has been gone a week, a letter is pushed under the door of Barrack 7. The neighbours, who have had enough trouble, smoke it. One of them mentions it to you in April. It was violet, like the others, and very good paper.

@when searched: By then Kalugin the deckhand, whom your search turned up, has had his ten years.
You write to Kotlas and get a courteous reply. The patient was difficult at first, and would whisper to other patients that she had only said it to cover her husband. But the doctors have been over it with her daily, and she now accepts that there was nobody. She has been given a pencil, and tries with her left hand to see how she did it. She wonders that she could have made up the part about Crow Spit, since she had always thought it was an accident.

They regard it as a cure.
@end "A Cure"

== end_glazier
Shelepov has his bundle ready. He has kept it ready since October. He asks what will happen to her if it wasn't him, and then he says that it was.

You give him paper for the confession. After an hour he has drawn his surname, left-handed, very well. It is all he can do. He got the certificate for glazing the schoolroom, and has been ashamed of it for six years.

By then the Major has telephoned the result to the region. You write the confession yourself, and he gets five years.

@when searched: He shares a cell with Kalugin, the deckhand from your search, and tells him about a woman he knows.
Lodygina is brought in and has it explained to her. She asks if that was the stranger who came in November and buried her dog. She asks whether he was told about Crow Spit in the cell, with others listening, and whether they laughed.

@when told_grave: The small pane is still on his bench when the shed is sealed.
On the fifteenth, with Shelepov behind two locked doors, another letter comes. She knows now what they are. She brings it to you unopened, holding it by a corner, and puts it in your stove herself.

Nelidov has got to his feet. He stays so for some time after she has gone, and then asks if you happened to see whether she had read any of it.

She goes north with the wives.
@end "The Glazier's Certificate"

== end_window
In Kasatkina's room they find four hundred letters from dead men. She has answered everything that was ever handed in. The husbands are all well, and have all been put on light work, and they all have the same round, right-handed writing and the same way of saying that one should wrap up the throat.

None has been sent. She had not thought of sending them. There are nineteen from Lodygin, and you read them twice, looking for Crow Spit. He is very sorry about the dog.

You point this out to Stroyev, who says that four hundred is four hundred.

She asks only one thing at her interrogation, which is what the ticks meant, on the list she was given each morning. She had supposed that they stood for a very distant camp. You tell her. She asks for her letters back, so that she can correct them.

@when searched: One of the last ticks is for Kalugin, the deckhand from your search.
She gets eight years, with the right of correspondence. She has nobody to write to.

A guard is put on Lodygina's barrack, and on the fifteenth nothing comes, which proves the case. The guard saw only Lieutenant Nelidov, who walked as far as the corner, stood a while, and went back. She goes north with the wives.

The new man at the window burns the letters daily, and the queue moves much faster.
@end "Light Work"

== end_nelidov
He reads it through and corrects the spelling of his patronymic.

'Yes, I wrote them,' he says. 'Out of the transcripts.' He asks if he may go home for an hour first, by way of Settlers' Row. Stroyev says that he may not. He takes off his own belt, knowing the procedure, and tells you that the geranium is watered on Mondays.

An officer who pities the wives is a serious matter. It is over by the twentieth, downstairs. His mother comes to the window and is told the usual thing.

@when searched: Kalugin, the deckhand from your search, goes down the same night.
You are not good with plants. In April you lift the pot to throw it out, and under it is a sheet in oilcloth, dated 15 March, in violet pencil. It tells Zhenya that he has another woman, and that she must divorce him at once, before the spring. On the wrapper, in Nelidov's neat writing, is a list of ten dates, nine of them ticked, and the words 'Received from the prisoner, 12 October. Promised.'

He had only carried them. If he had said so, they would have looked for the tenth.

@when told_door: He was a person who could remember dates.
You look her up. A divorce would have taken her off the list. She went north on the thirtieth, as a wife.

You are given his desk, which is nearer the stove.
@end "The Other Desk"

== end_alive
Stroyev goes grey. If a man has been signed for as shot and is writing letters, somebody is going to be asked. He wires every camp on the line.

Kilometre 340 has a Lodygin. He is Nikolai, from Penza, a beekeeper with eleven months left to serve, but the initial is the same. The discrepancy is removed on the ninth. This time a doctor signs.

@when searched: Kalugin, the deckhand from your search, is asked for a week where the pilot is hiding.
Meanwhile Lodygina has had her barrack searched, and been asked whether her husband has been seen. She understands from this that he is alive and near the railway. She had had her doubts, she tells you, at night. It is different when it comes from the ministry.

When a letter arrives on the fifteenth, about another woman and a divorce, she laughs. She says he wants her kept out of the north, and he can think again. She is first on the platform, with his summer cap and a jar of something for his stomach.

'You might have asked me,' Nelidov says that evening. 'I was there. The doctor had a cold and went home. I held the lamp.'

In April a letter comes to the window from Penza. A woman has not heard for some weeks, and wonders what she should do about the hives.
@end "The Same Initial"

== end_nobody
You write that the author cannot be established. Stroyev says that he will remember it, and makes a note so as to be sure.

On the fifteenth Nelidov comes in at dawn with clay on his boots, and sleeps at his desk with his mouth open. You have never seen him sleep.

On the sixteenth Lodygina is at the window with three roubles, the price of a divorce. She has had another letter, and does not read this one out. She signs where she is shown, takes back her father's name, and is removed from all lists. The transport has to have its number, so they put in a neighbour who had been left off because of her legs.

@when searched: Kalugin the deckhand, whom your search turned up, is the only arrest in the case.
No more letters come.

You see her in the street at the end of the month, carrying sacks. She has aged, and she stops you, seeing the cap, as she might anybody who had known him.

'Twenty-six years,' she says. 'A woman in a kitchen.' She has burnt his photograph. She hopes that he lives to be ninety, and that the creature fries everything.

@when has "dog": She has thrown out the bowl.
@when version "slope" or version "price": You could tell her something about that. You ask if the sacks are heavy.
She will go on hating him, in good health, until 1968.
@end "Three Roubles"
