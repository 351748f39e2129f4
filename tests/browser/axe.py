"""What axe-core has against a page, by WCAG 2.2 AA."""

from tests.support.server import ROOT

SOURCE = ROOT / "frontend/node_modules/axe-core/axe.min.js"

# A theme changes only colors, so the second one is held only to the rules on color.
AUDIT = """async () => {
  const root = document.documentElement, before = root.dataset.theme, found = [];
  // Or it would fault whichever button happens to be scrolled half under a bar.
  const bars = [...document.querySelectorAll("*")]
    .filter((each) => getComputedStyle(each).position === "sticky");
  for (const bar of bars) bar.style.position = "relative";
  const passes = {
    light: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    dark: ["color-contrast", "link-in-text-block"],
  };
  for (const [theme, runOnly] of Object.entries(passes)) {
    root.dataset.theme = theme;
    for (const each of document.getAnimations()) {
      if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
    }
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
    for (const { id, nodes } of violations) {
      for (const { impact, html, failureSummary } of nodes) {
        if (impact !== "serious" && impact !== "critical") continue;
        const fault = `${id}, ${theme}: ${html.slice(0, 150)} ${failureSummary}`;
        found.push(fault.replace(/\\s+/g, " "));
      }
    }
  }
  if (before) root.dataset.theme = before;
  else delete root.dataset.theme;
  for (const bar of bars) bar.style.position = "";
  return found;
}"""


def serious_faults(page):
    """In both themes."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {SOURCE.read_text()}\n}}")
    return page.evaluate(AUDIT)
