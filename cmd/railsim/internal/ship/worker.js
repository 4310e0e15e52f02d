// The service worker answers from the release that index.html has kept. The
// addresses of a release's files end in its hash, so only the page can be stale.

// The host is asked for the page first, which is how a new release arrives.
async function page(url) {
  const patience = 4000; // milliseconds
  const kept = await caches.match("./");
  if (kept && url.searchParams.has("kept")) return kept;
  const signal = kept && AbortSignal.timeout(patience);
  const fresh = await fetch("./", { cache: "no-cache", redirect: "manual", signal }).catch(Response.error);
  return fresh.ok || fresh.type == "opaqueredirect" ? fresh : kept ?? fresh;
}

const file = async request => await caches.match(request) ?? fetch(request);

addEventListener("install", () => skipWaiting());
addEventListener("fetch", event => {
  const url = new URL(event.request.url);
  const isPage = [registration.scope, registration.scope + "index.html"].includes(url.origin + url.pathname);
  event.respondWith(isPage ? page(url) : file(event.request));
});
