from types import SimpleNamespace

import pytest

from serai.arena import executors


@pytest.mark.parametrize("asked", [None, 100])
@pytest.mark.parametrize(("platform", "workers"), [("win32", 61), ("linux", 100)])
def test_windows_gets_no_more_workers_than_it_allows(monkeypatch, platform, asked, workers):
    monkeypatch.setattr(executors, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(executors, "_cores", lambda: 100)
    with executors.open_executor(asked) as pool:
        assert pool._max_workers == workers
