import pytest

from cardtable.core.text import check_name, check_names, clean, ordinal, plural, quoted


@pytest.mark.parametrize("name", ["Al[/]", "{7H}", "李小龍", "Zoë", "مريم", "$rounds", "x" * 16, "7", "Ann Lee"])
def test_a_name_is_trimmed_and_otherwise_kept(name):
    assert check_name(f"  {name}\n") == name


@pytest.mark.parametrize("name", ["", "\u200b", "\u0301", "\x1b", "\u3000", "李" * 17])
def test_a_name_that_shows_nothing_or_too_much_is_refused(name):
    with pytest.raises(ValueError, match="1 to 16 characters"):
        check_name(name)


@pytest.mark.parametrize(
    "names", [("Zoë", "ZOE\u0308"), ("Mia", "Ｍｉａ"), ("Mia", "M\u200bia"), ("Straße", "STRASSE")]
)
def test_names_that_people_would_take_for_the_same_are_refused(names):
    with pytest.raises(ValueError, match="must differ"):
        check_names(names)


def test_cleaning_removes_what_could_drive_a_terminal_or_disguise_a_line():
    assert clean("a\x1b[2J\x9b\x07\u202eb\r\nc\ud800") == "a[2Jb c"


def test_repeated_input_is_short():
    assert quoted("x" * 10_000) == f'"{"x" * 37}..."'


@pytest.mark.parametrize("name", ["Müllers 👨‍👩‍👧‍👦👍🏽", "🇮🇳" * 16, "सीता" * 8])
def test_a_name_is_as_long_as_it_looks(name):
    assert check_name(name) == name


@pytest.mark.parametrize("name", ["🇮🇳" * 17, "x" + "\u0301" * 48, "👨‍👩‍👧‍👦" * 7])
def test_a_name_of_too_many_characters_or_parts_is_refused(name):
    with pytest.raises(ValueError, match="too long"):
        check_name(name)


@pytest.mark.parametrize("name", ["\u3164", "\uffa0", "\u115f\u1160", "\u2800 \u2800", "\U0001d159\u200d"])
def test_a_blank_looking_name_is_refused_only_when_typed(name):
    with pytest.raises(ValueError, match="cannot be empty"):
        check_name(name)
    assert check_name(name, typed=False) == name


def test_counts_and_places_are_spelled_rightly():
    assert [plural(1, "match"), plural(2, "match"), plural(5, "six"), plural(0, "card")] == [
        "1 match",
        "2 matches",
        "5 sixes",
        "0 cards",
    ]
    assert " ".join(map(ordinal, [1, 2, 3, 4, 11, 12])) == "1st 2nd 3rd 4th 11th 12th"
