"""What stands between a page and someone with a screen reader, weak eyes or a wide finger."""

from axe_playwright_python.base import AXE_SCRIPT

TOUCH_PX = 44

# axe's own rules of good practice are on too. Its rule for WCAG 2.2 has to be asked for.
_RUN_AXE = """async () => {
    const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
    const { violations } = await axe.run(options);
    const told = (rule, node) => `${rule.id}: ${node.target} ${node.failureSummary}`;
    return violations.flatMap((rule) => rule.nodes.map((node) => told(rule, node)));
}"""

# A link in a sentence is exempt, as in WCAG. A field is as large as the label around it.
_SMALL_TARGETS = """least => {
    const controls = "a[href], button, summary, select, textarea, input:not([type=hidden])";
    const inSentence = (link) => link.matches("p a, li a") && getComputedStyle(link).display === "inline"
        && link.parentElement.textContent.trim() !== link.textContent.trim();
    return [...(document.querySelector("dialog:modal") ?? document).querySelectorAll(controls)]
        .filter((each) => each.checkVisibility({ visibilityProperty: true }))
        .filter((each) => !each.disabled && !each.closest("[inert]") && !inSentence(each))
        .map((each) => [each, (each.closest("label") ?? each).getBoundingClientRect()])
        .filter(([, box]) => Math.min(box.width, box.height) < least - 0.5)
        .map(([each, box]) => `${box.width | 0} x ${box.height | 0} px: ${each.outerHTML.slice(0, 120)}`);
}"""


def barriers(page):
    """Every finding of axe, and every control that is too small to touch, on the page as it stands."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(_RUN_AXE) + page.evaluate(_SMALL_TARGETS, TOUCH_PX)
