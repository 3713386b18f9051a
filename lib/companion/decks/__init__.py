"""Decks: tables of cards that stay in their files and are read by position."""

SOUNDS = "sounds"
ACTIVITIES = "activities"
ADVICE = "advice"
