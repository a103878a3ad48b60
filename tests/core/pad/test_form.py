import pytest

from cardtable.core.pad.form import Form


def chosen(text, *names):
    form = Form({"who": text}, range(len(names)))
    return form.choose_player("who", "Who", "Who?", dict(enumerate(names))), form


@pytest.mark.parametrize(
    ("text", "seat"), [("al", 0), ("ALA", 1), ("李", 2), ("3", 2), ("nor", 3), ("nob", None), ("5", None)]
)
def test_a_player_is_chosen_by_name_beginning_or_number(text, seat):
    found, form = chosen(text, "Al", "Alan", "李小龍", "Nora")
    assert (found, form.complete) == (seat, True)


@pytest.mark.parametrize(("text", "problem"), [("a", "could be Al or Alan"), ("x", "not one of"), ("0", "not one of")])
def test_a_doubtful_choice_is_not_guessed(text, problem):
    _, form = chosen(text, "Al", "Alan")
    assert problem in form.questions[0].problem
    assert not form.complete


def test_names_come_before_numbers_and_before_nobody():
    assert chosen("1", "Nobody", "1")[0] == 1
    assert chosen("nobody", "Nobody", "1")[0] == 0
    assert chosen("3", "Nobody", "1")[1].to_keep() == {"who": "nobody!"}


def test_a_suggestion_is_kept_as_if_it_had_been_typed():
    form = Form({}, [0, 1])
    assert form.tick("made", 0, "Made it", "Did she?", suggested=True)
    assert form.to_keep() == {"made 0": "yes"}
