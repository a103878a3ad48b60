"""How Phase 10 is played by keys or by touch."""

from collections.abc import Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from cardtable.core.cards import Card, label
from cardtable.core.controls.drawing import DrawingControls
from cardtable.core.controls.steps import Choose, Confirm, Offer, Way
from cardtable.core.match import seats_from
from cardtable.core.moves import DRAW_DISCARD, Move
from cardtable.core.phrases import key_for, shown
from cardtable.core.scene import CardAnimation, Glow, Place, Reference, Scene, Slot, Span, Spot, Text, Tone, Zone
from cardtable.core.text import listed
from cardtable.core.view import Event
from cardtable.games.phase10 import scene as showing
from cardtable.games.phase10 import words
from cardtable.games.phase10.aiming import helped_by, nearest
from cardtable.games.phase10.cards import SKIP, WILD
from cardtable.games.phase10.expert.going_out import Position, endings, fitting
from cardtable.games.phase10.expert.weighing import Weighing
from cardtable.games.phase10.finder import closest, lacking
from cardtable.games.phase10.hitting import hit_all
from cardtable.games.phase10.laying import Laying
from cardtable.games.phase10.moves import Discard, Hit, Lay, Skip
from cardtable.games.phase10.phases import Phase
from cardtable.games.phase10.sparing import spare_card, worth_keeping
from cardtable.games.phase10.view import Phase10View

_ENTER, _LAY_KEY, _DISCARD_KEY = key_for("play"), key_for("lay"), key_for("discard")


class Phase10Controls(DrawingControls[Phase10View]):
    suit_word = "colour"
    _hinted: Move | None = None  # is never questioned as a blunder
    _weighing: Weighing | None = None
    _drew_by_enter = False

    @property
    def drawn(self) -> Card | None:
        return self.view.drawn

    def offers(self) -> list[Offer]:
        return [Offer("reference", "Phases", None, minor=True), *super().offers()]

    @staticmethod
    def shortcuts(view: Phase10View, moves: Sequence[Move]) -> Mapping[str, Sequence[Move]]:
        if any(isinstance(move, Hit) for move in moves) and (hits := hit_all(view.hand, view.groups)):
            return {"hit all": hits}
        return {}

    def scene(self) -> Scene:
        scene, view = super().scene(), self.view
        goal, note = self._note(scene.places)
        deck, pile = self._piles(view.deck)
        return replace(
            scene,
            aside=f"runs in {words.run_colours(view.rules)}",
            piles=(deck, self._marked_pile(pile)),
            tray=self.step.zones() if isinstance(self.step, Laying) else (),
            hand=replace(scene.hand, slots=tuple(map(self._slot, range(len(view.hand)), scene.hand.slots))),
            goal=goal,
            note=note,
        )

    def reference(self) -> Reference:
        return showing.phase_card(self.view)

    def point_at(self, move: Move) -> None:
        super().point_at(move)
        if isinstance(move, Lay):
            self._start_laying(move)
        elif isinstance(move, Discard | Hit | Skip):
            card = SKIP if isinstance(move, Skip) else move.card
            self.pick(self.hand.cards.index(card))
            if len(ways := self._ways(card)) > 1:
                self.step = Choose(ways, move)
        self._hinted = move

    def release(self) -> None:
        super().release()
        self._hinted = None

    def animations(self, event: Event) -> list[CardAnimation]:
        seat = event.seat or 0
        if event.kind not in ("lay", "hit"):
            return super().animations(event)
        group = ("group", seat, 0) if event.target is None else ("group", event.target, "abcde".find(event.detail))
        return [CardAnimation(event.number, card, ("seat", seat), group) for card in event.cards]

    @property
    def _top(self) -> Sequence[Card]:
        return self.view.pile[-1:]

    def _place(self, seat: int) -> Place:
        return showing.place(self.view, super()._place(seat), self._glow)

    def _slot(self, place: int, slot: Slot) -> Slot:
        if isinstance(self.step, Laying):
            return self.step.in_hand(place, slot)
        return replace(slot, fits=True) if self._hits(self.hand.cards[place]) else slot

    def _marked_pile(self, pile: Zone) -> Zone:
        """The discard pile, which says so if its card is one to take."""
        view, seat = self.view, self.view.seat
        if seat is None or DRAW_DISCARD not in self.moves:
            return pile
        top, hand = view.pile[-1], view.hand
        if view.groups[seat]:
            mark = "fits" if top in fitting(view.groups) else ""
        else:
            phases = nearest(hand, view.aims(seat))
            helped = helped_by(top, hand, phases)
            # The note speaks only of the first of the nearest.
            mark = ""
            if helped:
                mark = "helps" if helped[0] == phases[0] else f"phase {helped[0].number}"
        return replace(pile, label=f"✓ {mark}", tone=Tone.GOOD, slots=(Slot(top, fits=True),)) if mark else pile

    def _note(self, places: Sequence[Place]) -> tuple[Text, Text]:
        """The scene's goal and note."""
        view = self.view
        if view.seat is None or not view.hand:
            return (), ()
        for group in (group for place in places for group in place.groups if group.glow is Glow.CURSOR):
            return (), self.text(shown(group.cards))  # in full, since its row may have shrunk it
        if view.groups[view.seat]:
            return (), (Span("Your phase is down. Hit cards on any group.", Tone.GOOD),)
        phases = view.aims(view.seat)
        phase = self.step.phase if isinstance(self.step, Laying) else nearest(view.hand, phases)[0]
        if len(phases) == 1:
            return showing.progress(view.hand, phase, "Your phase")
        which = "Nearest is phase" if phase in nearest(view.hand, phases) else "Phase"
        return showing.progress(view.hand, phase, f"{which} {phase.number}")

    def _prompt(self) -> str:
        if self._drawing:
            return self._draw_prompt()
        card = self.hand.picked
        if card is SKIP:
            ways = self._ways(card)
            does = f"to {ways[0].words}" if len(ways) == 1 else "and choose who loses a turn"
            return self._either(f"Press {_ENTER} {does}.", "Tap the player to skip.")
        if card and self._hits(card):
            how = self._either(f"Press {_ENTER}", "Tap the group")
            return f"{shown([card])} fits a marked group. {how} to hit it."
        if lay := self._offered_lay():
            groups = " + ".join(map(shown, lay.groups))
            return f"Lay {groups}? Press {_ENTER}, or {_LAY_KEY} to change it."
        if self._lay:
            discard = f" {_ENTER} discards {shown([card])}." if card else ""
            return f"You can lay {self._ready_phases()}! " + self._either(f"Press {_LAY_KEY}.{discard}", "Tap Lay.")
        if card:
            return f"{self._either(_ENTER, 'A tap on the pile')} discards {shown([card])} and ends your turn."
        if hits := self.shortcuts(self.view, self.moves).get("hit all"):
            cards = [card for move in hits for card in move.uses()]
            press = self._either(f"Press {key_for('hit-all')}", "Tap Hit all")
            if len(cards) == len(self.view.hand):
                return f"You can go out! {press}."
            these = shown(cards) if len(cards) < 4 else f"{len(cards)} cards"
            return f"{press} to hit {these}, or pick a card to hit (*) or discard."
        if any(isinstance(move, Hit) for move in self.moves):
            return "Pick a card to hit (marked *), or one to discard."
        if not self.touch and (spare := spare_card(self.view, self.moves)):
            if len(self.view.hand) == 1:
                return f"You can go out! Press {_DISCARD_KEY} to discard {shown([spare])}."
            return f"Pick a card to discard, or press {_DISCARD_KEY} for {shown([spare])}."
        return f"Pick a card to discard{self._either(', with the arrows or its key', ' by tapping it')}."

    def _move_offers(self) -> list[Offer]:
        lay = Offer("lay", "Lay" if self._lay else "", self._start_laying, main=True)
        if self._drawing:
            return [*self._draw_offers(), lay]
        card = self.hand.picked
        if self._offered_lay():
            offers = [Offer("play", "Lay", self._offered_lay, main=True), Offer("lay", "Change it", self._start_laying)]
        else:
            use = self._start_laying if self._lay and not card else self._use_card
            play = Offer("play", self._verb(card), use, main=not self._lay)
            offers = [lay, play, *self._shortcut_offers()]
        if not self.touch:  # a finger has the pile
            offers.append(self._discard_offer())
        return [*offers, *self._draw_offers()]

    def _verb(self, card: Card | None) -> str:
        if card is None:
            return ""
        if card is SKIP:
            return "Skip"
        return "Hit" if self._hits(card) else "Discard"

    def _offered_lay(self) -> Lay | None:
        """The lay that the prompt spells out for Enter to make, while no card is picked and one phase is ready."""
        if self.touch or self.hand.picked or self._drew_by_enter:  # a doubled Enter must lay nothing
            return None
        return self._weighed().best_lay if sum(isinstance(move, Lay) for move in self.moves) == 1 else None

    def _weighed(self) -> Weighing:
        """The coach's own lay is suggested, so that the review finds no fault with it. It is worked out once."""
        if self._weighing is None or self._weighing.view is not self.view:
            self._weighing = Weighing(self.view)
        return self._weighing

    def _discard_offer(self) -> Offer:
        """Discard the picked card or, with none picked, the spare one. It has no label where Enter does the same."""
        if card := self.hand.picked:
            if self._hits(card):
                return Offer("discard", "Discard", partial(Discard, card))
        elif spare := spare_card(self.view, self.moves):
            return Offer("discard", f"Discard {label(spare)}", partial(Discard, spare))
        return Offer("discard", "", self._use_card)

    def _cards_typed(self, places: Sequence[int]) -> Move | None:
        """A number hits at once where its card has one place to go. Where there is a choice, it is put."""
        if isinstance(self.step, Laying):
            self.step.pick(self._next_of(places))
            return None
        super()._cards_typed(sorted(places, key=self._likeliest_first))
        card = self.hand.picked
        if card is None or self._drawing or not self.moves or self._card_keys.may_go_on(self.hand):
            return None
        return self._use_card() if self._hits(card) or len(self._uses(card)) > 1 else None

    def _no_card_typed(self) -> None:
        if isinstance(self.step, Laying):
            self.step.pick(None)
        else:
            self.release()

    def _likeliest_first(self, place: int) -> tuple[object, ...]:
        """Order the places of equal numbers: a card that can be hit, then the one that is least worth keeping."""
        card = self.hand.cards[place]
        return not self._hits(card), worth_keeping(self.view, card)

    def _glow(self, spot: Spot) -> Glow:
        if not self.step and (card := self.hand.picked):
            return Glow.OPEN if any(there == spot for _, there in self._uses(card)) else Glow.NONE
        return super()._glow(spot)

    def act(self, action: str) -> Move | None:
        sure = isinstance(self.step, Confirm)
        if self._drawing:
            self._drew_by_enter = action == "play"
        return self._confirm_blunder(super().act(action), sure=sure)

    def tap(self, spot: Spot | None) -> Move | None:
        self._drew_by_enter = False
        return self._confirm_blunder(super().tap(spot), sure=False)

    def drop(self, place: int, spot: Spot | None) -> Move | None:
        if not isinstance(self.step, Laying):
            return super().drop(place, spot)
        self.step.drop(place, spot)
        return None

    def _tap(self, spot: Spot) -> Move | None:
        card = None if self._drawing or not self.moves else self.hand.picked
        there = [way for way in self._ways(card) if way.spot == spot] if card else []
        groups = {
            ("group", seat, at): each for seat, laid in enumerate(self.view.groups) for at, each in enumerate(laid)
        }
        match spot:
            case "discard" if card is SKIP:
                return self._use_card()
            case _ if len(there) == 1:
                return there[0].move
            case _ if there:
                self.step = Choose(there)
            case ("group", int(owner), int(index)) if card and spot in groups:
                return Hit(card, owner, index)  # the rules say why not
            case ("group", int(owner), int(index)) if spot in groups:
                self.message = shown(groups["group", owner, index].cards)
            case _:
                return super()._tap(spot)
        return None

    @property
    def _lay(self) -> Lay | None:
        return next((move for move in self.moves if isinstance(move, Lay)), None)

    def _ready_phases(self) -> str:
        numbers = [str(move.phase) for move in self.moves if isinstance(move, Lay) and move.phase]
        if len(numbers) > 3:
            return "a phase"
        return f"phase {listed(numbers, 'or')}" if numbers else "your phase"

    def _hits(self, card: Card) -> list[Hit]:
        return [move for move in self.moves if isinstance(move, Hit) and move.card is card]

    def _uses(self, card: Card) -> list[tuple[Move, Spot]]:
        """Everything that can be done with one card, and where."""
        if card is SKIP:
            view = self.view
            targets = seats_from(view.seat or 0, view.playing)
            targets = sorted(targets, key=lambda seat: (view.places[seat], view.counts[seat]))  # the leader first
            return [(Skip(target), ("seat", target)) for target in targets if Skip(target) in self.moves]
        hits: list[tuple[Move, Spot]] = [(hit, ("group", hit.owner, hit.group)) for hit in self._hits(card)]
        return [*hits, (Discard(card), "discard")] if Discard(card) in self.moves else hits

    def _ways(self, card: Card) -> list[Way]:
        return [Way(words.move(self.view, move), move, spot) for move, spot in self._uses(card)]

    def _use_card(self) -> Move | None:
        card = self.hand.picked
        if card is None:
            self._ask_for_a_card()
        elif not (ways := self._ways(card)):
            self.message = "Everyone who can be skipped is already going to lose a turn."
        elif len(ways) == 1 or (card is not WILD and len(self._hits(card)) == 1):
            return ways[0].move
        else:
            self.step = Choose(ways)
        return None

    def _confirm_blunder(self, move: Move | None, *, sure: bool) -> Move | None:
        """Ask once about an obvious blunder."""
        question = ""
        if isinstance(move, Discard | Skip) and self._lay:
            key = self._either(f" ({_LAY_KEY})", "")
            question = f"{self._ready_phases().capitalize()} is ready to lay{key}. Go on without it?"
        elif move == Discard(WILD) and len(self.view.hand) > 1:
            question = "Discard a Wild? The next player can take it."
        elif isinstance(move, Discard | Skip) and len(self.view.hand) > 1 and (missed := self._missed_hit()):
            question = f"{missed} End your turn without that?"
        if sure or move == self._hinted or not (move and question) or self.preferences["blunders"] != "ask":
            return move
        self.step = Confirm(question, "end your turn", move)
        return None

    def _missed_hit(self) -> str:
        spare = [card for card in dict.fromkeys(self.hand.cards) if self._hits(card)]
        if not spare:
            return ""
        out = any(len(end.hand) <= 1 for end in endings(Position(self.view.hand, self.view.groups)))
        return f"You could {'go out, by hitting' if out else 'hit'} {shown(spare[:3])}."

    def _start_laying(self, lay: Lay | None = None) -> Move | None:
        view, seat = self.view, self.view.seat or 0
        if self._drawing or view.groups[seat]:
            return Lay((view.hand,))  # the rules say why not
        weighing = self._weighed()
        lay = lay or weighing.best_lay
        phases = sorted(view.aims(seat), key=lambda phase: lacking(view.hand, phase))
        first = weighing.phase_of(lay) if lay else nearest(view.hand, phases)[0]

        def suggest(phase: Phase) -> Sequence[Sequence[Card]]:
            way = lay if phase == first else weighing.best_way(phase)
            return way.groups if way else [list(filter(None, part.slots)) for part in closest(view.hand, phase)]

        self.release()
        ready = {move.phase for move in self.moves if isinstance(move, Lay)}
        phases = [first, *[phase for phase in phases if phase != first and phase.number in ready]]
        self.step = Laying(self.hand, phases, suggest, named=view.rules.any_order, touch=self.touch)
        return None
