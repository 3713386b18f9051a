"""Turn the bytes sent to an SH1106 or SSD1306 controller into the picture that it shows."""

from PIL import Image

from soundkeeper.device import HEIGHT, WIDTH

PAGES = HEIGHT // 8

_ONE_BYTE_FOLLOWS, _DATA_FOLLOWS = 0x80, 0x40
_MIRRORED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
_INVERTED_BITS = bytes(byte ^ 0xFF for byte in range(256))


class Oled:
    """What both controllers share: page addressing, power, contrast, inversion and flips."""

    _COLUMNS = WIDTH
    # Commands followed by one argument byte, which must not be taken for a command itself.
    _ONE_ARGUMENT = frozenset({0x81, 0x8D, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB})

    def __init__(self) -> None:
        self.on = False
        self.contrast = 0x80
        self._ram = [bytearray(self._COLUMNS) for _ in range(PAGES)]
        self._page = self._column = 0
        self._inverted = False
        self._columns_upright = self._rows_upright = True
        self._pending: list[int] = []

    def command(self, data: bytes) -> None:
        """Take command bytes. A command's arguments may come in a later call."""
        for byte in data:
            self._pending.append(byte)
            opcode, *arguments = self._pending
            if len(arguments) == self._argument_count(opcode):
                self._pending.clear()
                self._obey(opcode, arguments)

    def data(self, data: bytes) -> None:
        """Take display bytes: each is a column of eight pixels, lowest bit on top."""
        taken = data[: max(0, self._COLUMNS - self._column)]
        self._ram[self._page][self._column : self._column + len(taken)] = taken
        self._column += len(data)

    def fill(self, frame: bytes) -> None:
        """Take a whole frame, without the commands that would place it."""
        margin = (self._COLUMNS - WIDTH) // 2
        for page, ram in enumerate(self._ram):
            ram[margin : margin + WIDTH] = frame[page * WIDTH : (page + 1) * WIDTH]

    @property
    def frame(self) -> bytes:
        """The lit pixels, as 8 pages of 128 display bytes."""
        if not self.on:
            return bytes(WIDTH * PAGES)
        margin = (self._COLUMNS - WIDTH) // 2
        pages = [page[margin : margin + WIDTH] for page in self._ram]
        if not self._columns_upright:
            pages = [page[::-1] for page in pages]
        if not self._rows_upright:
            pages = [page.translate(_MIRRORED_BITS) for page in reversed(pages)]
        frame = b"".join(pages)
        return frame.translate(_INVERTED_BITS) if self._inverted else frame

    def _argument_count(self, opcode: int) -> int:
        return int(opcode in self._ONE_ARGUMENT)

    def _obey(self, opcode: int, arguments: list[int]) -> None:
        if opcode < 0x10:
            self._column = self._column & 0xF0 | opcode
        elif opcode < 0x20:
            self._column = (opcode & 0x0F) << 4 | self._column & 0x0F
        elif 0xB0 <= opcode < 0xB0 + PAGES:
            self._page = opcode - 0xB0
        elif opcode == 0x81:
            self.contrast = arguments[0]
        elif opcode in (0xA0, 0xA1):
            self._columns_upright = opcode == 0xA1
        elif opcode in (0xC0, 0xC8):
            self._rows_upright = opcode == 0xC8
        elif opcode in (0xA6, 0xA7):
            self._inverted = opcode == 0xA7
        elif opcode in (0xAE, 0xAF):
            self.on = opcode == 0xAF


class SH1106(Oled):
    """The MacroPad's controller. Its 128-pixel panel sits in the middle of 132 columns."""

    _COLUMNS = 132


class SSD1306(Oled):
    """The usual I2C module's controller, which can also fill a window row by row."""

    _SET_MODE, _SET_COLUMNS, _SET_PAGES = 0x20, 0x21, 0x22
    _HORIZONTAL_MODE = 0
    _STATUS_OFF = 0x40

    def __init__(self) -> None:
        super().__init__()
        self.pixels_taken = 0
        self._horizontal = False
        self._left, self._right = 0, WIDTH - 1
        self._top, self._bottom = 0, PAGES - 1

    def write(self, message: bytes) -> None:
        """Take one I2C message, control bytes and all."""
        while message:
            control = message[0]
            end = 2 if control & _ONE_BYTE_FOLLOWS else len(message)
            (self.data if control & _DATA_FOLLOWS else self.command)(message[1:end])
            message = message[end:]

    def read(self, count: int) -> bytes:
        """An I2C read gives the status byte."""
        return bytes((0 if self.on else self._STATUS_OFF,)) * count

    def _argument_count(self, opcode: int) -> int:
        if opcode in (self._SET_COLUMNS, self._SET_PAGES):
            return 2
        return 1 if opcode == self._SET_MODE else super()._argument_count(opcode)

    def data(self, data: bytes) -> None:
        self.pixels_taken += 8 * len(data)
        while data:
            end = max(self._right if self._horizontal else WIDTH - 1, self._column) + 1
            room = end - self._column
            super().data(data[:room])
            data = data[room:]
            if self._column == end:
                self._column = self._left if self._horizontal else 0
                if self._horizontal:
                    self._page = self._page + 1 if self._page < self._bottom else self._top

    def _obey(self, opcode: int, arguments: list[int]) -> None:
        if opcode == self._SET_MODE:
            self._horizontal = arguments[0] & 3 == self._HORIZONTAL_MODE
        elif opcode == self._SET_COLUMNS:
            self._left, self._right = (column % WIDTH for column in arguments)
            self._column = self._left
        elif opcode == self._SET_PAGES:
            self._top, self._bottom = (page % PAGES for page in arguments)
            self._page = self._top
        else:
            super()._obey(opcode, arguments)


def frame_image(frame: bytes) -> Image.Image:
    """A frame as a picture."""
    columns = b"".join(frame[x::WIDTH] for x in range(WIDTH))
    sideways = Image.frombytes("1", (HEIGHT, WIDTH), columns, "raw", "1;R")
    return sideways.transpose(Image.Transpose.TRANSPOSE)


def image_frame(image: Image.Image) -> bytes:
    """A picture in mode "1" as a frame."""
    columns = image.transpose(Image.Transpose.TRANSPOSE).tobytes("raw", "1;R")
    return b"".join(columns[page::PAGES] for page in range(PAGES))
