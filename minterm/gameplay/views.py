"""The views and the summaries of all modes, as unions. Tell views apart with `match view.mode`.

Import this under `TYPE_CHECKING` only, since it imports every mode.
"""

from minterm.gameplay.desk import summary as desk_summary
from minterm.gameplay.desk import views as desk
from minterm.gameplay.inquiry import views as inquiry
from minterm.gameplay.mincity import views as mincity
from minterm.gameplay.quarter import views as quarter

View = desk.DeskView | inquiry.InquiryView | mincity.MinCityView | quarter.QuarterView
Summary = desk_summary.Summary | inquiry.Summary | mincity.Summary | quarter.Summary
