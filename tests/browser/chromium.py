"""Finding and starting the browser."""

import os
import shutil

# None is Playwright's own.
CHROMIUM = os.environ.get("LUDOTECA_CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
# It draws pages alike with less work, but cannot install an app.
HEADLESS_SHELL = os.environ.get("LUDOTECA_CHROMIUM") or shutil.which("chromium-headless-shell") or CHROMIUM

# Each new window would load the address bar's pop-ups, which costs more than a page of ours.
# The switch replaces Playwright's own, so the last three are repeated from that.
FEWER_FEATURES = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PaintHolding,HttpsUpgrades,OptimizationHints"
)


def launch(playwright, program=CHROMIUM):
    return playwright.chromium.launch(executable_path=program, args=[FEWER_FEATURES])
