// Offers to move a streak to an installed copy, whose storage a browser does not clear.

import { closeDialog, showDialog } from "./dialog";
import { tell, withdraw } from "./notices";
import { exportSave } from "./save_tools";
import type { Simulator } from "./simulator";

const offeredName = `${PROGRAM_NAME}.offeredToInstall`;
const shortestStreak = 2;

/** Only Chromium lets a page ask to be installed. */
let installer: { prompt(): Promise<unknown> } | undefined;
addEventListener("beforeinstallprompt", (event) => (installer = event as Event & typeof installer));

function showSteps(simulator: Simulator): void {
  withdraw("install");
  const install = installer && {
    Install: (): void => void installer?.prompt().catch(() => undefined),
  };
  showDialog(
    "Keep your streak",
    [
      { text: "1. Export your save as a file.", choices: { "Export save": () => exportSave(simulator) } },
      {
        text: install
          ? "2. Install this page."
          : "2. Choose Add to Home Screen, or Install, in the browser’s Share menu or its own menu.",
        choices: { ...install },
      },
      { text: "3. Open the new icon. If your streak is not there, choose More, Import save, and that file." },
    ],
    { Close: closeDialog },
  );
}

/** Safari clears a site that is not installed after seven days, whatever it has promised. */
async function isAtRisk(): Promise<boolean> {
  const installed = matchMedia("(display-mode: standalone)").matches;
  const isSafari = "GestureEvent" in window;
  return !installed && (isSafari || !isSecureContext || !(await navigator.storage.persisted()));
}

export async function offerToInstall(simulator: Simulator): Promise<void> {
  try {
    if (location.protocol === "file:" || localStorage.getItem(offeredName) || !(await isAtRisk())) {
      return;
    }
    const save = simulator.presentSave();
    const days = save ? simulator.checkSave(save).streak : 0;
    if (days !== undefined && days >= shortestStreak) {
      localStorage.setItem(offeredName, "yes");
      tell("install", `This browser may delete your streak of ${days} days while you are away.`, {
        "Keep it": () => showSteps(simulator),
      });
    }
  } catch {
    // Storage is blocked or full, and the page has said so.
  }
}
