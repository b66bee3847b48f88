"""Which ink can be read on a color."""


def ink_on(colour: str) -> str:
    """Black or white, whichever reads better on a color such as "#c8590a"."""
    red, green, blue = bytes.fromhex(colour[1:])
    return "#000000" if 0.299 * red + 0.587 * green + 0.114 * blue > 150 else "#ffffff"
