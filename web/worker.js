// Phones show a notification only through a service worker. This one does nothing else.

const { clients } = /** @type {any} */ (self);

addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  const show = async () => (await clients.matchAll({ includeUncontrolled: true }))[0]?.focus();
  event.waitUntil(show().then((tab) => tab ?? clients.openWindow("/")));
});
