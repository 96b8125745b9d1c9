"""Pearls: dive as deep as you dare, a few times each, and bring up the most."""
