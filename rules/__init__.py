"""The games as plain state and moves: no hardware, clock, file or screen.

`rules.match.Match` plays any of them; `rules.sound`, `rules.plan` and `rules.party` are the games.
"""
