@title "Circular No. 58"

== start
From Moscow, for action by Friday:

\1. Circular 41 was the work of wreckers.

\2. Circular 41 remains in force.

\3. It is to be burnt, and kept for inspection.

\4. State which circular you have been following.
* "58, and always have (an upgrade, −1 reputation)" -> new
* "Both (a boost, an upgrade, +2 suspicion)" -> both
* "Name who taught you 41 (a boost, a merit, +1 suspicion)" -> teacher
* "Initial it and pass it on" -> initial

== new
To have always followed it, you require:

\1. Three nights.

\2. A razor blade, for the dates.

\3. Last year's ink, from the storeman, at his price.

\4. Eleven old cases, reasoned afresh on the opposite principle. Where a man's silence showed that he had something to hide, it now shows that he had been trained.

It is the best exercise you have ever had. On Friday you check the new conclusions against the old, in case anybody has to be brought back. All eleven come out the same.
@effect upgrade 1
@effect reputation -1
@end "Always"

== both
You work out a system:

\1. Circular 41 in the mornings.

\2. Circular 58 after dinner.

\3. The same prisoner.

Nobody can stand it for more than two days, and you learn a great deal. Your statement goes up to Moscow, where it is read by the people who wrote 58 and by the people who wrote 41, of whom some are still at their desks. It comes back with:

\4. A question mark in red.

\5. A question mark in blue.

\6. A pinhole, where something else was attached.
@effect boost 1
@effect upgrade 1
@effect suspicion 2
@end "Red and blue"

== teacher
It was Senior Instructor Vyatkin, at the autumn course, who lent you his scarf. As the vigilant party you have first pick of his desk:

\1. One set of instruments, in a roll, very good.

\2. Half a pie.

\3. A letter to Moscow, not yet posted, respectfully suggesting that Circular 41 is mistaken.

\4. The course register, which the inspector asks to borrow. He wants to know whom the man influenced. You are marked 'my best pupil', and it is underlined.

You still have the scarf.
@effect boost 1
@effect merit 1
@effect suspicion 1
@end "Best pupil"

== initial
The circular travels as follows:

\1. From you to the Third Department, Monday.

\2. From the Third to the garage, marked Urgent.

\3. From the garage to Major Stroyev, who is careful to be at the baths.

\4. Under the leg of the canteen table, which is much improved.

On Friday a courier brings Circular 63. It asks for the names of all officers who showed haste in adopting Circular 58. The Major is able to reply that there were none, and the office is commended. In Kotlas, you hear, they had been very keen.
@end "No haste"
