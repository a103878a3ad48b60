"""What the gateway and a browser guest's process agree on."""

TABLE_VARIABLE = "CARDTABLE_GUEST_TABLE"
TOKEN_VARIABLE = "CARDTABLE_GUEST_TOKEN"

SMALLEST, USUAL, LARGEST = (20, 10), (80, 24), (240, 100)


def clamp(width: object, height: object) -> tuple[int, int]:
    """A screen's size that the host can afford to draw, whatever a page has asked for."""
    try:
        wide, high = int(str(width)), int(str(height))
    except ValueError:
        return USUAL
    return min(max(wide, SMALLEST[0]), LARGEST[0]), min(max(high, SMALLEST[1]), LARGEST[1])
