"""The one editor of a table's game, its options, and whether there are hints, undo and a timer."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from cardtable.core.game import Company, Game
from cardtable.core.options import Choice, Option, Options, Value, in_use
from cardtable.core.questions import MOST_ROWS, Answer, Answers, Choices, Question, TextQuestion, fold
from cardtable.core.text import listed, plural
from cardtable.games import GAMES
from cardtable.play.house_rules import first_question, named_rules, other_value, rules_to_pick, worth_naming
from cardtable.play.party import Party
from cardtable.storage.last_setup import Memory, recall
from cardtable.table.commands import Rematch, SetGame, SetRules
from cardtable.table.messages import Presence, TableInfo

TIMERS = (0, 15, 30, 60, 120)
ALLOWED = {True: "allowed", False: "not allowed"}


def table_rules(party: Party, back: Answer) -> Question:
    """Ask about hints, undo and the timer, which can change at any time."""
    info, again = party.info, partial(table_rules, party, back)

    def change(rules: SetRules) -> Question:
        party.command(rules)
        return again()

    def rule(field: str, label: str, present: Any, choices: Mapping[Any, str]) -> Answer:
        answers = {words: partial(change, SetRules(**{field: value})) for value, words in choices.items()}
        return Answer(field, f"{label}: {choices[present]}", partial(_choose, label, answers, choices[present]))

    # `--timer` may have set one that is not among the usual.
    timers = {each: f"{plural(each, 'second')} a move" if each else "off" for each in sorted({*TIMERS, info.timer})}
    rows = [back]
    if party.game.has_coach:
        rows.append(rule("hints", "Hints", info.table_hints, ALLOWED))
    rows.append(rule("undo", "Undo", info.undo, ALLOWED))
    if party.lan:  # nothing keeps time at a table that is all on one computer
        rows.append(rule("timer", "Turn timer", info.timer, timers))
    return Question.of("What does this table allow?", rows, again)


def game_and_options(party: Party) -> Question | None:
    """Ask about the game and its options. None once the cards are dealt, or somebody else is in charge."""
    if party.state or not party.in_charge:
        return None
    game = party.game

    def set_game(chosen: Game[Any], options: Options) -> Question | None:
        party.command(SetGame(chosen.key, dict(options)))
        if party.runs_table:
            remember_options(chosen, options)
        return game_and_options(party)

    games = {each.title: partial(set_game, each, _usual_options(party, each)) for each in GAMES.values()}
    rows = [
        Answer("back", "Done"),
        Answer("game", f"Game: {game.title}", partial(_choose, "Game", games, game.title)),
        *_rows_at(party, game, party.info.options, partial(set_game, game), MOST_ROWS - 2),
    ]
    length = game.length(party.info.options, company_at(party.info))
    return Question.of("Game and options", rows, partial(game_and_options, party), length)


def company_at(info: TableInfo) -> Company:
    """Count those who would be dealt in next."""
    seats = [seat for seat in (*info.seats, *info.joining) if seat.presence is not Presence.OPEN and not seat.leaving]
    bots = sum([seat.is_bot for seat in seats])
    return Company(len(seats) - bots, bots)


def which_game(party: Party, set_up: Callable[[Game[Any]], object]) -> Question:
    """Offer the games that those who stay after a match, and any who have come, can play."""
    names = [seat.name for seat in (*party.info.seats, *party.info.joining) if not seat.leaving]
    games = {game.title: partial(set_up, game) for game in GAMES.values() if len(names) in game.seats}
    text = f"Which game, for {listed(names)}?" if games else f"No game is for {listed(names)} alone."
    return Question.of(text, fold(lambda: Question(text, games).rows, MOST_ROWS - 1, "Other games"))


def another_game(party: Party) -> Question:
    """Ask which game is next, and with which options, and then deal it."""

    def deal(game: Game[Any], options: Options) -> None:
        party.command(Rematch(game.key, dict(options)))
        if party.runs_table:
            remember_options(game, options)

    def set_up(game: Game[Any], options: Options) -> Question:
        rows = _rows_at(party, game, options, partial(set_up, game), MOST_ROWS - 1)
        length = game.length(options, company_at(party.info))
        return Question.of(game.title, [Answer("deal", "Deal", partial(deal, game, options)), *rows], note=length)

    def begin(game: Game[Any]) -> Question:
        usual = _usual_options(party, game)
        if party.runs_table and game is not party.game:
            return first_question(game, lambda answer: set_up(game, {**usual, **answer})) or set_up(game, usual)
        return set_up(game, usual)

    return which_game(party, begin)


def family_answers(party: Party, game: Game[Any]) -> Options:
    """Return the options that setup asks about once. At another family's table, their answers come first."""
    own = recall().answered(game)
    return own if party.runs_table else {**own, **Memory(options=party.info.answers).answered(game)}


def remember_options(game: Game[Any], options: Options) -> None:
    memory = recall()
    memory.game, memory.options[game.key] = game.key, dict(options)
    memory.keep()


def option_words(option: Option, options: Options) -> str:
    return f"{option.label}: {option.words(options[option.name])}"


def option_rows(
    game: Game[Any],
    declared: Sequence[Option],
    options: Options,
    company: Company,
    then: Callable[[Options], object],
    meanwhile: Callable[[Options], object] = dict,
) -> list[Answer]:
    """Make a row for each option that matters.

    `then` gets all the options, with that one changed. So does `meanwhile`, at each step of building a value.
    """

    def changed(option: Option, given: Value) -> Options:
        values = {**options, option.name: option.read(given, by_label=True)}
        used = in_use(declared, values)  # one that no longer matters must not clash with the rest
        return {each.name: values[each.name] if each in used else each.default for each in declared}

    def ask(option: Option) -> Question | TextQuestion:
        def change(given: Value) -> object:
            return then(changed(option, given))

        def step(given: Value) -> object:
            return meanwhile(changed(option, given))

        present = options[option.name]
        if not isinstance(option, Choice):
            return TextQuestion(f"{option.label}: type {option.allowed}.", change, str(present))
        answers: Choices = {
            words: partial(change, each) for each, words in {**option.values, **option.suggested}.items()
        }
        answers.setdefault(option.words(present), partial(change, present))
        if option.other:
            answers[option.other_label] = partial(other_value, game, option, options, company, change, step)
        return _choose(option.label, answers, option.words(present))

    return [
        Answer(f"option-{option.name}", option_words(option, options), partial(ask, option))
        for option in in_use(declared, options)
    ]


def _rows_at(
    party: Party, game: Game[Any], options: Options, then: Callable[[Options], object], room: int
) -> list[Answer]:
    rows = option_rows(game, game.options, options, company_at(party.info), then)
    if worth_naming(game) and party.runs_table:
        rows.append(Answer("family-rules", "Family rules", partial(named_rules, game, options, then)))
    elif worth_naming(game) and (kept := rules_to_pick(game, then)):  # a phone's party runs on the host's computer
        rows.append(Answer("family-rules", "Family rules", lambda: kept))
    return fold(lambda: rows, room)


def _choose(label: str, answers: Answers, present: str) -> Question:
    """Offer a choice of values with the present one first, as the safe answer."""
    rows = sorted(Question(label, answers).rows, key=lambda row: row.label != present)
    return Question.of(label, fold(lambda: rows))


def _usual_options(party: Party, game: Game[Any]) -> Options:
    return party.info.options if game is party.game else {**recall().options_for(game), **family_answers(party, game)}
