"""The longest walk in a network with many rings, where trying every walk would take seconds.

Links can be walked in one go if they hang together and at most two corners have an odd number of
them. So the lines between forks are swept one by one, each taken or left. Two ways of choosing that
look alike at the corners still to be finished have the same future, and only the longer is kept.
"""

from collections.abc import Container, Mapping, Sequence
from functools import cache, partial, reduce
from heapq import nlargest
from itertools import count
from operator import xor

GUESSES = 16
"""How many fronts the quick guess keeps."""
TRIES = 10
"""How many corners a sweep is tried from."""

_Line = tuple[int, int, int]
"""The two ends of a run of links with no fork between them, and its length."""
_Step = tuple[int, int, int]
"""A line's ends, its length, and the corners that it finishes."""
_Front = tuple[tuple[int, ...], int, int]
"""The unfinished corners of each piece taken so far, those of them that are odd, and how many
finished corners are odd. A set of corners is a bit mask."""


def longest_in_mesh(links: Sequence[tuple[str, str]], blocked: Container[str]) -> int:
    sweep = _narrowest_sweep(_lines_at(links, blocked))
    # A quick guess first, so that the whole search can drop all that cannot beat it.
    return _search(sweep, _search(sweep, 0, GUESSES), None)


def _search(sweep: Sequence[_Step], best: int, most_fronts: int | None) -> int:
    """The longest walk, or `best` if it finds none longer."""
    fronts: dict[_Front, int] = {((), 0, 0): 0}
    odd_to_come = reduce(xor, (line for line, _, _ in sweep), 0)
    to_come = sum(size for _, size, _ in sweep)
    even = ~odd_to_come  # A walk that ended where an even number of links meet could go on.
    for line, size, finished in sweep:
        odd_to_come ^= line
        to_come -= size
        hopes, before, fronts = {}, fronts, {}
        after = cache(partial(_pieces_after, finished))
        for (pieces, odd, ends), length in before.items():
            for taken, now_odd, now_length in (0, odd, length), (line, odd ^ line, length + size):
                # With every line to come taken, these would be odd. Leaving one out mends two.
                spoilt = ends + (now_odd ^ odd_to_come).bit_count()
                hope = now_length + to_come - (spoilt // 2 - 1 if spoilt else 0)
                ended = now_odd & finished
                if hope <= best or ended & even or (now_ends := ends + ended.bit_count()) > 2:
                    continue
                left = after(pieces, taken)
                front = left, now_odd ^ ended, now_ends
                # A piece with no unfinished corner can be joined to no other.
                if left == (0,):
                    best = max(best, now_length)
                elif 0 not in left and fronts.get(front, -1) < now_length:
                    fronts[front], hopes[front] = now_length, hope
        if most_fronts:
            likeliest = nlargest(most_fronts, hopes, hopes.__getitem__)
            fronts = {each: fronts[each] for each in likeliest}
    return best


def _pieces_after(finished: int, pieces: tuple[int, ...], taken: int) -> tuple[int, ...]:
    apart = [piece for piece in pieces if not piece & taken]
    joined = [taken | (sum(pieces) - sum(apart))] if taken else []
    return tuple(sorted([piece & ~finished for piece in apart + joined]))


def _lines_at(links: Sequence[tuple[str, str]], blocked: Container[str]) -> dict[int, list[_Line]]:
    """Nothing passes through a blocked corner, so each link there gets a corner of its own."""
    bits = (1 << place for place in count())
    shared = {corner: next(bits) for link in links for corner in link}
    at: dict[int, list[_Line]] = {}
    for link in links:
        a, b = (next(bits) if corner in blocked else shared[corner] for corner in link)
        for corner in a, b:
            at.setdefault(corner, []).append((a, b, 1))
    for corner in list(at):
        if len(at[corner]) == 2:
            _join(at, corner)
    return at


def _join(at: dict[int, list[_Line]], corner: int) -> None:
    """A longest walk takes both of the corner's lines or neither, so they count as one."""
    one, other = at[corner]
    a, b = one[0] + one[1] - corner, other[0] + other[1] - corner
    if a != b:  # A line needs two ends.
        del at[corner]
        for end, old in (a, one), (b, other):
            at[end][at[end].index(old)] = a, b, one[2] + other[2]


def _narrowest_sweep(at: Mapping[int, list[_Line]]) -> list[_Step]:
    """The work grows fast with the corners that are unfinished at once, so several are tried."""
    # Tips and the ends of long lines lie on the rim, where a sweep begins narrow.
    starts = sorted(at, key=lambda corner: (len(at[corner]), -max(size for *_, size in at[corner])))
    return min((_sweep(at, start) for start in starts[:TRIES]), key=_work, default=[])


def _sweep(at: Mapping[int, list[_Line]], start: int) -> list[_Step]:
    """Next is always the line that leaves fewest corners unfinished."""
    to_come = {corner: list(lines) for corner, lines in at.items()}
    unfinished, sweep = [start], []

    def growth(line: _Line) -> int:
        a, b, _ = line
        return (
            (a not in unfinished)
            + (b not in unfinished)
            - (len(to_come[a]) == 1)
            - (len(to_come[b]) == 1)
        )

    while to_come:
        a, b, size = line = min(
            (each for corner in unfinished or to_come for each in to_come[corner]), key=growth
        )
        finished = 0
        for corner in a, b:
            if corner not in unfinished:
                unfinished.append(corner)
            to_come[corner].remove(line)
            if not to_come[corner]:
                del to_come[corner]
                unfinished.remove(corner)
                finished |= corner
        sweep.append((a | b, size, finished))
    return sweep


def _work(sweep: Sequence[_Step]) -> int:
    unfinished = work = 0
    for line, _, finished in sweep:
        unfinished = (unfinished | line) & ~finished
        work += 1 << 2 * unfinished.bit_count()
    return work
