// Answers from its own copies, and renews each for the next start. The page is one file, so one that is open
// never meets a part of another release.

const addressOf = (name) => new URL(name, location.href).href;
const page = addressOf("index.html");
const companions = ["manifest.webmanifest", "icon-180.png", "icon-192.png", "icon-512.png"].map(addressOf);
const cacheName = "Clamshell";

/** Gives the host's answer, and keeps it only if it is good and whole. */
async function renew(address) {
  const answer = await fetch(address, { cache: "no-cache", mode: "same-origin" });
  // A browser will not open a page from an answer that is marked as redirected.
  const copy = new Response(await answer.blob(), answer);
  if (copy.ok) {
    // With no room for a copy, the page must still open.
    await caches
      .open(cacheName)
      .then((cache) => cache.put(address, copy.clone()))
      .catch(() => undefined);
  }
  return copy;
}

addEventListener("install", (event) => {
  void self.skipWaiting();
  event.waitUntil(Promise.all([renew(page), Promise.allSettled(companions.map(renew))]));
});

addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/s, "").replace(/\/$/, "/index.html");
  // Whatever else lies in the host's folder is none of ours.
  if (event.request.method === "GET" && [page, ...companions].includes(address)) {
    const renewed = renew(address);
    event.waitUntil(renewed.catch(() => undefined));
    const kept = caches.match(address, { cacheName, ignoreVary: true }).catch(() => undefined);
    event.respondWith(kept.then((copy) => copy ?? renewed));
  }
});
