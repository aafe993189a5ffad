const askedName = `${PROGRAM_NAME}.askedToPersist`;

/** Some browsers ask the player each time. Others decide for themselves, and agree once a site is used enough. */
const timeBetweenRequests = 30 * 86_400_000;

/** Asks the browser not to clear the storage when it is short of room. */
export async function requestPersistence(): Promise<void> {
  try {
    if (Date.now() - Number(localStorage.getItem(askedName)) >= timeBetweenRequests) {
      localStorage.setItem(askedName, String(Date.now()));
      await navigator.storage.persist();
    }
  } catch {
    // Storage is blocked or full, or the page came by plain HTTP, where browsers take no such request.
  }
}
