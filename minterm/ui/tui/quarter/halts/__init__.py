"""The stops on the route: briefing, reward, shop, chest, camp, banquet, invitation and review."""
