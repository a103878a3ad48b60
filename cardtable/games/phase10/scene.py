"""The parts of a scene that are Phase 10's own."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from cardtable.core.phrases import shown, spans
from cardtable.core.scene import Glow, Place, Reference, Slot, Span, Spot, Text, Tone, Zone
from cardtable.core.text import listed
from cardtable.games.phase10.cards import PACK
from cardtable.games.phase10.finder import Part
from cardtable.games.phase10.groups import Group, phase_words
from cardtable.games.phase10.view import Phase10View
from cardtable.games.phase10.words import group_words, lacks, run_colours


def place(view: Phase10View, bare: Place, glow: Callable[[Spot], Glow]) -> Place:
    seat = bare.seat
    spots = [("group", seat, index) for index in range(len(view.groups[seat]))]
    return replace(
        bare,
        facts=f"phase {view.phases[seat]}",
        short_facts=f"ph {view.phases[seat]}",
        status="skipped" if seat in view.skipped else bare.status,
        finish=_finish(view, seat) if view.winners else "",
        groups=tuple([_zone(group, spot, glow(spot)) for group, spot in zip(view.groups[seat], spots, strict=True)]),
    )


def progress(parts: Sequence[Part]) -> Text:
    """How far a hand has got with its phase."""
    note: list[Span] = []
    for part in parts:
        note += [
            Span(" + " if note else "Your phase: "),
            Span(f"{part.need} ", Tone.STRONG),
            Span(f"({lacks(part)})", Tone.PLAIN if part.lacking else Tone.GOOD),
        ]
    return tuple(note)


def phase_card(view: Phase10View) -> Reference:
    """The list of phases with who is on each, then every group on the table in full."""
    rows: list[tuple[Text, Text]] = []
    for phase in view.rules.phases:
        here = [seat for seat in view.playing if view.phases[seat] == phase]
        heading = Span(f"{phase:>2}  {phase_words(phase):<21}", Tone.BRIGHT if view.seat in here else Tone.PLAIN)
        rows.append(((heading,), (Span(listed([view.name(seat) for seat in here]), Tone.GOOD),)))
    rows += [((), ()), ((), (Span(f"A run counts up in {run_colours(view.rules)}.", Tone.QUIET),))]
    for seat, groups in enumerate(view.groups):
        for group in groups:
            rows.append(
                ((), (Span(f"{view.name(seat)}, {group_words(group)}: "), *spans(shown(group.cards), view, PACK)))
            )
    return Reference("the phases", tuple(rows))


def _zone(group: Group, spot: Spot, glow: Glow) -> Zone:
    short = {
        "set": f"{group.number} ×{len(group.cards)}",
        "run": f"{group.colour[:1].upper()} {group.number}-{group.high}".strip(),
    }.get(group.kind, f"{group.colour} ×{len(group.cards)}")
    return Zone(spot, group_words(group), tuple(map(Slot, group.cards)), glow=glow, short=short, colour=group.colour)


def _finish(view: Phase10View, seat: int) -> str:
    phases, step = view.rules.phases, view.steps[seat]
    if view.rules.advance == "always":
        return ""
    return "all phases made" if step >= len(phases) else f"on phase {phases[step]}"
