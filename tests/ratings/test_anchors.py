"""What holds whatever a ring of tokens does."""

from hypothesis import given
from hypothesis import strategies as st

from games.engine.presets import PRESETS
from games.ratings import computers, elo

RULES = st.sampled_from(list(PRESETS.values()))
# The rating of a helper whom the player beats or loses to, or with none a match against computers.
MATCHES = st.lists(
    st.tuples(st.none() | st.integers(500, 2500), st.booleans(), st.integers(1, 30)), max_size=20
)


def each(matches):
    return [(helper, won) for helper, won, times in matches for _ in range(times)]


def after(standing, rules, helper, won):
    level = computers.level_for([standing], rules)
    own = elo.Finisher(standing.value, won, standing.games < elo.ESTABLISHED_AFTER)
    rival = elo.Finisher(helper or computers.ratings(rules)[level], not won, computer=not helper)
    anchors = not helper and computers.anchors([standing], level, rules)
    return elo.settle(standing, own, [elo.Rival(rival)], anchors=anchors).standing


@given(RULES, MATCHES)
def test_help_is_worth_100_at_most(rules, matches):
    helped = twin = elo.Standing(games=10)
    for helper, won in each(matches):
        if not helper and computers.level_for([helped], rules) == computers.level_for(
            [twin], rules
        ):
            twin = after(twin, rules, None, won)
        helped = after(helped, rules, helper, won)
        assert helped.value <= twin.value + 100


@given(RULES, MATCHES)
def test_nobody_passes_1700_without_beating_a_strong_computer(rules, matches):
    standing = elo.Standing()
    for helper, won in each(matches):
        strong = not helper and computers.level_for([standing], rules) in ("sharp", "master")
        standing = after(standing, rules, helper, won and not strong)
        assert standing.value <= 1700


@given(RULES)
def test_whoever_keeps_beating_computers_is_never_held_back(rules):
    standing = elo.Standing()
    for _ in range(60):
        standing = after(standing, rules, None, won=True)
    assert standing.value == standing.anchor > max(computers.ratings(rules).values())
