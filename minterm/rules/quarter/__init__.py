"""The Quarter: a campaign along a route, whose nodes are the other modes."""
