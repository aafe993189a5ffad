// The address bar and the browser's history.

/** What the page notes in each of its entries in the history. */
interface Entry {
  /** Once a link has been followed, a reload resumes play, whatever has become of the link's game. */
  followed?: boolean;
  /** How many of the page's own entries lie before this one. */
  depth?: number;
}

const depthOf = ({ depth = 0 }: Entry): number => depth;

let entry = (history.state ?? {}) as Entry;
let fragment = location.hash.slice(1);

function write(): void {
  history.replaceState(entry, "", location.href.replace(/#.*/s, "") + (fragment && `#${fragment}`));
}

export function setFollowed(followed: boolean): void {
  entry.followed = followed;
  write();
}

export function wasFollowed(): boolean {
  return entry.followed ?? false;
}

export function dropSettings(...names: string[]): void {
  const isKept = (setting: string): boolean =>
    ![...new URLSearchParams(setting).keys()].some((name) => names.includes(name.trim().toLowerCase()));
  fragment = fragment
    .split(/&(?:amp;)?/)
    .filter(isKept)
    .join("&");
  write();
}

/**
 * Sees that Back has an entry for each of `steps`. Spare ones stay, since going back by script would race with the
 * next step. Chromium skips a page's entries if it adds one before any gesture, or in answer to Back.
 */
export function allowStepsBack(steps: number): void {
  const touched = !("userActivation" in navigator) || navigator.userActivation.hasBeenActive;
  while (touched && depthOf(entry) < steps) {
    write();
    entry.depth = depthOf(entry) + 1;
    history.pushState(entry, "");
  }
}

/** `stepBack` says whether there was anything to close or leave. */
export function watchHistory(followLink: () => void, stepBack: () => boolean): void {
  addEventListener("popstate", ({ state }) => {
    if (state === null) {
      [entry, fragment] = [{ depth: depthOf(entry) + 1 }, location.hash.slice(1)];
      write();
      followLink();
      return;
    }
    const depth = depthOf(state as Entry);
    const wentBack = depth < depthOf(entry);
    entry.depth = depth;
    write(); // The older entry may name a game that is no longer in play.
    if (wentBack && !stepBack()) {
      history.back();
    }
  });
}
