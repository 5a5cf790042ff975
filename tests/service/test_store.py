from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from redliner.errors import RedlinerError
from redliner.playbook import load_playbook
from redliner.service import reviews as reviews_module
from redliner.service.database import open_database
from redliner.service.errors import TooManyError
from redliner.service.playbooks import Playbooks
from redliner.service.replies import StoredReplies
from redliner.service.reviews import Progress, ReviewRequest, Reviews, SentDraft
from redliner.service.tables import metadata, tokens
from redliner.service.tokens import LOCAL_USER, Tokens
from redliner.settings import Settings

REQUEST = ReviewRequest(
    name="a.docx", playbook="NDA", party=None, author="Ana", deal_note="a\x00b", previous=None
)


@pytest.fixture
def database(database_url):
    database = open_database(Settings(database_url=database_url))
    yield database
    database.dispose()


def queued(database, owner="Ana"):
    with database.begin() as connection:
        return Reviews(database).add(connection, owner, REQUEST, {"upload": b"file"})


def test_the_migrations_build_the_declared_tables(database):
    with database.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_newer_database_is_refused(database, database_url):
    with database.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(RedlinerError, match="newer Redliner"):
        open_database(Settings(database_url=database_url))


@pytest.mark.parametrize("url", ["mysql://ana:hunter2@db/x", "hunter2", "sqlite://"])
def test_an_unusable_url_is_refused_without_repeating_it(url):
    with pytest.raises(RedlinerError, match="must look like") as refusal:
        open_database(Settings(database_url=url))
    assert "hunter2" not in str(refusal.value)


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    (path := tmp_path / "notes").write_bytes(b"Not a database. " * 20)
    with pytest.raises(RedlinerError, match="not a database"):
        open_database(Settings(database_url=f"sqlite:///{path}"))
    assert path.read_bytes() == b"Not a database. " * 20


def test_a_token_is_stored_only_as_a_digest(database):
    token = Tokens(database).add("Zoë O’Neill")
    assert Tokens(database).user(token) == "Zoë O’Neill"
    with database.connect() as connection:
        (row,) = connection.execute(tokens.select())
    assert token not in str(row)
    assert Tokens(database).user(row.digest) is None


@pytest.mark.parametrize("name", [LOCAL_USER, " ", "a\nb"])
def test_a_token_cannot_take_a_name_that_is_not_a_persons(tmp_path, name):
    with pytest.raises(RedlinerError, match="A name starts"):
        Tokens(open_database(Settings())).add(name)


def test_a_new_attempt_shuts_out_the_old(database):
    reviews, review_id = Reviews(database), queued(database)
    old, new = reviews.start(review_id), reviews.start(review_id)
    assert (reviews.advance(old, Progress()), reviews.advance(new, Progress())) == (False, True)
    reviews.fail(old, "Too late.")
    reviews.finish(old, b"old", Progress())
    reviews.finish(new, b"new", Progress())
    assert reviews.file(review_id, "report") == b"new"
    assert reviews.start(review_id) is None


def test_a_cancelled_review_stays_cancelled(database):
    reviews = Reviews(database)
    attempt = reviews.start(queued(database))
    reviews.cancel([attempt.id])
    reviews.finish(attempt, b"report", Progress())
    assert reviews.get("Ana", attempt.id).status == "cancelled"
    assert reviews.files([attempt.id], "report") == {}


def test_a_reply_that_comes_after_its_review_was_deleted_is_not_kept(database):
    replies = StoredReplies(database, queued(database))
    replies.put("one", "first\x00")
    replies.put("one", "second")
    assert replies.get("one") == "first\x00"
    Reviews(database).delete([replies.review_id])
    replies.put("two", "late")
    assert (replies.get("one"), replies.get("two")) == (None, None)


def test_downloads_at_once_are_all_kept_and_the_same_file_only_once(database):
    reviews, review_id = Reviews(database), queued(database)
    drafts = [SentDraft(bytes([n % 6]), 0) for n in range(8)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(reviews.keep_draft, [review_id] * 8, drafts))
    assert sorted(draft.data for draft in reviews.drafts(review_id)) == [d.data for d in drafts[:6]]


def test_one_user_cannot_fill_the_queue(database, monkeypatch):
    monkeypatch.setattr(reviews_module, "MOST_WAITING", 1)
    queued(database)
    with pytest.raises(TooManyError):
        queued(database)
    assert Reviews(database).get("Bo", queued(database, "Bo")).request == REQUEST


def test_a_shared_playbook_is_listed_after_ones_own(database):
    playbooks, playbook = Playbooks(database), load_playbook("nda-mutual")
    theirs, _, own = (playbooks.add(user, playbook) for user in ("Bo", "Bo", "Ana"))
    playbooks.save("Bo", theirs.id, theirs.playbook, based_on=theirs.version, shared=True)
    stored = [entry.id for entry in playbooks.visible_to("Ana") if entry.owner]
    assert stored == [own.id, theirs.id]
