"""How much one host takes on. All are far above a game night; docs/hosting.md lists them."""

import os
from dataclasses import dataclass

LONGEST_NAME = 24
LONGEST_MESSAGE = 300
DEVICES_A_SEAT = 4
RATINGS_SHOWN = 100


@dataclass(frozen=True)
class Rate:
    burst: int
    per_second: float


@dataclass(frozen=True)
class Limits:
    tables: int = 10_000
    connections: int = 3000
    sockets: int = 2000
    spectators: int = 100
    """Sockets at one table that hold no seat."""
    windows: int = 8
    """Sockets for one seat. One more closes the oldest, so that the owner always gets in."""
    claims: int = 8
    """Requests for a seat that wait for the host, at one table."""
    claims_each: int = 3
    """Of those, from one client address."""
    newcomers: int = 4
    """People who wait for a seat at one full lobby."""
    newcomer_seconds: float = 300
    """How long each waits, unless they ask again."""
    played_on_each: int = 20
    """Tables that one guest has taken from replays, to play on alone."""
    requests: Rate = Rate(5000, 1000)
    """For each client address."""
    guesses: Rate = Rate(60, 0.5)
    """Codes that name no table, for each client address."""
    notes: Rate = Rate(30, 1)
    """Chat messages for each seat, and requests for a seat for each address, at one table."""
    lessons: int = 200
    """Practice tables that nobody has played on."""
    lessons_a_lobby: int = 24
    """Practice tables of one lobby's guests, who may come and go."""
    lesson_seconds: float = 86_400
    """After this long unused, such a table goes when the next is opened."""
    idle_seconds: float = 600
    """After this long unvisited, a table leaves memory."""
    poll_seconds: float = 8
    """How long a poll shows its seat as connected."""
    expert_processes: int = 2 if (os.cpu_count() or 1) >= 4 else 1
    """Processes in which experts think."""
    think_seconds: float = 10
    """After this long on one move, a process is taken to have hung."""
    review_seconds: float = 1
    """How long one request works on a review, and how long it waits for its turn to."""
    league_seconds: float = 5
    """How long one request for a league waits while older matches are counted."""
