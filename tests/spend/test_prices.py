import genai_prices
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from redliner.errors import RedlinerError
from redliner.spend.prices import load_prices, own_prices_file
from redliner.spend.usage import Spend


def write_own(text):
    own_prices_file().parent.mkdir(parents=True, exist_ok=True)
    own_prices_file().write_text(text, encoding="utf-8")


@pytest.mark.parametrize("fresh", [3_000, 150_000])
@pytest.mark.parametrize("model", [model for model in load_prices() if not model.endswith("-5-6")])
def test_the_table_agrees_with_an_independent_one(model, fresh):
    cached = {"cache_read_tokens": 7_000, "cache_write_tokens": 2_000}
    theirs = genai_prices.Usage(input_tokens=fresh + 9_000, output_tokens=500, **cached)
    maker = "openai" if model.startswith("gpt") else "anthropic"
    expected = genai_prices.calc_price(theirs, model, provider_id=maker).total_price
    ours = load_prices()[model].charge(Spend(1, fresh, 500, **cached))
    assert ours.usd == pytest.approx(float(expected))


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.integers(0, 90_000), min_size=4, max_size=4), st.booleans())
def test_no_call_costs_more_than_its_worst_case(counts, regional):
    used = Spend(1, *counts)
    for price in load_prices().values():
        worst = price.worst_case(used.tokens - used.output_tokens, used.output_tokens)
        assert price.charge(used, regional=regional).usd <= worst.usd


def test_the_users_table_adds_to_and_replaces_the_shipped_one():
    rates = "input = 1\noutput = 2\ncache_read = 0\ncache_write = 1\n"
    write_own(f"\ufeff[models.claude-sonnet-5-6]\n{rates}[models.new]\n{rates}")
    prices = load_prices()
    assert prices["new"] == prices["claude-sonnet-5-6"] != prices["claude-sonnet-5-5"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("[models", "not valid TOML"), ("[models.m]\ninput = -1", "models.m.input is wrong")],
)
def test_a_mistake_in_the_users_table_is_named(text, cause):
    write_own(text)
    with pytest.raises(RedlinerError, match=cause):
        load_prices()
