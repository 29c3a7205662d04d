# A Tk entry that hides its text, which is its title, as JSON. Tk tells nothing of its fields.
set text ""
pack [entry .secret -show * -textvariable text]
proc show_text {args} { wm title . "\[\"$::text\"\]" }
trace add variable text write show_text
show_text
focus .secret
