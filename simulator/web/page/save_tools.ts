// Export, Import and the list of earlier saves.

import { saveName } from "./browser_store";
import { base64Of, storedBytes } from "./bytes";
import { closeDialog, type Section, showDialog } from "./dialog";
import { cited } from "./dom";
import { type EarlierSave, earlierSaves, forgetSave } from "./earlier_saves";
import { tell, withdraw } from "./notices";
import type { Simulator } from "./simulator";

const farMoreThanASave = 2 ** 20;

function download(bytes: Uint8Array, name: string): void {
  const anchor = document.createElement("a");
  anchor.href = `data:application/octet-stream;base64,${base64Of(bytes)}`;
  anchor.download = name;
  anchor.click();
}

export function exportSave(simulator: Simulator): void {
  const save = simulator.presentSave();
  if (save) {
    download(save, saveName);
  } else {
    tell("file", "Nothing is saved here yet, so there is nothing to export.");
  }
}

/** `subject` names the save at the start of a sentence. */
function storeSave(simulator: Simulator, bytes: Uint8Array, subject: string, success: string): void {
  closeDialog();
  const trouble = simulator.replaceSave(bytes);
  tell(
    "file",
    trouble
      ? `${subject} could not be stored, because this browser’s storage is ${trouble}. Nothing has changed.`
      : `${subject} ${success}.`,
  );
}

/** `offered` tells the player of `bytes`. */
function askToReplace(
  simulator: Simulator,
  bytes: Uint8Array,
  offered: Section,
  { subject, verb, title, cancel }: { subject: string; verb: string; title?: string; cancel: () => void },
): void {
  const present = simulator.presentSave();
  const yours = present
    ? `${simulator.checkSave(present).words} It will be kept under Earlier saves.`
    : "Nothing is saved here yet.";
  showDialog(title ?? `${verb} this save?`, [offered, { heading: "Your save now", text: yours }], {
    Cancel: cancel,
    [verb]: () => storeSave(simulator, bytes, subject, "is now your save"),
  });
}

// The sum is found afresh, as another tab may have played since the question was asked.
function addSave(simulator: Simulator, bytes: Uint8Array, subject: string): void {
  const sum = simulator.saveWith(bytes);
  const present = simulator.presentSave();
  if (sum && present && base64Of(sum) === base64Of(present)) {
    closeDialog();
    tell("file", `Your save already has all the play in ${subject}.`);
  } else {
    storeSave(simulator, sum ?? bytes, subject, "has been added to your save");
  }
}

/** Adding comes first, wherever there is a save to add to. */
function askToImport(
  simulator: Simulator,
  bytes: Uint8Array,
  offered: Required<Omit<Section, "choices">>,
): void {
  const subject = offered.heading;
  const [present, sum] = [simulator.presentSave(), simulator.saveWith(bytes)];
  if (!present || !sum) {
    askToReplace(simulator, bytes, offered, { subject, verb: "Import", cancel: closeDialog });
    return;
  }
  const ask = (): void =>
    showDialog(
      "Add this save to yours?",
      [
        offered,
        { heading: "Your save now", text: simulator.checkSave(present).words },
        { heading: "After adding", text: simulator.checkSave(sum).words },
      ],
      {
        Cancel: closeDialog,
        "Replace…": () =>
          askToReplace(simulator, bytes, offered, {
            subject,
            verb: "Replace",
            title: "Replace your save with this one?",
            cancel: ask,
          }),
        Add: () => addSave(simulator, bytes, subject),
      },
    );
  ask();
}

export async function importSave(file: File, simulator: Simulator): Promise<void> {
  const subject = cited(file.name);
  const refuse = (fault: string): void =>
    tell("file", `${subject} was not imported: it ${fault}. Nothing has changed.`);
  const buffer = await file
    .slice(0, farMoreThanASave)
    .arrayBuffer()
    .catch(() => undefined);
  if (!buffer) {
    refuse("cannot be read");
    return;
  }
  const bytes = new Uint8Array(buffer);
  const { fault, words } = simulator.checkSave(bytes);
  if (fault) {
    refuse(fault);
    return;
  }
  withdraw("file");
  askToImport(simulator, bytes, { heading: subject, text: words });
}

function sectionOf({ text, replaced }: EarlierSave, simulator: Simulator): Section {
  const bytes = storedBytes(text);
  const { fault, words } = simulator.checkSave(bytes);
  const time = replaced?.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const about = { heading: time ? `Replaced on ${time}` : "Set aside as damaged", text: words };
  const showList = (): void => showEarlierSaves(simulator);
  const restore = (): void =>
    askToReplace(simulator, bytes, about, { subject: "The earlier save", verb: "Restore", cancel: showList });
  const askToDelete = (): void =>
    showDialog("Delete this save for good?", [about], {
      Cancel: showList,
      Delete: () => {
        forgetSave(text);
        showList();
      },
    });
  const choices = {
    ...(fault ? {} : { Restore: restore }),
    Download: () => download(bytes, replaced ? saveName : `${PROGRAM_NAME}.bad`),
    Delete: askToDelete,
  };
  return { ...about, choices };
}

export function showEarlierSaves(simulator: Simulator): void {
  const sections = earlierSaves().map((save) => sectionOf(save, simulator));
  const none = { text: "There are none. A save is kept here when it is replaced or found damaged." };
  showDialog("Earlier saves", sections.length > 0 ? sections : [none], { Close: closeDialog });
}
