"""Trains the network of Colony's expert by self-play."""
