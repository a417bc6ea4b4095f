import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

export interface Size {
  width: number;
  height: number;
  /** Its font's size. */
  em: number;
}

/** An element's size in pixels, for what CSS cannot choose: which parts are drawn, and how many. */
export function useSize(element: RefObject<HTMLElement>): Size | undefined {
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const measured = element.current;
    if (!measured) return;
    const measure = () => {
      const em = Number.parseFloat(getComputedStyle(measured).fontSize);
      setSize({ width: measured.clientWidth, height: measured.clientHeight, em });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(measured);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}
