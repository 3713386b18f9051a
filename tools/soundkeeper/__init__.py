"""Desktop tools for Soundkeeper: simulator, emulator, deploy, deck check and printing."""
