import random
import struct
import zlib

import pytest

from serai.core.network import ONE, UNITS, Description, Network, Weights, pack_weights


@pytest.mark.parametrize("units", [UNITS, 3 * UNITS])
def test_updating_only_the_changed_rows_gives_the_plain_sum(units):
    draws = random.Random(1)
    rows = [[draws.randint(-400, 400) for _ in range(units)] for _ in range(12)]
    head = [draws.uniform(-1, 1) for _ in range(units + 1)]
    network, description = Network(Weights(pack_weights(rows, [head])), 3), Description(3)
    for _ in range(50):
        values = [draws.randrange(4) for _ in range(3)]
        description.resume(0, 0)
        for value in values:
            description.kind(value, 4)
        network.show(description)
        sums = [sum(rows[4 * slot + value][unit] for slot, value in enumerate(values)) / ONE for unit in range(units)]
        expected = sum(min(max(total, 0), 1) ** 2 * weight for total, weight in zip(sums, head, strict=False))
        assert network.output(0) == pytest.approx(expected + head[-1], abs=5e-3 * units / UNITS)


def test_a_change_in_any_slot_is_seen_and_the_largest_sum_does_not_overflow():
    slots = 200
    rows = [[0] * UNITS, [ONE] * UNITS] * slots
    network, description = Network(Weights(pack_weights(rows, [[1e4] * UNITS + [0]])), slots), Description(slots)
    for full in [*range(slots), None]:
        description.resume(0, 0)
        for slot in range(slots):
            description.flag(slot == full)
        network.show(description)
        assert network.output(0) == pytest.approx(0 if full is None else 1e4 * UNITS, rel=1e-3)


@pytest.mark.parametrize(("number", "turn"), [(10, 0), (12, 1), (9, -0.5), (1000, 3), (-1000, -3)])
@pytest.mark.parametrize("units", [UNITS, 3 * UNITS])
def test_a_dial_shifts_and_scales_the_units_up_to_three_deviations(number, turn, units):
    plain = zlib.decompress(pack_weights([[ONE // 2] * units], [[1.0] * units + [7.0]]))
    dial = struct.pack(f"<{2 + 2 * units}f", 10, 2, *[0.125] * units, *[0.25] * units)
    network = Network(Weights(zlib.compress(plain + dial)), 1, [number])
    network.show(Description(1))
    assert network.output(0) == pytest.approx(7 + units * (0.5 + turn / 8) ** 2 * (1 + turn / 4), rel=1e-3)


def test_weights_for_another_size_of_network_are_refused():
    with pytest.raises(ValueError, match="for 8 hidden units"):
        Weights(pack_weights([[0] * 8], [[0.0] * 9]))


def test_an_amount_is_clipped_to_its_range():
    description = Description(3)
    for value in (-9, 0, 9):
        description.amount(value, -1, 2)
    assert list(description.rows) == [0, 4 + 1, 8 + 3]
