# The first inquiry, and the gentlest. The endings, at the foot of the file, spoil it.
@title "A Man Short"
@blurb "The best worker at the peat cuttings has been named as a wrecker, and nobody can say what he looks like."

@clue "letter" "The unsigned letter" "Names Gnedov as the wrecker of the peat plan and clears everybody else. Neat violet ink. Says 'be that as it may' three times."
@clue "card" "Gnedov's work card" "Hauls 410 per cent of the norm, alone, at night. Taken on in November. Single, cannot read. Born 1915, yet claims army service from 1919."
@clue "pay" "The pay sheet" "Gnedov earns 490 roubles a month. Every kopeck has been collected and signed for by Brigadier Zuyev."
@clue "list" "The write-off list" "Oshurkov struck off barrows, a gelding, a tea urn and forty spades last autumn, to make way for a tractor. Zuyev was to destroy them at the Old Workings."
@clue "bread" "The cook's night walk" "Every night at ten Anisya takes Gnedov's bread and her husband's coat to the Old Workings. The husband was sent to Kilometre 340."
@clue "load" "The night load" "The peat is real. Each night one sledge brings 600 kilos from the Old Workings; by day four women pull 200. The road is swept behind it."
@clue "book" "The book in the box" "What is bought for Gnedov, in Zuyev's writing: mattress stuffing, 300 kilos a month; shoes, two pairs at a time. Nothing is left over."

@board_link "card" "pay" = "soul" "Gnedov is a dead soul. Zuyev made up the card, too carelessly to check the dates, and draws the pay of four men."
@board_link "pay" "book" = "padded" "Nobody needs so much mattress. Zuyev keeps the money and has invented expenses to satisfy the brigade."
@board_link "bread" "card" = "husband" "False dates, night work, and a woman who brings him a coat. Gnedov is Anisya's husband, home from the camp without leave."
@board_link "bread" "load" = "runaway" "A very strong man is hiding on the bog and has his tracks swept. Anisya feeds him, and she would do that only for her husband."
@board_link "letter" "card" = "champion" "The office needed a champion and made one out of ink. Now that people want to see him, Oshurkov is having him arrested."
@board_link "letter" "list" = "cover" "Oshurkov destroyed the section's equipment and the plan failed. The letter puts it on a man who cannot answer."
@board_link "load" "pay" = "earned" "Zuyev signs for money that has been earned. No day worker has the strength left for that sledge, so there is a Gnedov of some kind."
@board_link "card" "list" = "dates" "Gnedov was taken on the day after the write-off, and Zuyev saw to both. There may really be a Gnedov to fetch, just as the card describes him."
@board_link "book" "list" = "needs" "The accounts are honest. Gnedov needs all that he buys, and has needed it since the day of the write-off."
@board_link "load" "list" = "spared" "The night loads come from where the write-off went. Zuyev did not destroy everything on that list, and Gnedov is the result."

== start
Major Stroyev has two papers on his desk. One is the Northern Worker, which says that Vasily Gnedov, hauler, of Peat Section No. 2, is an example to us all. The other came by post.

'Gnedov has wrecked the peat plan,' he reads. 'He works well, to disguise it. Be that as it may, nobody else here is to blame.' It is unsigned, in neat violet ink, and says 'be that as it may' twice more.

'I sent two men for him on Monday. They were told he had just stepped out. On Tuesday he was lying down. They asked thirty people what he looks like, and I have the result here. He is thought to be tallish.'
@clue_add "letter"
* "Ask what is wanted" -> orders

== orders
'I have told the region twelve for February, and I have eleven. I am a man short. Bring me Gnedov, or whoever has been being Gnedov.'

'Go and look at things. If somebody lies to you, show him the clue that says so. And don't come to me with a pocketful of scraps. Put them on your board and link them, two at a time, until you have a version. Without a version you can accuse nobody. When you have one, do it from your desk.'

You are at the door when he adds that a version will hang together just as nicely if it is wrong.
* "Take the file" -> desk

== desk
@when not seen_desk: Your room at Number Twenty has a desk, a stove and a cork board with the last officer's pins in it. It is Thursday 18 February. The warrant is made out, all but the description. The peat cuttings lie beyond the Claypits, forty minutes on foot, and consist of an office, a barrack and a loading ramp.
@when seen_desk and not (version "soul" or version "padded" or version "husband" or version "runaway" or version "champion" or version "cover" or version "dates" or version "needs" or version "spared"): The warrant is where you left it. Nothing on the board points at anybody yet. Two clues that share a date, a sum or a place might bear linking.
@when seen_desk and (version "soul" or version "padded" or version "husband" or version "runaway" or version "champion" or version "cover" or version "dates" or version "needs" or version "spared"): There is enough on the board to arrest somebody. You look to see what it leaves unexplained.
@set seen_desk = 1
@map_move "Section office" -> office
@map_move "The barrack" -> barrack
@map_move "The ramp" -> ramp
@accuse "Zuyev, who draws the pay" -> end_zuyev if version "soul" or version "padded"
@accuse "Anisya, who hides a runaway" -> end_anisya if version "husband" or version "runaway"
@accuse "Oshurkov, who needed a culprit" -> end_oshurkov if version "champion" or version "cover"
@accuse "Gnedov himself" -> fetch if version "dates" or version "needs" or version "spared"
* "Close the file with nobody" -> end_nobody

# The office.

== office
@when not seen_office: The office is a railway wagon without wheels. Platon Oshurkov, head of the section, sits in it with cotton wool in his ears. He has a weak chest and has not been out on the bog since August.
@when not seen_office: Behind him is the Board of Honour. It has five photographs and, at the top, a drawing of a sunrise.
@when not seen_office: 'He was unable to attend the sitting,' Oshurkov says, wiping a violet finger. 'Be that as it may, all our papers are at your disposal.'
@when seen_office and not caught_oshurkov: Oshurkov is ruling lines on a sheet of paper, in case they should be needed.
@when seen_office and caught_oshurkov: Oshurkov has changed to a pencil. A small suitcase has appeared beside his chair.
@set seen_office = 1
@examine "Gnedov's work card" -> card
@examine "The pay sheet" -> pay
@examine "The list nailed to the door" -> list
* "Question Oshurkov" -> talk_oshurkov
@map_move "The barrack" -> barrack
@map_move "The ramp" -> ramp
@map_move "Your desk" -> desk

== card
The brigadier has filled it in, pressing hard.

Gnedov, Vasily. Taken on 15 November 1936. Born 1915, in the country. Army service, 1919 to 1921. Cannot read. Does not smoke. Single. Has he ever wavered in carrying out the Party line? Goes where he is pointed.

On the back is his output. He works alone, at night, and hauls 410 per cent of the norm. At New Year he was awarded a razor.
@clue_add "card"
* "Put it in the file" -> office

== pay
Thirty haulers have drawn about 120 roubles each, and made their marks. Gnedov, on piece rates, has drawn 490 a month, which is more than you do.

Against his name, every pay day, stands the same note: 'Received in full for the above, who is resting. N. Zuyev, brigadier.'
@clue_add "pay"
* "Put it in the file" -> office

== list
It has been nailed over a crack to stop the draught.

'14 November 1936. Struck off as worn out, in view of the coming mechanisation: barrows, six; gelding, old, one; tea urn, one; spades, forty. To be taken to the Old Workings and destroyed, so as to prevent misuse. Ordered, Oshurkov. Done, Zuyev.'

You ask about the mechanisation.

'A tractor,' says Oshurkov. 'We have received the instructions for it.'
@clue_add "list"
* "Put it in the file" -> office

== talk_oshurkov
@when not caught_oshurkov: Oshurkov takes the cotton wool out of one ear and lays it on the blotter.
@when caught_oshurkov: He goes through it again in the same words, watching the door.
@interrogate "Platon Oshurkov"
@says "We stand at 61 per cent of plan. Without Gnedov it would be 54."
@says "I have never met him personally. I sent him a greeting on Constitution Day."
@lie "I cannot imagine who wrote to you. Be that as it may, it was nobody in this office." "letter" -> oshurkov_caught
@says "The region has asked to see him at a rally in March. I have not slept since."
* "Leave him to his ruling" -> office

== oshurkov_caught
@if caught_oshurkov -> oshurkov_again
@set caught_oshurkov = 1
You read him the letter aloud. At the second 'be that as it may' his lips are moving with yours.

'I disguised the handwriting,' he says.

You wait.

'The trust telephoned. They said that 61 per cent does not happen by itself, and that every other section had found somebody. I took the roll home. I went down it all night, and they all have children, or a cough. And then I thought, Gnedov. Nobody ever comes in to ask for anything for Gnedov.'

You ask whether he believes there is such a man.

'I have always been careful not to inquire.'
* "Let him put the wool back" -> office

== oshurkov_again
'I have admitted the letter,' Oshurkov says. 'I can admit it again, if the first time was not in order.'
* "It was in order" -> office

# The barrack.

== barrack
@when not seen_barrack: Thirty people sleep here, mostly women, and there are thirty-one bunks. Gnedov's is by the stove. It has a pennant over it, a padlocked box under it, and bare boards to lie on. It has won the tidiness competition twice.
@when not seen_barrack: Those off shift are glad to help. He is dark. He is going grey. He has a long sort of face. One woman says that he is the only man here who has ever listened to her, and is nudged.
@when not seen_barrack: Anisya Mokhova, who cooks for the barrack, goes on cutting bread with her back to you. A small girl watches from on top of the stove.
@when seen_barrack and not caught_anisya: Gnedov has just been in, they tell you. Anisya is scouring a clean pot.
@when seen_barrack and caught_anisya: Nobody tells you that Gnedov has just been in. Anisya has set the bread out openly on the table.
@set seen_barrack = 1
@examine "The girl on the stove" -> girl
* "The box under Gnedov's bunk" -> box if not has "book"
* "Question Anisya" -> talk_anisya
@map_move "Section office" -> office
@map_move "The ramp" -> ramp
@map_move "Your desk" -> desk

== girl
She is five, and has been told not to say anything about Uncle Vasya. She tells you so.

You ask about Auntie Anisya instead. That is allowed. Auntie Anisya goes out every night at ten, to the Old Workings, with Uncle Vasya's bread, two whole kilos with salt on. She takes her husband's big coat to put over him. Her husband was sent to Kilometre 340, and he could lift a cart. She used to cry all the time, but since the snow came she has stopped.

You ask whether Uncle Vasya is nice.

'He trod on Mama,' the girl says. 'But he didn't mean it.'
@clue_add "bread"
* "Thank her" -> barrack

== talk_anisya
@when not caught_anisya: She wipes the knife and keeps hold of it.
@when caught_anisya: 'You again,' she says, and moves the salt out of your reach.
@interrogate "Anisya Mokhova"
@says "He has a shock worker's ration and he eats all of it. I've never had a complaint."
@lie "I bar that door at nine, and I don't set foot outside until morning." "bread" -> anisya_caught
@says "My Yeremei was taken two years ago. The last letter I had was in October."
* "Let her get on" -> barrack

== anisya_caught
@if caught_anisya -> anisya_again
@set caught_anisya = 1
She looks up at the stove. A pair of feet withdraws.

'So I take a working man his supper. He can't come in here.'

You ask why not.

'He'd be noticed.'

You ask whether he is her husband. She opens her mouth, and something like a laugh gets as far as her throat. Then she thinks about it for a good deal longer than the question needs.

'He's old before his time and they've had all the work out of him,' she says. 'He knows my step. I stop with him a bit, where it's warm, and tell him the news. Put down what you like.'
* "Put it down" -> barrack

== anisya_again
'Ten o'clock, with salt,' Anisya says. 'You've had that. There's no seconds.'
* "Step back from the pot" -> barrack

== box
It is a plywood box with a brass padlock, the kind with four numbered wheels.

'That's private,' says a woman on the next bunk. 'We set it to the year he was born, so it would be something of his own.' She cannot recall the year. They have it at the office, on his card.

You could break it open, but a forced lock needs two witnesses from Number Twenty, and everything inside is then copied for the Major.
@cipher "The year of Gnedov's birth, in four figures." answer "1915" -> book bypass "Send for witnesses and break it" -> box_forced
* "Leave it for now" -> barrack

== box_forced
@set forced = 1
The witnesses take three hours to come and one blow to get in. One has brought carbon paper, and copies every word.
* "Look over his shoulder" -> book

== book
Inside are a presentation razor, still in its grease, and a school exercise book. The writing is Brigadier Zuyev's, and the heading is 'Gnedov, spent on'.

Mattress stuffing, 300 kilos a month, from a village, no receipt. Shoes, two pairs. Ointment for knees, one bucket. In January, shoes again, two pairs. Sugar, three lumps, New Year.

It comes to the whole of his pay. At the foot of each month three women of the brigade have signed to say that it is correct.

You look at the bunk. There is no mattress on it.
@clue_add "book"
* "Shut the lid" -> barrack

# The ramp.

== ramp
@when not seen_ramp: The peat is cut in summer and stacked on the bog. In winter it is dragged three kilometres to this ramp, for the brickworks. A sledge is coming in now, with four women in the ropes, bent so low that their shawls brush the snow.
@when not seen_ramp: Nikanor Zuyev, the brigadier, has a new sheepskin cap and the widest, frankest face you have seen in some years of this work.
@when not seen_ramp: 'Gnedov?' he says. 'What a pity. You must have passed him.'
@when seen_ramp and not caught_zuyev: The same four women are coming in, or four others. Zuyev waves to you like a relative.
@when seen_ramp and caught_zuyev: Zuyev has got into the ropes himself, where it is hard to ask him things.
@set seen_ramp = 1
@examine "The big sledge, standing apart" -> load
* "Question Zuyev" -> talk_zuyev
@map_move "Section office" -> office
@map_move "The barrack" -> barrack
@map_move "Your desk" -> desk

== load
Last night's work is chalked with a G. You push your arm in to the shoulder, expecting snow or planks, and it is peat all through. The scale makes it 600 kilos. The women's sledges carry 200.

There is one like it every morning, they say, except when your colleagues sat up to watch, and Gnedov had a cold.

You walk a little way towards the Old Workings to see his footprints. The road has been swept with a broom, from edge to edge, as far as you can see. Some sparrows are going over it anyway.
@clue_add "load"
* "Walk back" -> ramp

== talk_zuyev
@when not caught_zuyev: 'Ask me anything,' Zuyev says. 'I'm an open book.'
@when caught_zuyev: He ducks out of the rope and stands getting his breath.
@interrogate "Nikanor Zuyev"
@says "I've known him since the army. He carried me out of a river once."
@says "The cap was a present from my sister."
@lie "Look up any pay day you like. You won't find my signature against his name." "pay" -> zuyev_caught
@says "He isn't a man for company. I've never known him take a drink."
* "Let him go back to work" -> ramp

== zuyev_caught
@if caught_zuyev -> zuyev_again
@set caught_zuyev = 1
Zuyev studies his signature like a man shown a photograph of himself drunk.

@when not has "book": 'Well, I sign. He's no head for money. He'd leave it lying in the road. It all goes on him, it's written down, it's in his box.'
@when has "book": 'Well, I sign. He's no head for money. He'd leave it lying in the road. But you've been in his box, I hear, so you know it all goes on him.'

You ask what a man who lives on a bog can find to spend 490 roubles on.

'You'd be surprised,' he says. 'I was.'

He takes off the cap and looks into it for some time. You ask whether there is anything else that he would like to tell you.

'They gave me an order once, comrade, and I got as far as the place. That's all I ever did. If you need somebody, I've had my dinner.'
* "Tell him to stay in the district" -> ramp

== zuyev_again
'Still my signature,' Zuyev says. 'I was hoping it might have worn off.'
* "Put the sheet away" -> ramp

# The endings.

== fetch
You write 'Gnedov' on the warrant and leave the description blank. Tonight you will go to the Old Workings by the long way, telling nobody at the section.

The duty officer has the book open. He has heard that the man pulls 600 kilos, and asks what you want to take with you. It depends on whom you expect to meet.
* "Two riflemen and the large handcuffs" -> end_rifles
* "A lantern and the sugar from your tea" -> end_gnedov
* "Think again" -> desk

== end_gnedov
One of the drying sheds has moss stuffed in its cracks. You lift the latch, and Vasily Gnedov turns his long face to the lantern. He is a bay, going grey, with an army brand. He takes the sugar off your palm and searches your pocket.

Brigadier Zuyev has come up behind you, with the broom he uses on the hoofprints.

'I brought him here to shoot him,' he says. 'Only there's no fodder for a horse that's written off. There's nothing for anybody unless he's on the strength. So I put him on. I never thought he'd do so well.'

@when not has "bread": At ten the barrack cook comes with a salted loaf, as she does every night.

Stroyev reads your report twice, and laughs until he has to undo his collar. It cannot go to the region, where Gnedov has been praised in a speech. The hauler is dismissed for absence from meetings. The horse is confiscated, and Number Twenty can use him.

@when not forced: Nobody is charged. You have put in nothing to show who knew.
@when forced: But the carbon of the exercise book has already gone to Procurator Lyadov. Zuyev and the three women who signed get a year each for false accounting. It is an ordinary crime, and does not count towards the twelve.

'That still leaves me a man short,' Stroyev says, drying his eyes. On the 28th he takes somebody from the pulp mill. You do not ask the name.

At the cuttings the 600 kilos stay in the plan, and are shared among the women. Gnedov gets oats now, and draws the closed van from the prison to the station. The drivers have only one complaint of him. At ten at night, wherever he is, he stops and looks round.
@end "Gnedov Is Produced"

== end_rifles
You post the men either side of the only shed with moss in its cracks, and call on Gnedov to come out. Somebody very heavy gets to his feet inside. You call again. He has been expecting his supper, and he pushes the door open himself, a shape well over two metres high with a coat across its shoulders.

The younger rifleman is nineteen. He fires twice.

By the lantern it is an old bay gelding with an army brand, item two on the write-off list. Zuyev could not shoot him in November, and could get no fodder for him, so he took him on as a hauler. He tells you this sitting in the snow with the head in his lap. Anisya, the barrack cook, has come with the supper, and stands holding it.

Nobody wishes to have shot a horse. The report says that Gnedov, Vasily, born 1915, was killed while advancing on the escort. Stroyev counts him, which makes twelve, and nobody else is taken that month. The rifleman gets a watch.

@when forced: The carbon of the exercise book has already gone upstairs. The three women who signed it are now a bandit's suppliers, and are kept for March.

The 600 kilos stay in the plan. For nine days there is meat in the soup at Section No. 2. Anisya cooks it properly, and lives on bread.
@end "Killed While Advancing"

== end_zuyev
Zuyev confesses before you have found the pen. He made Gnedov up out of his own head, he drank the money, and there is nothing out at the Old Workings, so nobody need go there. He asks you to underline that. He gets eight years, and Stroyev has his twelve.

@when forced: The carbon of the exercise book brings in the three women who signed it. Stroyev puts them by for March.

Gnedov is struck off the pay sheet and the bread list. Oddly, his sledge goes on arriving every night. It used to carry 600 kilos. It carries 500, then 300. You hear that the women at Section No. 2 have been emptying their mattresses and sleeping on the boards, and that two have fainted in the ropes. In the middle of March the sledge stops.

You go out there about a missing signature, and follow the crows. In a drying shed lies an old bay gelding, written off by the section in November, with a man's coat over him. He has eaten the moss out of the walls as high as he could reach. Somebody has chalked up his percentages on the door, and over them, 'V. Gnedov'.

In April a card comes to the barrack from a transit prison, and is passed to you as a matter of routine. Zuyev is well. He asks them to remember that Vasya's near fore wants looking at in the wet weather.
@end "A Dead Soul"

== end_anisya
You put it to Anisya that her husband has escaped from Kilometre 340 and is living on the bog as Gnedov. She asks you to say it again. Then she asks whether the ministry really thinks so, and whether it is often wrong.

She signs. She adds things you have not asked for: how he tapped at the window, how thin he was, what he said about her hair. She will not say which of the drying sheds he sleeps in. By the time it is found there is nothing inside but a wisp of hay and the marks of a broom. Harbouring is five years, and Stroyev has his twelve.

@when forced: The three women who signed the exercise book follow her, on the strength of the carbon, for buying a fugitive shoes.

You notify the camp of its loss. The answer takes three weeks. Prisoner Mokhov, Yeremei, has not escaped, having died on 2 November. They enclose a form for the widow.

The same week a village soviet reports a stray, an old bay gelding, turned loose by night in a man's coat. He answers to Vasya and will take nothing but salted bread.

@when has "card": You get out Gnedov's card and read it through, and it is all perfectly true.
@when not has "card": You send for Gnedov's work card. Born 1915, served in the army, cannot read. It is all perfectly true.

Anisya is still in the cells, waiting for a transport. You go down with the form. She has put on a little weight, and the other women treat her with respect.

'You haven't caught him, then,' she says.

You say that you have not.
@end "The Husband"

== end_oshurkov
Oshurkov has had a suitcase packed for two years. He agrees that he wrote off good equipment, that he invented a champion, and that he wrote to the ministry to be rid of him. He asks for a ruler, and rules the line for his signature. Stroyev is pleased to get a head of section, and Oshurkov gets ten years.

In his desk you find seven requests from the trust, going back to 1935, for the names of hostile elements. He has kept copies of his answers. He named a man who had drowned, a man who had moved to Tashkent, and the drowned man five more times. When they would not take the drowned man any longer he named Gnedov. In all that time nobody was arrested at Section No. 2.

The new head is thirty and has an excellent chest. On his first night he walks out to the Old Workings, and finds the leading hauler of the district standing in a shed, eating hay. It is an old gelding, written off in November and ordered to be destroyed. Brigadier Zuyev had put him on the pay sheet to feed him. Oshurkov never knew.

The new head has the November order carried out, and then sits down to answer the trust. He sends nine names, all living, with the numbers of their bunks.

@when forced: You know three of them already, from the carbon of the exercise book. They are taken first.

The list comes to you. It is typed, and perfectly clear.
@end "Be That As It May"

== end_nobody
You write that Gnedov has left the district in an unknown direction. Stroyev looks at you for some time, and makes up his twelve from the pulp mill.

A search is announced throughout the Union for a tallish man. It turns out that there has been a need for somebody of the kind. In April a prisoner at Kotlas, pressed to say who recruited him, remembers the notice in the corridor and says Gnedov. By summer Gnedov has been seen in Vologda with a Japanese. He has a centre, with branches. Forty-one people are sentenced for knowing him, and your report is the first page in each of their files.

@when forced: Three of them are the women who signed the exercise book. The carbon was never lost.

The day after you close the file, Section No. 2 takes on a Vasily Bulanov, who hauls exactly as much as Gnedov did and is no easier to meet.

That autumn you are on Clay Road before dawn, and have to stand in the ditch for a load of peat. It is drawn by an old bay gelding, though the section has had no horse on its books for a year. A shock worker's badge is pinned to his collar. The man at his head sees your cap, and stops.

'Say good morning, Vasya,' he says at last.

You have a train to meet, and you go and meet it.
@end "Whereabouts Unknown"
