"""Soundkeeper starts here."""

import supervisor

from companion import boards, faults

# Computers write to the drive unasked, and a reload would interrupt the match.
supervisor.runtime.autoreload = False

faults.run_guarded(boards.connect())
