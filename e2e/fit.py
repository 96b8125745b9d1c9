"""Whether what a window shows fits it."""

_COVERED = """sites => sites.filter((site) => {
  const { x, y, width, height } = site.getBoundingClientRect();
  return !site.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((site) => site.dataset.site)"""
_CLIPPED = """() => [...document.querySelectorAll(".btn, .card-name, .prompt, .notice")]
  .filter((box) => box.scrollWidth > box.clientWidth + 2 || box.scrollHeight > box.clientHeight + 4)
  .filter((box) => !box.querySelector(".count"))
  .map((box) => box.textContent)"""
_OVERLAPS = """all => all.map((each) => each.getBoundingClientRect()).flatMap((a, at, boxes) =>
  boxes.slice(0, at).filter((b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 4
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4)).length"""


def overlaps(things):
    """How many pairs of these lie over each other, by more than the corners of their boxes."""
    return things.evaluate_all(_OVERLAPS)


def covered(sites):
    """The ids of those sites that a tap on their middle would miss."""
    return sites.evaluate_all(_COVERED)


def clipped(page):
    """The text of each control or line that is too big for its box."""
    return page.evaluate(_CLIPPED)
