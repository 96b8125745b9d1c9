"""Whether there is a visible and uncovered way to make each choice at a prompt."""

PSEUDO_SIZE = "360x640"
"""The narrowest phone. It is walked in the pseudo-language alone, whose words need more room."""
HANDLESS = {"volley"}
"""Steps at which a phone gives the hand's room to the dock. The trade sheet still shows it."""


def faults_on(screen, pressed, step):
    """What is amiss with the screen, the control to press, its panel and the sites on offer."""
    # A question may lie over the board, whose own check is for a sheet that belongs beside it.
    sites = [
        each for each in screen.controls if "site" in each.classes and pressed.region != "sheet"
    ]
    # Once a site is chosen, the camera may leave the others for it.
    needed = [pressed, *([site for site in sites if site.is_on] or sites)]
    if pressed.region in ("sheet", "dock", "shelf"):
        needed += [each for each in screen.controls if each.region == pressed.region]
    if step in HANDLESS:
        needed = [each for each in needed if each is pressed or "card" not in each.classes]
    return [*screen.faults, *(f"{each.key} {each.fault}" for each in needed if each.fault)]


def check_fit(explorer, findings, size, prompt, choices):
    explorer.put(prompt)
    for way in explorer.ways_to(choices, findings, size):
        for so_far, screen, pressed in explorer.steps(way):
            findings.add(size, prompt, so_far, faults_on(screen, pressed, prompt.step))
