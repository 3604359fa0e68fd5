@title "An Application for Transfer"
@about forced
@given any_dead

== start
Private Chukhlov was on your door when {name} signed. He is twenty. He weighed seventy-one kilos at his call-up and now weighs sixty-two. He has made a new hole in his belt with a nail.

He wants to go to the stables. The form needs your signature. Under Reason he has written down what he heard through the door, in order. It continues on the back.

'I haven't put anything extra,' he says.
@when any_dead: He has also had to carry a stretcher for you. He has not put that.
* "Sign it as it stands (+2 suspicion, a district forgets, a tip on MinCity)" -> sign
* "Have him copy it out with 'flat feet' (−1 reputation)" -> feet
* "Keep him, and teach him the work (an upgrade, a district remembers)" -> keep
* "Send it up as slander (+3 reputation, a district remembers)" -> slander

== sign
You write 'Correct' and sign. Personnel has nothing against what is described. They want to know why an officer has confirmed it in writing.

Chukhlov gets the stables. He carts props to the mine and tells the men there that you signed. Once he stops the horse beside you and says what he has seen at the pithead. His face has filled out a little. He keeps his eyes on the reins while he speaks.
@effect suspicion 2
@effect memory -1
@effect tip 1
@end "Correct"

== feet
He copies it out. The new reason takes one line. He asks what he should do with the first sheet, and you open the stove for him.

The guard commander is short of men and complains of you upstairs. On Monday there is another boy on your door. He comes from the same village. He has a good colour, and he has brought a piece of pie to eat in the night.
@effect reputation -1
@end "Flat Feet"

== keep
You tell him that it is worse from outside, and bring him in. For the first nights he only holds the lamp. He is sick once, in the fire bucket. Then he begins to notice when a prisoner is about to give way, and he is generally right.

He starts eating again. His landlady has put his box out on the porch, so he sleeps in the guardroom. He asks you for the form back.
@effect upgrade 1
@effect memory 1
@end "Inside the Door"

== slander
You underline four places and send it up. They take his belt and his puttees in the guardroom. He has to be shown where to stand, although he has shown others.

The case goes to Room 9. He is asked to admit that he heard nothing, and for two nights he will not. His mother comes in from the village with a sack of rusks. She asks for you, because he has mentioned you in his letters.
@effect reputation 3
@effect memory 1
@end "Four Places"
