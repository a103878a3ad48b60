"""Phase 10 in the players' words."""

from cardtable.core.cards import total
from cardtable.core.moves import Move
from cardtable.core.options import Options, read_options
from cardtable.core.phrases import all_of, shown, who, whose
from cardtable.core.rulebook import rules_text
from cardtable.core.text import listed, plural
from cardtable.core.view import Event
from cardtable.core.words import Deed, Showing, Story, common_event, common_move
from cardtable.games.phase10.finder import Part, closest
from cardtable.games.phase10.groups import Group, phase_words
from cardtable.games.phase10.moves import Hit, Skip, group_letter
from cardtable.games.phase10.options import OPTIONS, HouseRules
from cardtable.games.phase10.view import Phase10Result, Phase10View

_LAST_OF = {2: "second", 3: "third", 4: "fourth", 5: "fifth"}


def heading(view: Phase10View) -> str:
    return "play-off" if view.play_off else f"hand {view.round}"


def run_colours(house: HouseRules) -> str:
    return "one colour" if house.one_colour else "any colours"


def group_words(group: Group) -> str:
    if group.kind == "set":
        return f"set of {group.number}s"
    if group.kind == "colour":
        return f"{group.colour} cards"
    return f"{group.colour} run {group.number}-{group.high}".strip()


def lacks(part: Part) -> str:
    """What one group of a phase still needs."""
    if not part.lacking:
        return "ready"
    if not any(card and card.rank for card in part.slots):
        return f"needs {part.lacking} more"
    if part.need.kind == "set":
        if part.lacking > 1:
            return f"needs {part.lacking} more {part.number}s"
        return f"needs a {_LAST_OF[part.need.size]} {part.number}"  # "another 3" would read as three more cards
    if part.need.kind == "colour":
        return f"needs {part.lacking} more {part.colour}"
    gaps = [str(number) for number, card in enumerate(part.slots, part.number) if not card]
    return " ".join(["needs", *part.colour.split(), ", ".join(gaps)])


def event(view: Phase10View, event: Event) -> Deed:
    match event.kind:
        case "lay":
            return Deed(event.seat, f"laid {shown(event.cards)}")
        case "hit" if event.target is not None:
            own = event.target == event.seat != view.seat
            owner = "their own" if own else whose(view, event.target)
            return Deed(event.seat, f"hit {shown(event.cards)} on {owner} group")
        case "discard":
            return Deed(event.seat, f"discarded {shown(event.cards)}")
        case "skip":
            return Deed(event.seat, f"skipped {who(event.target)}")
        case "lost-turn":
            return Deed(event.seat, "lost a turn")
        case "out":
            return Deed(event.seat, "went out!")
        case "blocked":
            return Deed(None, "The hand is blocked")
    return common_event(view, event)


def move(view: Phase10View, move: Move) -> str:
    if isinstance(move, Skip):
        return f"skip {who(move.target)}"
    if isinstance(move, Hit):
        group = view.groups[move.owner][move.group]
        stands = {"low": f" as {group.number - 1}", "high": f" as {group.high + 1}"}.get(move.end, "")
        return f"hit {shown([move.card])}{stands} on {whose(view, move.owner)} {group_words(group)}"
    return common_move(view, move, view.pile)


def table(view: Phase10View) -> list[str]:
    lines = [f"{heading(view).capitalize()}."]
    for seat in view.playing:
        skipped = ", loses the next turn" * (seat in view.skipped)
        lines.append(
            f"{who(seat)}: player {seat + 1}, phase {view.phases[seat]}, "
            f"{plural(view.counts[seat], 'card')}, score {view.scores[seat]}{skipped}."
        )
        for index, group in enumerate(view.groups[seat]):
            lines.append(f"  Group {seat + 1}{group_letter(index)}, {group_words(group)}: {shown(group.cards)}.")
    lines.append(f"The deck has {plural(view.deck, 'card')}. Top discard: {shown(view.pile[-1:]) or 'none'}.")
    if view.hand:
        lines.append(f"Your hand: {shown(view.hand)}.")
    if view.drawn and view.drawn in view.hand:
        lines.append(f"New in your hand: {shown([view.drawn])}.")
    if view.hand and view.seat is not None and not view.groups[view.seat]:
        parts = closest(view.hand, view.phases[view.seat], view.rules.one_colour)
        lines.append(f"Your phase: {listed([f'{part.need} ({lacks(part)})' for part in parts])}.")
    return lines


def story(view: Phase10View) -> Story:
    result = view.last
    assert result is not None
    if not result.winners:
        headline = "The hand is blocked: nobody can go out."
    else:
        headline = f"{who(result.winners[0])} {'won the play-off' if result.play_off else 'went out'}!"
    if view.play_off and not view.winners:
        headline += f" {all_of(view.playing)} are level and play off."
    row = result.row
    seats = [seat for seat, points in enumerate(row.points) if points is not None or row.notes[seat]]
    return Story(headline, tuple(Showing(seat, result.hands[seat], _how(result, seat)) for seat in seats))


def _how(result: Phase10Result, seat: int) -> str:
    phase = f"{'made' if result.groups[seat] else 'missed'} phase {result.phases[seat]}"
    if result.play_off:
        return phase
    return f"{phase}, {total(result.hands[seat])} left" if result.hands[seat] else f"{phase}, went out"


def brief(options: Options) -> list[str]:
    house = HouseRules.of(options)
    ending = {
        "made": "Make your phase to move on. The first through the last phase wins.",
        "always": "Everyone moves on each hand. The lowest score at the end wins.",
    }
    return [
        "Each turn: draw, lay your phase if you can, then discard one card.",
        f"A set is one number. A run counts up in {run_colours(house)}. W is any card.",
        "Once your phase is down, hit cards on any group to empty your hand.",
        "A Skip costs someone a turn. Cards left in hand count against you.",
        ending[house.advance],
    ]


def rules(options: Options | None) -> str:
    phases = HouseRules.of(read_options(OPTIONS, options)).phases
    rows = "\n".join(f"| {phase} | {phase_words(phase)} |" for phase in phases)
    return rules_text(__package__, OPTIONS, options, phase_rows=rows)
