"""What someone who is new to switches starts with.

`skip_passed` would save a perfect user a few steps more. It is left off, since a learner who
overlooks a word would then have to spell all of it.
"""

SWITCH_START = {"scan_order": "likely", "layout": "frequency"}
