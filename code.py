"""Soundkeeper starts here."""

import supervisor
from companion import boards, lifecycle

# Computers write to the drive unasked, and a reload would interrupt the match.
supervisor.runtime.autoreload = False

lifecycle.run(boards.connect())
