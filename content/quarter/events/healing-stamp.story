@title "Permission to Sleep"

== start
Pervukhina, of personnel, shuts your door behind her. Her son has been sent home from technical school, and has no registration stamp. Without one he may not sleep in the town.

'He hasn't,' she says. 'Nine days. We all watch him.'

You could get it done with one telephone call. She has brought your personal file, and holds it like a tray.
* "Telephone, and look at the file (−2 reputation, lift a reprimand)" -> page
* "Telephone, and ask for nothing (−1 reputation, a district forgets)" -> nothing
* "Quote the penalty for harbouring (−2 suspicion, a district remembers)" -> penalty
* "Say that you did not catch that" -> deaf

== page
The passport office makes you ask twice, and will be wanting something at Easter, which it calls the spring.

Pervukhina dries the stamp with her breath. Then she takes a pair of nail scissors from her cuff, unpicks your file, removes one leaf and renumbers the rest, in the handwriting of three different clerks, one of them dead. It takes her four minutes.

You ask what was on it.

'Oh, it was quite true,' she says, and puts it in the stove.
@effect reputation -2
@effect reprimand -1
@end "Page Fourteen"

== nothing
You telephone. She goes on holding out the file until her arms are tired, and leaves badly frightened, since she cannot think what you are saving her for.

The boy sleeps for nineteen hours, on a trunk in the common passage, with his papers open on his chest. The neighbours step round him and stop to read them. By evening the whole street knows who did it and what was charged. The general view is that you are new.
@effect reputation -1
@effect memory -1
@end "Nineteen Hours"

== penalty
You give the article and the term. You add that you see no need to do anything about it this week.

From then on, whatever arrives in personnel with your name on it goes astray. She brings you the envelopes on Fridays, and you say that you see no need this week either. The boy spends his nights walking up and down the street, where everybody can see that he is awake. People leave their lamps in the window for him. He has lost two toes.
@effect suspicion -2
@effect memory 1
@end "This Week"

== deaf
You say that the stove draws so loudly that you have not heard a word. She says that she only came to check your year of birth. You tell her, and she agrees with it.

Through the door you hear her stand for a time in the corridor. Then she walks along to the next office, where there is a captain, and knocks. Then to the one after. There are twelve on your floor, and she has brought all the files.
@end "The Next Door"
