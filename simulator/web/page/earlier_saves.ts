// Saves that were replaced or set aside, each under its own key in local storage. None is ever dropped to make room.

export interface EarlierSave {
  /** As it is stored. */
  text: string;
  /** Nothing if it was set aside as damaged. */
  replaced?: Date;
}

const keyPattern = new RegExp(`^${PROGRAM_NAME}\\.(?:bad|replaced\\.(.+Z))\\d*$`);

function keys(): string[] {
  return Object.keys(localStorage).filter((key) => keyPattern.test(key));
}

function keysHolding(text: string): string[] {
  return keys().filter((key) => localStorage.getItem(key) === text);
}

/** Gives the new key, or nothing if the same save is kept already. Throws if storage refuses. */
function keep(text: string, stem: string): string | undefined {
  if (keysHolding(text).length > 0) {
    return undefined;
  }
  let key = stem;
  for (let count = 2; localStorage.getItem(key) !== null; count += 1) {
    key = `${stem}${count}`;
  }
  localStorage.setItem(key, text);
  return key;
}

export function keepDamagedSave(text: string): void {
  keep(text, `${PROGRAM_NAME}.bad`);
}

export function keepReplacedSave(text: string): string | undefined {
  return keep(text, `${PROGRAM_NAME}.replaced.${new Date().toISOString()}`);
}

/** Goes by the contents, since another tab may have reused a key. */
export function forgetSave(text: string): void {
  keysHolding(text).forEach((key) => localStorage.removeItem(key));
}

/** The replaced saves and then the damaged ones, each kind newest first, without duplicates. */
export function earlierSaves(): EarlierSave[] {
  try {
    return keys()
      .sort((one, other) => other.localeCompare(one, "en", { numeric: true }))
      .map((key) => {
        const time = keyPattern.exec(key)?.[1];
        return { text: localStorage.getItem(key) ?? "", replaced: time ? new Date(time) : undefined };
      })
      .filter((save, place, all) => all.findIndex(({ text }) => text === save.text) === place);
  } catch {
    return []; // The page has a notice for storage that is blocked.
  }
}
