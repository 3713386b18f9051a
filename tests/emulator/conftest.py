import os
from pathlib import Path

import pytest

UF2_VARIABLES = {"macropad": "SOUNDKEEPER_UF2", "pico": "SOUNDKEEPER_PICO_UF2"}


@pytest.fixture(scope="session")
def find_uf2():
    """Gives a board's UF2, or skips the test: no package ships CircuitPython."""

    def find(board):
        variable = UF2_VARIABLES[board]
        if not os.environ.get(variable):
            pytest.skip(f"set {variable} to a CircuitPython .uf2 for the {board} to run this")
        return Path(os.environ[variable])

    return find
