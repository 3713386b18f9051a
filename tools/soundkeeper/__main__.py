"""`python -m soundkeeper`, the same as the `soundkeeper` command."""

import sys

from soundkeeper.cli import main

sys.exit(main())
