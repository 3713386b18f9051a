"""The failures that the command line reports without a traceback of its own."""


class UserError(Exception):
    """Something that the user can mend. The message says what, and how."""


class FirmwareError(Exception):
    """The firmware crashed, hung or stopped. The message holds what it printed."""
