"""A disk that is full or read-only is named as the cause, and nothing is left half written."""

import errno
import os
from pathlib import Path

import pytest
import sqlalchemy as sa
from starlette.exceptions import HTTPException

from redliner import files
from redliner.api.problems import problem_response
from redliner.service.certificate import Certificate, ensure_certificate
from redliner.service.database import OUTAGES, open_database
from redliner.service.tables import tokens
from redliner.settings import Settings
from tests.commands import redline

NDA = Path(__file__).parents[1] / "fixtures" / "nda.docx"


def refusal(code):
    return OSError(code, os.strerror(code))


@pytest.fixture
def room_for(monkeypatch):
    """The disk fills up half way through the file after so many."""

    def fill_after(count):
        write, room = Path.write_bytes, iter(range(count))

        def write_bytes(path, data):
            if next(room, None) is None:
                write(path, data[: len(data) // 2])
                raise refusal(errno.ENOSPC)
            return write(path, data)

        monkeypatch.setattr(Path, "write_bytes", write_bytes)

    return fill_after


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_disk_that_fills_up_leaves_the_last_reviews_files_as_they_were(tmp_path, room_for):
    redline("review", NDA, "-o", tmp_path, "--author", "Ana")
    before = contents(tmp_path)
    room_for(2)
    run = redline("review", NDA, "-o", tmp_path, "--author", "Ben")
    assert run.status == 1
    assert "cannot be written: the disk is full." in run.err
    assert "partial" not in run.err
    assert contents(tmp_path) == before


def test_no_key_is_left_without_its_certificate(room_for):
    room_for(1)
    with pytest.raises(files.DiskError, match="the disk is full"):
        ensure_certificate()
    assert contents(Certificate.in_data_folder().path.parent) == {}


@pytest.mark.parametrize(
    ("code", "cause"), [(errno.ENOSPC, "is full"), (errno.EROFS, "is read-only")]
)
def test_the_doctor_and_a_review_name_the_disk_and_not_word(tmp_path, monkeypatch, code, cause):
    def refuse(**_):
        raise refusal(code)

    monkeypatch.setattr(files, "TemporaryFile", refuse)
    doctor, review = redline("doctor"), redline("review", NDA, "-o", tmp_path)
    assert (doctor.status, review.status) == (1, 1)
    assert doctor.out.splitlines()[0].split()[:2] == ["Disk", "BROKEN"]
    assert doctor.out.splitlines()[0].endswith(f"the disk {cause}.")
    assert review.err.endswith(f"the disk {cause}.\n")


@pytest.mark.parametrize(
    ("pragma", "cause"), [("max_page_count = 1", "is full"), ("query_only = ON", "readonly")]
)
def test_a_database_that_cannot_be_written_is_an_outage_with_a_cause(pragma, cause):
    database = open_database(Settings())
    with database.connect() as connection, pytest.raises(OUTAGES) as raised:  # noqa: PT012
        connection.exec_driver_sql(f"PRAGMA {pragma}")
        connection.execute(tokens.insert(), {"digest": "x" * 99_999, "owner": "", "created": 0})
    database.dispose()
    response = problem_response(raised.value)
    assert response.status_code == 507
    assert cause in response.body.decode()


def test_a_read_only_postgresql_is_broken_and_gives_no_traceback(postgres):
    url = postgres.new_database()
    database = open_database(Settings(database_url=url))
    with database.begin() as connection:
        name = database.url.database
        connection.execute(sa.text(f"ALTER DATABASE {name} SET default_transaction_read_only = on"))
    database.dispose()
    assert "it is read-only" in redline("doctor", "--database-url", url).out
    assert "it is read-only" in redline("token", "add", "Ana", "--database-url", url).err


def test_an_upload_that_finds_no_room_is_not_blamed_on_its_sender():
    error = HTTPException(400, "There was an error parsing the body")
    error.__cause__ = refusal(errno.ENOSPC)
    assert problem_response(error).status_code == 507


@pytest.mark.parametrize("inner", ["", "below"])
def test_a_file_given_as_the_output_folder_is_named(tmp_path, inner):
    (taken := tmp_path / "notes").touch()
    ran = redline("review", NDA, "-o", taken / inner)
    assert ran.status == 1
    assert f"{taken} is a file, not a folder" in ran.err
