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


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 2), texts), max_size=6))
def test_a_copy_and_its_original_are_drawn_on_apart(puts):
    original, apart = Canvas(10, 3, PALETTE), [Canvas(10, 3, PALETTE), Canvas(10, 3, PALETTE)]
    for canvas in (original, *apart):
        canvas.put(0, 1, "shared", CARD)
    both = [original, original.copy()]
    for which, y, words in puts:
        for canvas in (both[which], apart[which]):
            canvas.put(2, y, words, INK)
    assert [(each.chars, each.inks) for each in both] == [(each.chars, each.inks) for each in apart]


def test_a_row_has_changed_only_if_its_text_or_its_colours_have():
    old = Canvas(4, 4, PALETTE)
    for y in range(4):
        old.put(0, y, "ab", INK)
    new = old.copy()
    new.put(0, 1, "ab", INK)
    new.put(0, 2, "ax", INK)
    new.put(0, 3, "ab", CARD)
    assert new.changed_rows(old) == [2, 3]
