"""What the build adds to the firmware. These run on the board, and are never imported here."""
