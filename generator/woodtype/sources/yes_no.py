"""Read a yes or a no, as people type one."""

_ANSWERS = {
    **dict.fromkeys(("yes", "true", "on", "1"), True),
    **dict.fromkeys(("no", "false", "off", "0"), False),
}


def yes_or_no(text: str) -> bool | None:
    """True for a yes, False for a no, and None for any other words."""
    return _ANSWERS.get(text.strip().lower())
