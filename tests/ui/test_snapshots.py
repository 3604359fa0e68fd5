"""Every screen at both sizes. After a wanted change: ./check --snapshot-update -n 0"""

import pytest

from scripts.scenes import MOMENTS, app_at
from tests.ui.seated import SIZES


@pytest.mark.parametrize("size", SIZES, ids=lambda size: "{}x{}".format(*size))
@pytest.mark.parametrize("name", MOMENTS)
def test_screen(snap_compare, tmp_path, name, size):
    moment = MOMENTS[name]
    assert snap_compare(app_at(moment, tmp_path), press=moment.keys, terminal_size=size)
