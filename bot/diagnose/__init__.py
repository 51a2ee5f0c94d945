"""Log entries in, the error that matters now out. No I/O.

    body        an entry's own words
    exact, near the known messages in them
    context     which of those can be meant here
    roots       the root of each chain of messages
    matcher     that root as a finding, with its site, role and the evidence for it
    tally       each error's occurrences
    timeline    occurrences into troubles: a cause with what followed it
    ranking     the trouble that matters now
    confidence  whether to say so unasked

Each choice is made by an ordered list of named rules. `rules.py` has the mechanism.
"""
