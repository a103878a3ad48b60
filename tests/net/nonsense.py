"""Honest lines from a host, and ways to spoil them."""

import json
from functools import cache

from hypothesis import strategies as st

from cardtable.games import find_game
from cardtable.net.wire import encode
from cardtable.table.messages import State
from cardtable.table.players import line_up
from cardtable.table.table import Table
from tests.net.wires import SHORT, play_until

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(codec=None), max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=4,
)
_TEXTS = ["", "\x1b[2J", "[/]", "{@9}", "{ZZ}", "x" * 500, "W", "S", "KH", "run", "set", "big", "hit", "draw deck"]
_NUMBERS = [None, -1, 0, 1, 2, 3, 11, 99, 10**12]


def honest_states(game, players, options=None):
    """A table, and all the states of a whole match at it for seat 0, then the last for a watcher."""
    return _played(game, players, tuple((SHORT[game] if options is None else options).items()))


@cache
def _played(game, players, options):
    names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"][:players]
    table = Table(find_game(game), line_up(names, 0, ""), dict(options), seed=3)
    seat, watcher, states = table.connect(table.players[0]), table.connect(None), []
    seat.listen(lambda update: isinstance(update, State) and states.append(update))
    table.start()
    play_until(table, lambda: not table.in_play)
    return seat.info, [*states, watcher.state]


def spoil(state, chance):
    """The state's line with one value changed, mostly to another of the same type."""
    fields = json.loads(encode(state))
    holder, key = fields, chance.choice(["view"] * 20 + list(fields)[1:])
    while (
        isinstance(value := holder[key], dict | list) and value and (isinstance(value, dict) or chance.random() < 0.6)
    ):
        holder, key = value, chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if isinstance(value, list):
        holder[key] = chance.choice([[], value[1:], value * 2, value * 40, value[::-1], [0], [1], ["W"], ["KH"]])
    elif isinstance(value, bool):
        holder[key] = not value
    else:
        holder[key] = chance.choice(_TEXTS if isinstance(value, str) else _NUMBERS + ["W", "KH"] * (value is None))
    if holder is fields["view"] and key in fields:
        fields[key] = holder[key]
    return json.dumps(fields).encode()
