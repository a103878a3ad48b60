from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from cardtable.ui.drawing.canvas import Canvas
from cardtable.ui.drawing.lines import cut, cut_name, fit, padded, width, wrap
from cardtable.ui.drawing.palette import Ink, palette_for

PALETTE = palette_for("felt", "classic", 256)
INK, CARD = Ink("#ffffff"), Ink("#000000", "#ffffff")
texts = st.lists(st.sampled_from(["a", "b", " ", "漢", "e\u0301", "♥", "\x1b", "😀", "सी", "कोः"]), max_size=30).map(
    "".join
)


@given(st.lists(st.tuples(st.integers(-8, 14), texts), max_size=6))
def test_a_row_keeps_its_width_whatever_is_drawn_over_it(puts):
    canvas = Canvas(10, 1, PALETTE)
    for x, words in puts:
        canvas.put(x, 0, words, INK)
    row = "".join(canvas.chars[0])
    assert cell_len(padded(row)) == len(canvas.inks[0]) == 10
    assert "\x1b" not in row


@given(texts, texts, st.integers(3, 20))
def test_cut_fitted_and_wrapped_text_stays_in_its_room(one, other, room):
    line = [(one, INK), (other, INK)]
    assert width([(cut(one, room), INK)]) <= room
    assert width([(cut_name(one, room), INK)]) <= room
    assert width(fit(line, room)) <= room
    rows = wrap(line, room)
    assert all(width(row) <= room for row in rows)
    kept = "".join(words for row in rows for words, _ in row)
    assert kept.replace(" ", "") == (one + other).replace(" ", "").replace("\x1b", "")


def test_names_that_begin_alike_still_differ_when_cut():
    assert [cut_name(name, 12) for name in ("Bartholomew-Jone", "Bartholomew-Smit")] == ["Barthol…Jone", "Barthol…Smit"]


def test_a_comma_stays_with_its_card():
    rows = wrap([("took ", INK), ("7♥", CARD), (", threw", INK)], 7)
    assert ["".join(words for words, _ in row) for row in rows] == ["took", "7♥,", "threw"]
