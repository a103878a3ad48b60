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


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("e", "Émile"),
        ("É", "E\u0301mile"),
        ("é", "Emile"),
        ("zoe", "Zoë"),
        ("l", "Łukasz"),
        ("o", "Øystein"),
        ("dang", "Đặng"),
        ("ip", "İpek"),
        ("a", "Æsa"),
        ("α", "Άννα"),
        ("ob", "O’Brien"),
        ("o'b", "O’Brien"),
        ("r", "🐶 Rex"),
    ],
)
def test_a_name_is_found_without_its_accents_and_signs(text, name):
    assert chosen(text, "Mia", name)[0] == 1


def test_accents_tell_names_apart_but_their_absence_does_not():
    assert "could be Émile or Eva" in chosen("e", "Émile", "Eva")[1].questions[0].problem
    assert chosen("é", "Eva", "Émile")[0] == 1
    assert [chosen(text, "René", "Rene")[0] for text in ("rené", "rene")] == [0, 1]
    assert chosen("rene", "Renée", "René")[0] == 1
    assert chosen("?", "Mia", "🐶")[1].questions[0].problem.endswith("not one of the choices.")
