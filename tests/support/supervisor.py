"""The bare board's clock, where `adafruit_ticks` looks for one."""

PERIOD = 1 << 29
now = 0


def ticks_ms():
    return now % PERIOD
