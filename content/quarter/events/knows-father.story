@title "A Request for Room 14"
@needs clean
@given rich

== start
In the parcel queue they know the rooms by number. They say that in Room 14 nobody is made to sign and nothing is made up.

Old Shestakov, a saw-setter, has walked twenty-six kilometres on the strength of this. His son has been in Room 9 for a week. The shirt came out with the washing, and he has brought it to show you.

'Have him moved to you. I don't ask you to let him off.'

You have seen the file. The son did say it, before three people.
* "Take the case and do it honestly (a merit, −2 reputation)" -> take
* "Take the case and lose the witnesses (+2 suspicion, a district forgets, a keepsake)" -> lose
* "Ask who in the queue talks about you (−2 suspicion, a district remembers)" -> queue
* "Use your standing to have Room 9 inspected (−4 reputation, a district forgets, an upgrade)" -> inspect if rich

== take
Room 9 gives him up with a bad grace, and complains. You let him sleep. You give him tea, which he drinks from the left side of his mouth. Then you call the three witnesses, and they agree.

Room 9's version would probably have been sent back. Yours goes through at once. It is eight years. The old man comes again, the twenty-six kilometres, to thank you. The second shirt came out clean.
@effect merit 1
@effect reputation -2
@end "The Second Shirt"

== lose
You put it to each witness that the saw was running. Each is glad to remember that it was. It was a Sunday and the mill was shut, and Room 9 has kept a copy with the date.

The son cannot walk far. His father borrows a hand sledge and leaves a parcel with the sentry for you. Next morning there are fourteen people in the porch, asking for your room. Several have brought shirts.
@effect suspicion 2
@effect memory -1
@effect keepsake 1
@end "The Saw Was Running"

== queue
He thinks that you want to thank them. He gives you three names and describes a fourth by her shawl. You report that rumours of leniency are being spread about you. Personnel had heard the rumours, and was waiting to see whether you would.

The four lose their places and are refused parcels for a month. The son stays in Room 9. Shestakov has left the shirt on your chair, and sends in twice to ask for it.
@effect suspicion -2
@effect memory 1
@end "Three Names and a Shawl"

== inspect
You take the shirt upstairs. You have enough credit to be heard once. A doctor is sent into Room 9, and you go with him and are shown how the prisoners' sheets are kept.

For the rest of the month the people there are allowed to sit. The son signs on the third day, sitting. In the canteen the officers move their plates to the other table. The shirt is kept as an exhibit, and Shestakov is given a receipt.
@effect reputation -4
@effect memory -1
@effect upgrade 1
@end "An Exhibit"
