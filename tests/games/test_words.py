import pytest

from hijinks.server.games.words import word_key


@pytest.mark.parametrize(
    ("one", "other"),
    [("Café ", "cafe"), ("dog\u2019s", "dog's"), ("The Moon!", "moon"), ("ice-cream", "Ice cream")],
)
def test_spelling_habits_make_no_difference(one, other):
    assert word_key(one) == word_key(other)


@pytest.mark.parametrize(
    ("one", "other"), [("bass", "bas"), ("theme", "me"), ("🐶", "🐱"), ("?", "!"), ("かき", "かぎ")]
)
def test_different_words_stay_different(one, other):
    assert word_key(one) != word_key(other)
