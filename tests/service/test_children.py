import os
import signal
from contextlib import closing
from operator import methodcaller

import pytest

from redliner.service.children import ChildFailedError, Children
from redliner.service.database import open_database
from redliner.service.errors import NotFoundError
from redliner.settings import Settings
from tests.servers import wait_for
from tests.service.tasks import long_task, process_id


def has_ended(pid):
    try:
        return os.waitpid(pid, os.WNOHANG)[0] == pid
    except ChildProcessError:
        return True


def test_a_child_is_kept_until_it_dies_or_has_done_a_long_task():
    open_database(Settings()).dispose()
    with closing(Children(Settings())) as children:
        first = children.run(process_id)
        with pytest.raises(NotFoundError, match="no such review"):
            children.run(methodcaller("get", "Ana", "nothing"))
        with pytest.raises(ChildFailedError):
            children.run(methodcaller("no_such_method"))
        assert children.run(long_task) == first != os.getpid()
        wait_for(lambda: has_ended(first))

        second = children.run(process_id)
        os.kill(second, signal.SIGTERM)
        wait_for(lambda: has_ended(second))
        assert children.run(process_id) not in (first, second)
