"""The release, as Settings shows it and the package is numbered."""

VERSION = "1.2.0"
