"""The `expert` level: it counts cards, prices what it has and plans each turn whole."""
