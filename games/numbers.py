"""Numbers as programs write them: some, such as Godot, have no way to write 3 but `3.0`."""


def read(text: str) -> int | float:
    """A JSON number with a decimal point or an exponent, as an integer if it is whole."""
    number = float(text)
    return int(number) if number.is_integer() else number
