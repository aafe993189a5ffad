import { base64Of, storedBytes } from "./bytes";
import { StorageStatus } from "./codes";
import { forgetSave, keepDamagedSave, keepReplacedSave } from "./earlier_saves";
import type { SaveStore } from "./program";

export const saveName = `${PROGRAM_NAME}.sav`;

/** Why play is not being saved. */
export type Trouble = "blocked" | "full";

function troubleOf(error: unknown): Trouble {
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
}

/** The save, in base64 in local storage. The program reads it before each event, so tabs need no lock. */
export class BrowserStore implements SaveStore {
  trouble: Trouble | undefined;

  private text: string | null = null;
  /** What `read` gives for as long as storage holds `text`. */
  private bytes: Uint8Array | undefined;
  /** The last save that storage refused, until there is a later one. */
  private unsaved: Uint8Array | undefined;

  /** `troubleChanged` is never called from within a call by the program. */
  constructor(private readonly troubleChanged: () => void) {}

  read(): Uint8Array | undefined {
    try {
      const text = localStorage.getItem(saveName);
      if (text !== this.text) {
        this.text = text;
        this.bytes = text === null ? undefined : storedBytes(text);
        this.unsaved = undefined;
      }
    } catch {
      this.note("blocked");
    }
    return this.bytes;
  }

  write(bytes: Uint8Array): StorageStatus {
    const status = this.change(() => localStorage.setItem(saveName, base64Of(bytes)));
    this.read(); // Or the next read would take an earlier change for one later than this.
    this.unsaved = status === StorageStatus.ok ? undefined : bytes;
    return status;
  }

  setAside(): StorageStatus {
    return this.change(() => {
      keepDamagedSave(localStorage.getItem(saveName) ?? "");
      localStorage.removeItem(saveName);
    });
  }

  /** The newest save, whether or not it reached storage. */
  latest(): Uint8Array | undefined {
    const stored = this.read();
    return this.unsaved ?? stored;
  }

  /** Lets the next run of the program start from play that could not be stored. */
  carryOver(): void {
    this.bytes = this.latest();
  }

  /** Moves the present save to the earlier saves. If there is trouble, nothing has changed. */
  replace(bytes: Uint8Array): Trouble | undefined {
    const text = base64Of(bytes);
    let added: string | undefined;
    try {
      const present = this.latest();
      added = present && keepReplacedSave(base64Of(present));
      localStorage.setItem(saveName, text);
    } catch (error) {
      if (added) {
        localStorage.removeItem(added);
      }
      return troubleOf(error);
    }
    forgetSave(text);
    this.bytes = bytes;
    this.unsaved = undefined;
    this.note(undefined);
    return undefined;
  }

  private change(action: () => void): StorageStatus {
    try {
      action();
      this.note(undefined);
      return StorageStatus.ok;
    } catch (error) {
      this.note(troubleOf(error));
      return this.trouble === "full" ? StorageStatus.diskFull : StorageStatus.readOnly;
    }
  }

  private note(trouble: Trouble | undefined): void {
    if (trouble !== this.trouble) {
      this.trouble = trouble;
      queueMicrotask(this.troubleChanged);
    }
  }
}
