import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from openskill.models import PlackettLuce

from serai.core.ratings import Skill, rate

ROUNDING = 1e-9
skills = st.builds(Skill, st.floats(5, 45), st.floats(1, 25 / 3))
finishes = st.lists(st.integers(1, 50), min_size=2, max_size=50) | st.lists(st.integers(1, 3), min_size=2, max_size=50)


@given(skills, finishes)
@example(Skill(), [1, 1, 1, 4, 5])
def test_among_equal_players_a_better_place_never_gains_less(skill, places):
    after = sorted(zip(places, rate([skill] * len(places), places), strict=True))
    for (place, better), (next_place, worse) in zip(after, after[1:], strict=False):  # noqa: RUF007
        assert better.rating >= worse.rating - ROUNDING
        assert better.mu > worse.mu if place < next_place else better.mu == pytest.approx(worse.mu)


@given(skills, finishes)
@example(Skill(), list(range(1, 51)))
def test_a_party_moves_a_rating_no_further_than_three_games_for_two(skill, places):
    winner = loser = skill
    for _ in range(3):
        winner, loser = rate([winner, loser], [1, 2])
    for after in rate([skill] * len(places), places):
        assert loser.mu <= after.mu <= winner.mu
        assert abs(after.rating - skill.rating) <= winner.rating - skill.rating


@given(skills, skills)
def test_a_win_never_costs_rating(winner, loser):
    assert rate([winner, loser], [1, 2])[0].rating >= winner.rating


def test_a_tie_lifts_the_weaker_player():
    weaker, stronger = rate([Skill(20), Skill(30)], [1, 1])
    assert 20 < weaker.mu < stronger.mu < 30


def test_a_game_for_two_is_rated_as_the_stored_ratings_were():
    model = PlackettLuce()
    expected = model.rate([[model.rating(22, 5)], [model.rating(29, 7)]], ranks=[1, 2])
    assert rate([Skill(22, 5), Skill(29, 7)], [1, 2]) == [pytest.approx((each.mu, each.sigma)) for (each,) in expected]


def test_a_newcomer_is_shown_as_1500_and_provisional_until_about_ten_even_games():
    one, other, shown = Skill(), Skill(), []
    for game in range(14):
        shown.append(one.is_provisional)
        one, other = rate([one, other], [game % 2, 1 - game % 2])
    assert Skill().elo == 1500
    assert 8 <= shown.index(False) <= 12


def test_a_player_who_wins_one_game_in_eleven_settles_400_points_below():
    rival, player = Skill.fixed_at(1900), Skill(25, 1.5)
    for game in range(440):
        player, _ = rate([player, rival], [1, 2] if game % 11 == 5 else [2, 1])
    assert rival.elo == 1900
    assert player.elo == pytest.approx(1500, abs=25)


def test_no_rating_is_shown_below_100():
    assert Skill(-80).elo == 100
