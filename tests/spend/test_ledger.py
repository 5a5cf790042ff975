import os
import sqlite3
import stat
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa

from redliner.errors import RedlinerError
from redliner.spend.ledger import LEASE_SECONDS, Call, CeilingError, Ledger
from redliner.spend.limits import Authorization, Ceilings, Pace
from redliner.spend.location import connect
from redliner.spend.statements import read_statements
from redliner.spend.usage import Spend

WORST = Spend(calls=1, input_tokens=900, output_tokens=100, usd=0.1)
USED = Spend(calls=1, input_tokens=50, output_tokens=20, cache_read_tokens=30, usd=0.01)
UNHURRIED = Pace("provider", concurrency=100)


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


@pytest.fixture
def database(database_url):
    with connect(database_url, create=True) as engine:
        yield engine


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def ledger(database, clock):
    return Ledger(database, clock)


def allowing(name="deal", **ceilings):
    return Authorization.frozen(name, Ceilings(**ceilings), engine="claude", model="m")


def call_under(*authorizations):
    return Call(authorizations, "m", WORST)


def spend(ledger, *authorizations, used=USED, pace=UNHURRIED):
    call = call_under(*authorizations)
    assert ledger.reserve(call, pace)
    ledger.finish(call, used)
    return call


def test_a_finished_call_settles_to_what_it_used_cache_included(ledger, database):
    spend(ledger, allowing())
    (statement,) = read_statements(database)
    assert (statement.calls, statement.tokens, statement.usd) == (1, 100, 0.01)
    assert statement.observed == USED


def test_a_failed_call_and_an_interrupted_one_keep_their_reservations(ledger, database):
    spend(ledger, allowing(), used=None)
    ledger.reserve(call_under(allowing()), UNHURRIED)
    (statement,) = read_statements(database)
    assert (statement.failed, statement.unsettled) == (1, 1)
    assert (statement.calls, statement.tokens, statement.usd) == (2, 2000, 0.2)


@pytest.mark.parametrize(
    ("ceiling", "words"),
    [({"calls": 2}, "2 calls"), ({"tokens": 1100}, "1,100 tokens"), ({"usd": 0.11}, r"\$0.11")],
)
def test_each_ceiling_stops_new_calls_and_a_refusal_costs_nothing(ledger, database, ceiling, words):
    spend(ledger, allowing(**ceiling))
    spend(ledger, allowing(**ceiling))
    with pytest.raises(CeilingError, match=words):
        Ledger(database).reserve(call_under(allowing(**ceiling)), UNHURRIED)
    (statement,) = read_statements(database)
    assert (statement.calls, statement.usd, statement.refused) == (2, 0.02, 1)


def test_a_call_waits_for_reservations_that_will_settle_but_not_for_a_dead_one(ledger, clock):
    deal = allowing(usd=0.15)
    first, second = call_under(deal), call_under(deal)
    assert ledger.reserve(first, UNHURRIED)
    assert not ledger.reserve(second, UNHURRIED)
    ledger.finish(first, USED)
    assert ledger.reserve(second, UNHURRIED)
    clock.now += LEASE_SECONDS
    with pytest.raises(CeilingError):
        ledger.reserve(call_under(deal), UNHURRIED)


def test_an_overshoot_is_recorded_in_full_and_stops_the_next_call(ledger, database):
    spend(ledger, allowing(usd=0.2), used=Spend(calls=1, output_tokens=5000, usd=0.5))
    with pytest.raises(CeilingError):
        spend(ledger, allowing(usd=0.2))
    (statement,) = read_statements(database)
    assert (statement.overshoots, statement.usd) == (1, 0.5)


def test_repeating_a_reservation_or_a_settlement_changes_nothing(ledger, database):
    call = spend(ledger, allowing())
    before = read_statements(database)
    ledger.reserve(call, UNHURRIED)
    ledger.finish(call, USED)
    assert read_statements(database) == before


def test_a_known_name_with_other_ceilings_is_refused(ledger):
    ledger.open(allowing(calls=6, usd=5))
    ledger.open(allowing(calls=6, usd=5.0))
    with pytest.raises(RedlinerError, match="“deal” was opened with another"):
        ledger.open(allowing(calls=7, usd=5))


def test_a_call_counts_against_all_of_its_authorizations_or_none(ledger, database):
    spend(ledger, allowing("first"), Authorization.daily("ana", 0.105))
    with pytest.raises(CeilingError, match="today's ceiling"):
        spend(ledger, allowing("second"), Authorization.daily("ana", 0.105))
    spend(ledger, allowing("third"), Authorization.daily("ben", 0.105))
    assert "second" not in [statement.name for statement in read_statements(database)]


def test_raising_a_daily_ceiling_keeps_what_the_day_has_used(ledger, database):
    spend(ledger, Authorization.daily("ana", 0.1))
    spend(ledger, Authorization.daily("ana", 5))
    (statement,) = read_statements(database)
    assert (statement.usd, statement.ceilings.usd) == (0.02, 5)


def test_a_turn_is_held_while_it_is_renewed_and_lost_when_its_process_dies(ledger, clock):
    one_at_a_time = Pace("provider", concurrency=1)
    running, waiting = call_under(allowing("a")), call_under(allowing("b"))
    assert ledger.reserve(running, one_at_a_time)
    for _ in range(8):
        clock.now += LEASE_SECONDS - 1
        assert not ledger.reserve(waiting, one_at_a_time)
        ledger.renew(running)
    assert ledger.reserve(call_under(allowing("c")), Pace("another", concurrency=1))
    clock.now += LEASE_SECONDS
    assert ledger.reserve(waiting, one_at_a_time)


def test_no_minute_holds_more_calls_than_the_rate(ledger, clock):
    pace = Pace("provider", concurrency=9, calls_per_minute=2)
    spend(ledger, allowing(), pace=pace)
    spend(ledger, allowing(), pace=pace)
    clock.now += 59
    assert not ledger.reserve(call_under(allowing()), pace)
    clock.now += 2
    assert ledger.reserve(call_under(allowing()), pace)


def test_eight_connections_to_a_new_database_share_six_calls(database_url):
    together = threading.Barrier(8)

    def try_three(_):
        made = 0
        with connect(database_url, create=True) as database:
            together.wait()
            ledger = Ledger(database)
            while made < 3:
                try:
                    spend(ledger, allowing(calls=6))
                except CeilingError:
                    break
                made += 1
        return made

    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(try_three, range(8))) == 6


def test_entries_are_only_ever_added(ledger, database):
    statements = []
    sa.event.listen(database, "before_cursor_execute", lambda *sent: statements.append(sent[2]))
    spend(ledger, allowing())
    spend(ledger, allowing(), used=None)
    assert {sql.split()[0] for sql in statements if "ledger_entries" in sql} == {"SELECT", "INSERT"}


def test_a_call_is_settled_across_a_restart_of_the_database(postgres):
    with connect(postgres.new_database(), create=True) as database:
        ledger, call = Ledger(database), call_under(allowing())
        ledger.reserve(call, UNHURRIED)
        postgres.stop()
        restart = threading.Timer(0.2, postgres.start)
        restart.start()
        ledger.finish(call, USED)
        restart.join()
        assert read_statements(database)[0].observed == USED


def test_a_ledger_in_a_later_format_is_refused(ledger, database):
    with database.begin() as connection:
        connection.execute(sa.text("UPDATE ledger_head SET format = 2"))
    for opening in (Ledger, read_statements):
        with pytest.raises(RedlinerError, match="format 2"):
            opening(database)


@pytest.mark.skipif(os.name != "posix", reason="Windows has no file modes")
@pytest.mark.parametrize("touched", [False, True])
def test_the_file_is_private(tmp_path, touched):
    path = tmp_path / "a?b #1.ledger"
    if touched:
        path.touch(0o644)
    with connect(path, create=True) as database:
        spend(Ledger(database), allowing())
    assert [stat.S_IMODE(file.stat().st_mode) for file in tmp_path.glob("a*")] == [0o600]


def test_a_ledger_written_in_format_1_is_read_and_its_ceiling_still_holds(tmp_path):
    dump = Path(__file__).with_name("ledger-format-1.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(tmp_path / "old")) as connection:
        connection.executescript(dump)
    with connect(tmp_path / "old", create=True) as database:
        (statement,) = read_statements(database)
        assert (statement.observed, statement.failed, statement.usd) == (USED, 1, 0.11)
        with pytest.raises(CeilingError):
            spend(Ledger(database), allowing(calls=2, usd=5.0))


def test_a_file_that_is_not_a_ledger_is_left_alone(tmp_path):
    contract, other = tmp_path / "nda.docx", tmp_path / "other.db"
    contract.write_bytes(b"PK\x03\x04")
    with pytest.raises(RedlinerError, match="not a ledger"), connect(contract, create=True):
        pass
    with closing(sqlite3.connect(other)) as connection:
        connection.execute("CREATE TABLE t (x)")
    with connect(other, create=False) as database, pytest.raises(RedlinerError, match="no ledger"):
        read_statements(database)
    assert contract.read_bytes() == b"PK\x03\x04"
