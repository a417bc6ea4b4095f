/** A tab that was left open across an upgrade asks for files that are gone. It then loads the new page. */
export function followUpgrades(): void {
  const entry = document.querySelector('script[type="module"]')?.getAttribute("src") ?? "";
  addEventListener("vite:preloadError", async () => {
    const served = await fetch("/").catch(() => null);
    if (served?.ok && !(await served.text()).includes(entry)) location.reload();
  });
}
