/** Scroll a box, and not the page, to one of its items that is not wholly in view. */
export function centre(box: HTMLElement | null | undefined, selector: string): void {
  const item = box?.querySelector(selector)?.getBoundingClientRect();
  if (!box || !item) return;
  const { top, bottom, height } = box.getBoundingClientRect();
  if (item.top < top || item.bottom > bottom) box.scrollTop += item.top - top - (height - item.height) / 2;
}
