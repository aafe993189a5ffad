// A browser gives the clipboard's text only in a paste event or later, and the program wants it at once.
// So the text is fetched first, and Ctrl+V is struck when it has come.

import { tell, withdraw } from "./notices";

/** Says whether the text reached the clipboard. If not, it is shown for copying by hand. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    withdraw("copy");
    return true;
  } catch {
    tell("copy", `This browser will not let the page copy, so here is the text:\n${text}`);
    return false;
  }
}

/** Says whether the system's share sheet has dealt with the text, if only by being closed. */
export async function offerToOtherPrograms(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

export class Paster {
  private offered: string | undefined;

  constructor(private readonly strikePaste: () => void) {
    document.addEventListener("paste", (event) => {
      event.preventDefault();
      this.offer(event.clipboardData?.getData("text/plain") ?? "");
    });
  }

  /** For the program. If it asks unprompted, as from its menu, it is asked back once there is text. */
  take(): string {
    if (this.offered === undefined) {
      void this.fetch();
    }
    return this.offered ?? "";
  }

  async fetch(): Promise<void> {
    const text = await Promise.resolve()
      .then(() => navigator.clipboard.readText())
      .catch(() => prompt(HAS_GAMES ? "Paste a game’s ID, a link or a shared result:" : "Paste the text:"));
    if (text !== null) {
      this.offer(text);
    }
  }

  private offer(text: string): void {
    this.offered = text;
    this.strikePaste();
    this.offered = undefined;
  }
}
