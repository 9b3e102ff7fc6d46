"""Five scripted ways that people play classic, written as outside bots.

Nothing in Master's training uses them. They reckon as people do, in rough counts.
"""

from random import Random
from typing import Any

Game = dict[str, Any]
Move = dict[str, Any]

LIAR = {"move": "call", "type": "liar"}


class Table:
    """What a person takes in at a glance."""

    def __init__(self, game: Game) -> None:
        dice, self.seat = game["you"]["dice"], game["you"]["seat"]
        self.bids = game["round"]["bids"]
        self.in_play = game["round"]["dice_in_play"]
        self.lowest = {row["face"]: row["min_count"] for row in game["legal"]["bids"]}
        self.held = {face: dice.count(face) + dice.count(1) for face in range(2, 7)}
        # A third of the dice that I cannot see should match.
        self.guess = {face: n + (self.in_play - len(dice)) / 3 for face, n in self.held.items()}
        self.luck = Random(f"{game['id']}:{game['version']}")

    def doubts(self, by: float) -> bool:
        """Whether the standing bid is more than `by` over my guess, or cannot be raised."""
        if not self.bids:
            return False
        standing = self.bids[-1]
        return not self.lowest or standing["count"] > self.guess[standing["face"]] + by

    def room(self, face: int) -> float:
        return self.guess[face] - self.lowest[face]

    def best_face(self) -> int:
        return max(self.lowest, key=lambda face: (self.room(face), self.luck.random()))

    def bid(self, face: int, count: float = 0) -> Move:
        count = min(max(int(count), self.lowest[face]), self.in_play)
        return {"move": "bid", "count": count, "face": face}

    def play_straight(self) -> Move:
        if self.doubts(by=0.7):
            return LIAR
        face = self.best_face()
        return self.bid(face, 0 if self.bids else self.guess[face] - 1)


def honest(game: Game) -> Move:
    """Bids what it holds, a step at a time, and calls what its own cup makes unlikely."""
    return Table(game).play_straight()


def bluffing(game: Game) -> Move:
    """Two bids in five name a face at random, if that is not absurd."""
    table = Table(game)
    believable = [face for face in table.lowest if table.lowest[face] <= table.in_play / 3 + 1]
    if believable and not table.doubts(by=0.7) and table.luck.random() < 0.4:
        return table.bid(table.luck.choice(believable), table.in_play / 3)
    return table.play_straight()


def reading(game: Game) -> Move:
    """Believes that rivals have the faces they name, and fewer of the rest."""
    table = Table(game)
    named = {bid["face"] for bid in table.bids if bid["seat"] != table.seat}
    if named:
        unseen = table.in_play - len(game["you"]["dice"])
        for face in table.guess:
            table.guess[face] += min(0.9, unseen / 3) if face in named else -0.2
    return table.play_straight()


def jumping(game: Game) -> Move:
    """Goes straight to the count it expects, to leave the next seat no room."""
    table = Table(game)
    if table.doubts(by=0.7):
        return LIAR
    face = table.best_face()
    return table.bid(face, table.guess[face] + 0.2)


def trapping(game: Game) -> Move:
    """First names its worst face, then calls a rival who builds on it, or turns to its best."""
    table = Table(game)
    mine = [bid["face"] for bid in table.bids if bid["seat"] == table.seat]
    if mine and table.bids[-1]["face"] == mine[0] and table.doubts(by=0.2):
        return LIAR
    cheap = [face for face in table.lowest if table.lowest[face] <= table.in_play / 3]
    if cheap and not mine and not table.doubts(by=0.7):
        return table.bid(min(cheap, key=lambda face: table.held[face]))
    return table.play_straight()


STYLES = (honest, bluffing, reading, jumping, trapping)
