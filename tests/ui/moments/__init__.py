"""Every screen, reached by real play. The snapshots and the screenshots both come from here."""

from tests.ui.moments import desk, halts, inquiry, menu, mincity, notebook, pages, quarter

MOMENTS = {
    **menu.MOMENTS,
    **desk.MOMENTS,
    **notebook.MOMENTS,
    **pages.MOMENTS,
    **inquiry.MOMENTS,
    **mincity.MOMENTS,
    **quarter.MOMENTS,
    **halts.MOMENTS,
}
