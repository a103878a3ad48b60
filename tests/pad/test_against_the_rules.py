"""A pad that is told what lay on the table comes to the same sheet and winners as the rules did."""

import pytest

from cardtable import make_bot, new_match
from cardtable.core.cards import total
from tests.pad.keeping import NAMES, new_pad, score


def written(cards, style):
    spelled = {
        "cards": " ".join(card.text for card in cards),
        "faces": ",".join(card.face.lower() for card in cards),
        "totals": f"={total(cards)}",
    }
    return spelled[style] or "0"


def underten(result, playing, style, options):
    yield "nobody" if result.declarer is None else NAMES[result.declarer]
    yield from (written(result.hands[seat], style) for seat in playing)


def underdog(result, playing, style, options):
    yield written(sum(result.face_up, ()), style)
    yield written(result.big_dog, style)
    for hid, tally in zip(result.hands, result.tallies, strict=True):
        yield from (written(hid, style), tally.guess)
        if hid and style != "cards":
            yield "y" if hid[0].suit in result.bonus_suits else "n"


def phase10(result, playing, style, options):
    if result.play_off:
        yield NAMES[result.winners[0]] if result.winners else "nobody"
        return
    for seat in playing:
        yield written(result.hands[seat], style)
        if result.hands[seat] and options.get("advance") != "always":
            # From cards, the pad's own suggestion has to be right.
            yield "" if style != "totals" else "y" if result.groups[seat] else "n"


@pytest.mark.parametrize("style", ["cards", "faces", "totals"])
@pytest.mark.parametrize(
    ("answers", "options"),
    [
        (underten, {}),
        (underten, {"limit": 10}),
        (underten, {"mode": "round"}),
        (underten, {"mode": "wins", "wins": 2}),
        (underdog, {"rounds": 6}),
        (underdog, {"bonus": "overall", "calls": "secret"}),
        (phase10, {"phases": "1,2,9", "runs": "any-colour"}),
        (phase10, {"phases": "7,1", "advance": "always", "skips": "next"}),
    ],
)
def test_seeded_matches(answers, options, style):
    game = answers.__name__
    for players in range(2, 6 if game == "underdog" else 7):
        seed = players * 10 + len(style)
        match = new_match(game, NAMES[:players], options=options, seed=seed)
        bot, pad = make_bot(game, "normal", seed=seed), new_pad(game, players, **options)
        while match.to_act:
            dealt = match.view(None)
            assert (pad.now.order[0], pad.now.playing, pad.now.winners) == (dealt.first, dealt.playing, ())
            while len(match.sheet) == len(dealt.sheet):
                seat = match.to_act[0]
                match.play(seat, bot.choose(match.view(seat), match.legal_moves(seat)))
            score(pad, "|".join(answers(match.view(None).last, dealt.playing, style, options)))
        assert [(row.points, row.totals) for row in pad.now.sheet] == [(row.points, row.totals) for row in match.sheet]
        assert (pad.now.winners, pad.now.places) == (match.winners, match.view(None).places)
