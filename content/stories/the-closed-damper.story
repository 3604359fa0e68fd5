# A closed room in Observatory Lane, Friday 19 February 1937. The endings spoil it.
@title "The Closed Damper"
@blurb "An inspector of weights dies of stove fumes behind a hooked door, the night before he is to sign his report."

@clue "damper" "The damper" "Found shut. Five kilos on a chain should hold it wherever it is put. Every night he left it open, with his own State standard on the chain, No. 417."
@clue "hook" "Scratches by the hook" "A thin blade has been worked through the crack of the door, many times. It could lift the hook from the passage and let it fall again."
@clue "letter" "His last letter" "'The standard is out of my sight only while I wash, 7 to 7.30. Okunev is to fetch me at 7 tomorrow. I no longer understand my trade. Let Misha have my coat.'"
@clue "powders" "Two powder papers" "Veronal, stamped by the hospital store. Both are empty. Two would make a man sleep through a visitor, or through a change of mind."
@clue "callers" "The callers' book" "Room 4, Thursday: Okunev, flour store, upstairs 7.05 to 7.30 a.m. Lozovoy, hospital, upstairs 8.30 to 9 p.m., shouting. Friday: nobody. Door forced at 8."
@clue "daybook" "The inspector's daybook" "Thursday, five-kilo weights tried against his own. Peat yard, 300 g heavy. Hospital, 300 g heavy. Flour store, exact. Fur office, 300 g heavy."
@clue "receipts" "The flour receipts" "Since October, Lozovoy has booked every five kilos from the flour store as 300 g short. Ninety kilos in all have left the one and never reached the other."

@board_link "damper" "hook" = "knife" "The damper was shut by hand. Kapustina lives in the house: she lifted the hook with a blade, shut the stove and hooked him in again."
@board_link "hook" "powders" = "drugged" "The powders came first, so that he would not hear the blade. Lozovoy supplied them, and had only to come back when the house was asleep."
@board_link "letter" "powders" = "himself" "Tveritin did it himself. He gave away his coat, hooked the door, took both powders and pushed the plate down."
@board_link "daybook" "receipts" = "short" "Okunev's bags are 300 g short, yet his weight alone was found exact. Okunev had ninety kilos to hide, and somehow he passed."
@board_link "daybook" "callers" = "group" "Three stores had the same false weight, to the gram, and were found out. That night Lozovoy came shouting, on behalf of all three."
@board_link "daybook" "damper" = "alone" "Either three stores were wrong alike, or the standard on the damper was. That points at Okunev, whose weight alone agreed with it."
@board_link "letter" "callers" = "hours" "Okunev was upstairs for just the half hour when Tveritin was washing. On Friday he was due at 7 and stayed away, as if he knew."

== start
'Tveritin,' says Major Stroyev. 'Regional inspector of weights. Six days in the town, and at ten this morning he was to sign his report. At eight they broke into Room 4 at the House for Visitors and found him in bed, a good pink colour, with the stove shut down on live coals.'

He turns the page over to see if there is more.

'Door hooked on the inside. Window puttied since October. Dead about three. Now, a servant of the State has been silenced on the eve of a report, and the region has already asked me how many were in the group. I said that we were counting.'
* "Take the file" -> brief

== brief
'He spent yesterday going round the stores, trying their weights against his own. His is the State standard, five kilos, and is never wrong. Try the hospital store and the flour store, they're heated.'

You have got as far as the door.

'And don't come to me with a feeling. Pin what you find on your board and link it, two clues at a time, until you have a version. When you have a version you may accuse somebody, from your own desk. I don't say it has to be the only version.'
-> desk

== desk
@when not seen_desk: Your room at Number Twenty has a desk, a board and a radiator. You have not appreciated the radiator before.
@when seen_desk and clues < 3: The file is as thin as you left it. Somebody has pencilled 'Terror?' on the cover.
@when seen_desk and clues >= 3 and clues < 6: Stroyev has looked in and left a blank charge sheet, with carbons for three.
@when seen_desk and clues >= 6: The cover of the file now says 'Terror', in ink. The board is waiting.
@when has "damper" and not seen_fall: There is chalk on your cuff. You meant to look in at Room 4 again, and see how the damper is keeping.
@set seen_desk = 1
@set been_away = 1
@map_move "Visitors' House" -> hall
@map_move "Hospital store" -> hospital
@map_move "Flour store" -> flour
@accuse "Kapustina, who keeps the house" -> charge_kapustina if version "knife"
@accuse "Lozovoy, the hospital steward" -> charge_lozovoy if version "group" or version "drugged"
@accuse "Okunev, of the flour store" -> charge_okunev if version "short" or version "alone" or version "hours"
@accuse "Tveritin himself" -> charge_tveritin if version "himself"
* "Close the file with nobody" -> charge_nobody

== hall
@when not seen_hall: The House for Visitors, in Observatory Lane, has six beds at three roubles a night and a palm. Over the counter hangs the firewood norm, with a notice that any excess will be stopped from the wages of the person responsible.
@when not seen_hall: The person responsible sits under it in two shawls. Her name is Kapustina. She is cutting a loaf with a table knife that has been sharpened for so many years that it is as thin as a feeler gauge.
@when seen_hall and not told_knife: Kapustina has finished the loaf and is gathering the crumbs with a wet finger.
@when seen_hall and told_knife: Kapustina has put the knife on the counter, handle towards you, in case it is wanted.
@when has "damper" and been_away and not seen_fall: She asks whether you did not leave the damper open in Room 4. There was a draught on the stairs, and it has stopped.
@set seen_hall = 1
@examine "The callers' book" -> callers
* "Question Kapustina" -> talk_kapustina
@map_move "Room 4" -> room
@map_move "Hospital store" -> hospital
@map_move "Flour store" -> flour
@map_move "Your desk" -> desk

== callers
She keeps it for your own ministry, and it is beautifully kept. Nobody went up to Room 4 all week until Thursday.

'7.05 to 7.30 a.m., Okunev, flour store, upstairs. Came with sledge to drive lodger on his rounds. Wiped feet.'

'8.30 to 9 p.m., Lozovoy, hospital, upstairs. Shouting. Did not wipe feet.'

'10 p.m., lit stove in 4. Lodger put damper right up and hooked door. Bolted street door.'

Under Friday there are no callers. There is only '8 a.m., no answer, door forced', and the price of the door.
@clue_add "callers"
-> hall

== talk_kapustina
@when not met_kapustina: 'The damper's a plate in the flue,' she says, 'with a chain, and a five-kilo weight on the chain to hold it up. He confiscated my weight for having an eagle on it. So at night he hung up his own, that he tests the shops with, and slept with the flue wide open. He was afraid of fumes. Eleven roubles of my wages that man sent up the chimney.'
@when met_kapustina: She draws the shawls together and waits.
@set met_kapustina = 1
@interrogate "Kapustina"
@says "That damper never slipped in nineteen years. Nor on his first five nights, with his standard on the chain."
@lie "Once a lodger's hooked in, he's hooked in. There's no opening that door from the passage." "hook" -> caught_knife
@says "He'd no neighbours. The other five beds have been empty since the Pushkin lecturer left."
* "Leave her to her loaf" -> hall

== caught_knife
@if told_knife -> again_knife
@set told_knife = 1
She looks at the knife.

'I go round at midnight. If the coals are dead I shut them down, and at six I open them again, and the lodger's had his fresh air and I've had my wood. I've done it to a deputy people's commissar.'

You ask about the inspector.

'On Wednesday he woke up. He stood on the bed in his drawers and read me the regulation. He said he'd have me put out of the house. So on Thursday I didn't go. I lay and listened to it strike twelve, and I thought, freeze, then.'

You ask who can confirm that she stayed in bed. She says that she is a widow.
* "Go on" -> talk_kapustina

== again_knife
'I've told you about the knife. Every night but Thursday.'
-> talk_kapustina

== room
@when not seen_room: They have taken him away and left his galoshes, side by side. The room is four paces by three: a bed, a table, a chair, and a round iron stove that reaches the ceiling. The putty on the window is unbroken. You stamp on the boards and sound the walls, feeling that it is expected, and the sentry in the passage asks if you called.
@when not seen_room: An oak case with a brass lock stands on the chair.
@when seen_room and not has "damper" and looks = 1: The room smells faintly of ironing. The stove is quite cold.
@when seen_room and not has "damper" and looks = 3: The sentry asks if it is true that it was the stove.
@when seen_room and not has "damper" and (looks = 2 or looks > 3): The galoshes are where he left them.
@when has "damper" and not been_away and (looks = 1 or looks > 4): The cold comes steadily down the open flue.
@when has "damper" and not been_away and looks = 2: The chain ticks once on its pulley. The sentry says that it is an old house.
@when has "damper" and not been_away and looks = 3: The plate seems a hair below your chalk mark. It would take a walk to the stores and back to be sure.
@when has "damper" and not been_away and looks = 4: The sentry has turned up his collar, and asks how long the flue is to stay open.
@when has "damper" and been_away and not seen_fall: The plate, which you left at the chalk mark, is right down, and No. 417 has gone up to the pulley. The sentry says that nobody has been in, and then that he did go for his dinner. But the only fingermarks in the soot are your own.
@when has "damper" and seen_fall and clues < 5: The plate is still down. The sentry is avoiding your eye.
@when has "damper" and seen_fall and clues = 5: The sentry has moved his stool further from the stove.
@when has "damper" and seen_fall and clues = 6: With the flue shut the room is almost snug.
@when has "damper" and seen_fall and clues = 7: No. 417 hangs under the pulley, turning a little.
@set looks = looks + 1
@set seen_room = 1
@set seen_fall = been_away
@examine "The stove" -> damper
@examine "The door" -> hook
@examine "The table" -> letter
@examine "Under the bed" -> powders
* "The oak case" -> case if not has "daybook"
@map_move "Visitors' House" -> hall
@map_move "Your desk" -> desk

== damper
The damper is an iron plate that slides down across the flue. A chain runs from it over a stiff pulley to a five-kilo weight, which should just balance it, so that it stays wherever it is put. It is shut. You push it up, and it seems to stay. You chalk the place, meaning to look again when you have been round the stores.

The weight is plain black iron like any shop's, but punched STATE STANDARD No. 417. He hung it here every night, having seized the house's own. It is what every weight in the district is tried against, and a label forbids anyone to weigh it.
@clue_add "damper"
@set been_away = 0
@set seen_fall = 0
@set looks = 1
-> room

== hook
The hook is still in its eye, and the eye is still in a piece of the doorpost. It was certainly fastened.

Just below it, on the edge of the door, the paint is scored with fine upward scratches, some grey and some bright. A thin blade has been worked through the crack here, many times. You try with your penknife on what is left. A hook could be lifted that way from the passage, and with a little practice stood upright, so that it fell home as the door closed.
@clue_add "hook"
-> room

== letter
A letter to a sister, dated Thursday night.

'You ask if I take care. I sleep with the damper open, and woke this morning with a clear head as always. The standard is out of my sight only while I wash, 7 to 7.30. People are civil. Okunev is to fetch me at 7 tomorrow.'

Overleaf the writing is smaller.

'But I have had such a day, Katya. After thirty-one years I no longer understand my trade. I must put my name to something that will finish three people, and I am very tired. Let Misha have my coat.'
@clue_add "letter"
-> room

== powders
A chamber pot, a pair of wooden dumb-bells, and two small papers that have slipped down between the bed and the wall. Each is marked 'Veronal' and stamped by the hospital store. Both are empty, and have been folded up again along their creases.

One is a night's rest. Two would not kill a man, but he would sleep through a visitor, or through a change of mind.
@clue_add "powders"
-> room

== case
The lock has three numbered wheels. Beside it is pasted a slip in the dead man's writing: 'Set to agree with the standard.'

There is a man at Number Twenty who opens things. Whatever he finds goes to the Major first.
@cipher "Three digits, to agree with the standard." answer "417" -> opened bypass "Send it to Number Twenty to be forced" -> forced
* "Leave it for now" -> room

== opened
The lid lifts on a folding balance, a round hollow lined with baize, and a daybook.
-> daybook

== forced
@set forced = 1
It comes back in three hours with the lid off. There is a daybook inside, and Stroyev has been through it with a red pencil. He has sent a car to the peat yard and the fur office, to be going on with, and leaves the hospital to you.
@set been_away = 1
* "Read the daybook" -> daybook

== daybook
Up to Wednesday it is a happy book: ten grams light, twenty light, worn, cautioned. On Thursday he tried four five-kilo weights against his own.

'9.00, peat yard. 300 g heavy.
11.00, hospital. 300 g heavy.
2.00, flour store. Exact.
4.00, fur office. 300 g heavy.'

Underneath he has written: 'Balance checked, pans changed over, no fault. Have never before met a heavy weight. Three in one day, and all alike! Flour store to be commended, the rest to the Procurator. Shall sleep on it.'
@clue_add "daybook"
-> room

== hospital
@set been_away = 1
@when not seen_hospital: The hospital store is a cellar in Hospital Street, with the groats on one side and the poisons on the other. The steward, Lozovoy, is a long, sallow man who once read two years of law and has quarrelled with every supplier in the town. His five-kilo weight has been tied up in tape and sealed, so he is issuing dinner for ninety by eye.
@when not seen_hospital: A small suitcase stands ready by the door.
@when seen_hospital and not (told_visit or told_powders): Lozovoy is dividing butter with a thread. He has moved the suitcase a little nearer.
@when seen_hospital and (told_visit or told_powders): Lozovoy is showing a kitchen girl where everything is kept.
@set seen_hospital = 1
@examine "The spike of receipts" -> receipts
* "Question Lozovoy" -> talk_lozovoy
@map_move "Visitors' House" -> hall
@map_move "Flour store" -> flour
@map_move "Your desk" -> desk

== receipts
The flour store sends its flour in five-kilo bags. Until the autumn Lozovoy signed for them without remark. From October he has reweighed every bag and booked it 300 grams short, with an exclamation mark.

You add it up on his abacus. Ninety kilos have left the flour store's books and never arrived in the hospital's. At what flour fetches behind the station, a man could have bought a cow.
@clue_add "receipts"
-> hospital

== talk_lozovoy
@when not met_lozovoy: 'I am not obliged to answer,' says Lozovoy, 'under an article that I can see you don't wish to hear about.'
@when met_lozovoy: 'Proceed,' says Lozovoy bitterly.
@set met_lozovoy = 1
@interrogate "Lozovoy"
@says "He passed that same weight last February. What has it been doing since, eating?"
@lie "He left this cellar at noon on Thursday, and I never set eyes on him again." "callers" -> caught_visit
@says "He sealed the peat yard and the fur office too. We three play dominoes. Is that an organisation?"
@lie "He had nothing from me, not a glass of tea. Nothing leaves this store without a prescription." "powders" -> caught_powders
* "Leave him to his groats" -> hospital

== caught_visit
@if told_visit -> again_lozovoy
@set told_visit = 1
'That woman and her book. Very well, I went to reason with him. I said, I have four children, try my weight again. He said that he had tried it three times. I said, then try it against something else, and he said, Citizen, there is nothing else.'

You ask about the shouting.

'I may have said that I hoped he'd choke. It's a common expression. He was hanging his precious standard on the damper chain while I said it, and he gave it a pat, as you would a horse.'
* "Go on" -> talk_lozovoy

== caught_powders
@if told_powders -> again_lozovoy
@set told_powders = 1
He sits down on a sack.

'He asked for them. He had just sealed up my weight, and he stood where you are, quite grey, and said that he'd had the same at the peat yard and knew he shouldn't sleep. I thought, if I oblige him. So it was a bribe, you may put that. Two powders, value eighteen kopecks.'

You ask why two.

'I told him one was plenty. He insisted on paying, and then he wanted a receipt.'
* "Go on" -> talk_lozovoy

== again_lozovoy
'I have already admitted that. It doesn't become two offences.'
-> talk_lozovoy

== flour
@set been_away = 1
@when not seen_flour: The flour store in Depot Street supplies the bakery, the canteens and the hospital, and is the only place today where you are offered a chair. Okunev, who has charge of it, is a broad, quiet man with white eyelashes. He was a fitter at the Metal Works until he was promoted, and has made all the shelves himself.
@when not seen_flour: His weights stand in a row, freshly blacked. His small daughter is doing sums on a bin, and behind the partition a mare is eating.
@when seen_flour and not (told_upstairs or told_sledge or told_bags): Okunev dusts the chair for you again. The child has got on to long division.
@when seen_flour and (told_upstairs or told_sledge or told_bags): Okunev has sent the child home. He is collecting for a wreath, and has put himself down for ten roubles.
@set seen_flour = 1
* "Question Okunev" -> talk_okunev
@map_move "Visitors' House" -> hall
@map_move "Hospital store" -> hospital
@map_move "Your desk" -> desk

== talk_okunev
@when not met_okunev: 'He was to have done me on Monday,' Okunev says, 'and he'd got as far as showing me the standard when we found I'd mislaid the key of the scale room. So I offered him the sledge for Thursday, to make up. A lovely man. I was to be commended, you know. I'm the one person in town who needed him alive till ten.'
@when met_okunev: 'Anything I can do,' says Okunev.
@set met_okunev = 1
@interrogate "Okunev"
@lie "He found me exact, and so is every bag I send out. Nobody has ever booked one short." "receipts" -> caught_bags
@lie "I only drove him. I waited in the lane with the mare, I couldn't tell you which room was his." "callers" -> caught_upstairs
@says "I wasn't inside his lodgings on Thursday night. The woman bolts the street door, ask her."
@lie "I heard at nine today, like everybody. We'd said our goodbyes, there was nothing arranged." "letter" -> caught_sledge
* "Leave him to his shelves" -> flour

== caught_bags
@when not told_bags: Okunev reads the receipts through, and puts them in order of date.
@when not told_bags: 'That's Lozovoy. His weight's 300 grams heavy, it's been sealed up for it. Anything would look short against that. Mine was tried against the State standard, and they agreed to a hair.'
@when not told_bags: You remark that the hospital's weight was passed last February, and that the bags began to shrink only in October.
@when not told_bags: 'Flour dries,' says Okunev.
@when told_bags: 'Flour dries,' Okunev says again.
@set told_bags = 1
* "Go on" -> talk_okunev

== caught_upstairs
@when not told_upstairs: 'In the morning, you mean? I thought you meant the night.' He smiles. 'It was thirty below, I went up for a warm. One doesn't like to say so, with an inspector, it looks like sucking up.'
@when not told_upstairs: You ask what they talked about.
@when not told_upstairs: 'He was down the passage, splashing. I sat on the bed and looked at the stove. Then I packed his case for him, to save time, and he locked it and thanked me. That was fifteen hours before he so much as went to bed. He ate a good dinner afterwards.'
@when told_upstairs: 'We've had that one,' Okunev says gently.
@set told_upstairs = 1
* "Go on" -> talk_okunev

== caught_sledge
@when not told_sledge: 'Did he put that? Seven?' Okunev thinks. 'Then I did say seven. The mare had a cough this morning, and I didn't like to take her out. I'd have sent word. I've felt badly about it, to tell the truth, I suppose that's why it slipped my mind. Not that it would have helped him, by seven.'
@when not told_sledge: You both listen to the mare. She goes on eating.
@when told_sledge: 'It was the mare's cough,' Okunev says. 'I did tell you.'
@set told_sledge = 1
* "Go on" -> talk_okunev

# The last chances, and the endings.

== charge_kapustina
You write 'Kapustina' on the charge sheet. She was in the house all night, and she grudged him the wood. It leaves Thursday's business at the stores with nothing to do with anything, but Stroyev may not notice.

The driver asks whether he is to start the car.
* "Send the car for her" -> end_kapustina
* "Think again" -> desk

== charge_lozovoy
You write 'Lozovoy', and it comes through on all three carbons. You have still to get him past a bolted street door in the night, but people generally explain that sort of thing themselves, downstairs.

Once Stroyev has seen the sheet there will be no getting it back.
* "Take it in to Stroyev" -> end_lozovoy
* "Think again" -> desk

== charge_tveritin
The form for a suicide is a short one. It asks for the means, and you have them. It asks for the reason, and you sit for a while over why a man who was finished with life should order a sledge for seven.
* "Sign it" -> end_tveritin
* "Think again" -> desk

== charge_nobody
There is a printed form for stoves. It needs only the date and your signature, and after that nobody will go into Room 4 again except to sleep.
* "Sign it, and close the file" -> end_nobody
* "Think again" -> desk

== charge_okunev
@when not asked_how: Stroyev reads the name over your shoulder. 'The flour man? He was outside a bolted street door all night, and I'm told that he's to be commended. How did he shut a damper from there?'
@when asked_how: 'The flour man,' says Stroyev. 'I am still waiting to hear how.'
@when not has "damper": It occurs to you that you have not looked at the stove.
@set asked_how = 1
* "He got in and lifted the hook" -> how_hook
* "He stopped the chimney from the roof" -> how_roof
* "He changed what hung on the chain" -> weigh if has "damper"
* "He talked Tveritin into shutting it" -> how_talk
* "Think again" -> desk

== how_hook
'Through a street door with a bolt as thick as my wrist, and he shot it again behind him from the lane. No. If it was your man, he had finished before they locked up.'
* "Take back the sheet" -> desk

== how_roof
'There is a metre of snow on that roof, and not so much as a cat has been on it. And it was the plate that was shut. Go and find out what holds it open.'
* "Take back the sheet" -> desk

== how_talk
'The woman saw him put it right up at ten o'clock, and he was more afraid of fumes than of us. He went to sleep with it open. Start from there.'
* "Take back the sheet" -> desk

== weigh
'That can be tried,' says Stroyev. 'But not by me.'

You unhook No. 417 and carry it to the hospital store, where you cut the tape off the steward's five-kilo weight and stand it in one pan of his scales. The label on the standard forbids anyone to weigh it, and cites the article. Lozovoy has stopped breathing through his nose.

Whatever the scales say, there will be a witness, and it will have to go in the file.
* "Put No. 417 in the other pan" -> weighed
* "Hang it up again, and think" -> desk

== weighed
The pan with the State standard in it stays in the air. Lozovoy adds small weights, one at a time, and at 300 grams it comes level.

@when has "daybook": Three honest weights had looked heavy beside it. The only one that could look exact was one drilled out to match.
@when not has "daybook": Every honest weight that Tveritin tried on Thursday must have looked heavy. The only one that could pass was one drilled out to match.

You scrape the underside with your penknife. There is a plug in it, very nicely fitted, and freshly blacked.
* "Go to the flour store" -> oat_bin

== end_kapustina
Kapustina hears the charge and says yes. You have not finished reading it. She says that she killed him at twelve o'clock on Thursday night, and signs, and asks who will water the palm.

@when version "alone": You put it to her that she tampered with his weight. She says yes to that too, and asks what she did to it.
Stroyev is disappointed in the motive, but finds that her husband kept a shop. She gets eight years as a terrorist acting alone. The report is signed by a deputy, as it stands.
@when forced: The two from the peat yard and the fur office, who were fetched when the case was forced, are kept as her accomplices. She apologises to them in the corridor.

In March the room is let to a lecturer on beet. The new woman in charge has been told never to touch a lodger's damper. The standard has not been sent for and still hangs on the chain. The lecturer pushes the plate up, hooks the door and goes to bed, and is alive in the morning because he was sick in the night and fell against the window. Kapustina has by then been in a cell for three weeks.

You go down and ask her what she did at twelve o'clock.

@when told_knife: 'Nothing,' she says. 'I told you. Every other night I went in.'
@when not told_knife: 'Nothing,' she says. 'Every other night I lifted his hook with the bread knife and went in to save the wood. Only he'd been rude to me, so I didn't.'

She pulls at her shawls. 'I'd have smelt it from the door, I'd have had him out in the snow by his feet. And I lay there.' She looks at you with some anxiety. 'You have put it down properly? That it was me?'
@end "Twelve O'Clock"

== end_lozovoy
Stroyev will not hear of Lozovoy by himself. The dead man had sealed up three weights as heavy, and their owners play dominoes. By evening it is a Centre.
@when forced: The other two have been downstairs since the case was forced, and have already agreed that he was the leader.
@when not forced: You sign for the other two yourself: an old man from the peat yard, and a woman from the fur office who brings her knitting.
@when version "alone" and has "callers": If the standard was wrong, you tell yourself, he changed it on his evening visit. It comes to you on the stairs that the daybook was written by then.

Lozovoy conducts his own defence, and asks eleven times for the weights to be tried against something else. He is shot on 9 March. The others get ten years. You receive a month's pay and a mention, and Okunev of the flour store, whose weight alone was found exact, is asked to say a few words at the Metalworkers' Club. He is too moved to finish.

The three weights lie on your windowsill until somebody shall want them. At the end of the month a new inspector comes, a girl just out of the institute, with a standard of her own. She has read about the case, and asks if she might see them. She tries each one twice.

'No, the ones from the trial,' she says. 'These are all right.'

You say that you will have the others looked for. At the hospital the new steward has had his predecessor's example explained to him, and signs for Okunev's flour without putting it on the scale. The patients' bread is cut a little thinner.
@end "The Domino Centre"

== end_tveritin
You write that the deceased, being overtired, closed the damper himself. It accounts for the hook, the powders and the coat, and nobody has to be fetched. You are rather proud of it.

Stroyev reads it standing up. 'A man doesn't do that the night before a report unless he is afraid of the report,' he says. 'So he was bought. So who else was, at the Chamber of Weights?' He sends it to the region, where they have been short of a case, and four elderly men are taken from among their balances.
@when forced: The two who were fetched from the peat yard and the fur office are kept, as having bought him.
@when not forced: The report of a suicide cannot be acted on. In Severorechensk the seals are cut off three weights that he had condemned, and the hospital steward unpacks a small suitcase.

There is no pension in such cases. The sister comes for his things, two days each way, on a pass good for six hours. She has brought her own string. You give her the galoshes and the letter, and show her, as kindly as you can, the line about the coat.

'His old coat,' she says. 'I've been asking since November. He had a new one on order, with a collar, he was to have the fitting on Tuesday.' She reads the rest. 'And he would never have done it with a sum not come out. He once kept us from our mother's funeral dinner over four grams.'

She asks whether anyone has found out what was wrong with the sum. You tell her that the file is closed, and that her train is at five.
@end "A Coat for Misha"

== oat_bin
The real standard is in Okunev's oat bin. His small daughter moves her sums so that you can lift the lid.

'I only wanted to pass,' he says. Since October he had kept back 300 grams from every bag. He saw the standard on Monday, made a light twin, and changed them on the chain on Thursday morning while Tveritin washed.
* "Ask whether he knew about the plate" -> the_plate

== the_plate
'I sat on the bed, after, and it started coming down. Ever so slowly, you'd not see it unless you sat. So I pushed it up and packed the thing in his case.'
@when version "hours" or told_sledge: You ask why he did not come for him on Friday at seven, an hour before anyone knew. He nods, as at a good piece of fitting.
@when not (version "hours" or told_sledge): You suggest that he forgot where it would hang that night. He could say yes, and considers it.

'I went back at ten that night, with the real one under my coat. I'd only to knock and say what I'd done. I stood in the lane and watched his smoke, and I thought, I'll knock when it gets thin. About eleven it stopped.'
* "Tell him to get his coat" -> end_okunev

== end_okunev
Stroyev is delighted: an infernal machine, with a delay. Okunev is shot as a terrorist, and since he cannot have been one alone, his two loaders get eight years. The store is sealed for counting, and bread is short for three days. The hospital steward unpacks his suitcase.
@when forced: The pair fetched when the case was forced are cleared in April. The old man from the peat yard has died by then.

In March you pass the child in Settlers' Row, carrying water. She remembers you, and says good morning.
@end "Exact"

== end_nobody
You write 'Careless use of a stove'. It is what eleven other people in the district have died of since November, and the form is already printed.

Stroyev holds it by one corner. 'The region asked me for a number,' he says, 'and you want me to tell them nought.' He initials it. The following week your desk is moved to the end of the corridor, beyond the last radiator.
@when forced: He keeps the two from the peat yard and the fur office, since they have been fetched and fed. Something is found for them.
@when not forced and has "daybook": The daybook goes to the region with the dead man's things. An unsigned report binds nobody, and three people go on listening for a car.
@when not has "daybook": His locked oak case goes back to the region. Nobody there can open it, and it is used to stand a plant on.

Tveritin travels south in a goods wagon, needing no ice. He is weighed at the station and charged as sixty-four kilos. Kapustina, who keeps the house, is fined for the door. She takes the inspector's weight off the damper chain, hands it in, and hangs up her old one with the tsar's eagle on it, and there is no more trouble with that stove.

Some weeks later, working late, you walk home by Observatory Lane. A broad man with white eyelashes is standing across the road from the House for Visitors, without a sledge or any errand that you can see. He is looking up at the chimneys. He touches his cap and remarks that they are drawing nicely tonight, and when you look back from the corner he is still there.
@end "Careless Use of a Stove"
