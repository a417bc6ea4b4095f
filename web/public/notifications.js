// The service worker shows what the server pushes, and opens its table at a tap. It caches nothing.
self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const note = event.data.json();
  event.waitUntil(Promise.allSettled([show(note), navigator.setAppBadge?.(note.awaiting)]));
});

// An open page asks for its own notifications here, so that they behave like the pushed ones.
self.addEventListener("message", (event) => event.waitUntil(show(event.data)));

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});

self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event)));

/** A table has one notification, and each new one is heard. Safari and Firefox ignore `renotify`. */
async function show({ title, body, path, lang }) {
  for (const earlier of await self.registration.getNotifications({ tag: path })) earlier.close();
  const data = new URL(path, location.origin).href;
  await self.registration.showNotification(title, {
    body,
    lang,
    icon: "/icon-192.png",
    tag: path,
    renotify: true,
    data,
  });
}

async function open(url) {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (windows.find((each) => each.url === url)?.focus() ?? self.clients.openWindow(url));
}

async function renew({ oldSubscription, newSubscription }) {
  const subscription = newSubscription ?? (await self.registration.pushManager.subscribe(oldSubscription.options));
  const headers = { "Content-Type": "application/json" };
  await fetch("/api/me/alerts/push", { method: "PUT", headers, body: JSON.stringify(subscription) });
}
