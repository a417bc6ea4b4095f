// The service worker has one job: a tap on "Your turn" brings its table to the front.
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});

async function show(url) {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (windows.find((each) => each.url === url)?.focus() ?? self.clients.openWindow(url));
}
