"""Twins: two games that differ only in what one seat may not know.

What is secret comes from the rules pages, and is changed in the record, so nothing here trusts a view to hide it.
"""

import copy
import random

import serai


def twin_of(game, seat, seed=0):
    """An unfinished game's twin for a seat, or for a spectator if that is None."""
    record = copy.deepcopy(game.record())
    return {"asara": _asara_twin, "vegas": _vegas_twin}[game.name](game, record, seat, random.Random(seed))


def _last_shuffle(events, pile):
    return max(index for index, event in enumerate(events) if event.get("shuffle") == pile)


def _scramble(order, places, draws):
    for place, item in zip(places, draws.sample([order[place] for place in places], len(places)), strict=True):
        order[place] = item


def _moves(events, start):
    return [event["move"] for event in events if event.get("move", "").startswith(start)]


def _asara_twin(game, record, seat, draws):
    edition, events = game.rules.edition, record["events"]
    for pile in {event["shuffle"] for event in events if "shuffle" in event} - {"cards"}:
        index = _last_shuffle(events, pile)
        if pile == "lit":
            surfaced = sum(int(move.split()[1]) for move in _moves(events, "draw"))
        else:
            refills = len(_moves(events, f"place {pile}")) + (edition.markets.size if index < 5 else 0)
            surfaced = refills + len(_moves(events[index:], f"look {pile}"))
        _scramble(events[index]["order"], range(surfaced, len(events[index]["order"])), draws)
    twin = serai.from_record(record)
    for _ in range(6):
        changed = _with_another_card(twin.record(), edition, seat, draws)
        try:
            twin = serai.from_record(changed)
        except serai.BadRecord:
            continue  # The card was played face up, or the new one would have had to follow suit.
    return twin


def _with_another_card(record, edition, seat, draws):
    """Another seat was dealt a card that stayed in the deck, and perhaps played it face down."""
    players, hand = record["players"], edition.cards.hands[record["players"] - 2]
    year = record["events"][_last_shuffle(record["events"], "cards") :]
    order = year[0]["order"]
    other = draws.choice([other for other in range(players) if other != seat])
    drawn = players * hand + edition.recruit.cards * len(_moves(year, "place recruit"))
    held, undealt = other * hand + draws.randrange(hand), draws.randrange(drawn, len(order))
    old, new = order[held], order[undealt]
    order[held], order[undealt] = new, old
    for event in year[1:]:
        if event.get("seat") == other and event["move"].startswith("place"):
            _, area, cards = event["move"].split()
            if old in cards and (area == "coin" or "+" in cards):
                event["move"] = f"place {area} {'+'.join(sorted(cards.replace(old, new, 1).split('+')))}"
                break
    return record


def _vegas_twin(game, record, seat, draws):
    events = record["events"]
    for event in events:
        if event.get("shuffle", "").startswith("projects"):
            _scramble(event["order"], range(2, len(event["order"])), draws)
        elif event.get("move") in ("borrow", "decline") and event["seat"] != seat:
            event["move"] = draws.choice(["borrow", "decline"])
    starts = _round_starts(events, game.players)
    dealt = _last_shuffle(events, "cards")
    order, is_first_deal = events[dealt]["order"], dealt == 3
    shown = sum(start >= dealt for start in starts) + (is_first_deal and bool(starts))
    _scramble(order, [place for place in range(len(order)) if place % (len(order) // 3) >= shown], draws)
    if not starts:
        return serai.from_record(record)
    this_round = events[max(starts[-1], dealt + 1) :]
    twin = serai.from_record({**record, "events": events[: len(events) - len(this_round)]})
    for event in this_round:
        if event["seat"] == seat:
            twin.play(seat, event["move"])
        elif _ends_turn(event["move"]):
            while event["seat"] in twin.to_act:
                twin.play(event["seat"], draws.choice(twin.legal_moves(event["seat"])))
    return twin


def _ends_turn(move):
    return not move.startswith(("write", "copy"))


def _round_starts(events, players):
    """The index after each event that closed the vote or a round."""
    endings = [index + 1 for index, event in enumerate(events) if "move" in event and _ends_turn(event["move"])]
    return endings[players - 1 :: players]
