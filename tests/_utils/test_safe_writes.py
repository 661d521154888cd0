import fcntl
import stat

import pytest

from sooth_core._utils.files import atomic_write, locked_append


def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(tmp_path):
    (tmp_path / "a").write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt), atomic_write(tmp_path / "a") as file:
        file.write(b"new")
        raise KeyboardInterrupt
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"a": b"old"}


def test_a_file_that_its_owner_shared_stays_shared(tmp_path):
    path = tmp_path / "a"
    path.touch()
    path.chmod(0o664)
    with atomic_write(path) as file:
        file.write(b"one\n")
    locked_append(path, b"two\n")
    assert (path.read_bytes(), stat.S_IMODE(path.stat().st_mode)) == (b"one\ntwo\n", 0o664)


def test_an_append_gives_up_on_a_lock_that_is_never_freed(tmp_path):
    with open(tmp_path / "a", "wb") as other:
        fcntl.flock(other, fcntl.LOCK_EX)
        with pytest.raises(TimeoutError, match="another writer"):
            locked_append(tmp_path / "a", b"line\n", timeout=0.01)
    assert (tmp_path / "a").read_bytes() == b""
