// Tells the browser of the files beside the page, which let it be installed and opened with no connection.

/** A file on a disk cannot be installed, and under another name the page is not the one that those files mean. */
export function makeInstallable(): void {
  if (!location.protocol.startsWith("http") || !/\/(index\.html)?$/.test(location.pathname)) {
    return;
  }
  const links = { manifest: "manifest.webmanifest", "apple-touch-icon": "icon-180.png" };
  for (const [rel, href] of Object.entries(links)) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  // The host may have only the page, or the browser may allow no worker. Play needs none.
  Promise.resolve()
    .then(() => navigator.serviceWorker.register("service-worker.js"))
    .catch(() => undefined);
}
