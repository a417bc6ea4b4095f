import { useLayoutEffect, useRef } from "preact/hooks";

/** A ref for a paragraph of a fixed height. It gets `data-long` when its text needs a smaller type to fit. */
export function useFitted() {
  const paragraph = useRef<HTMLParagraphElement>(null);
  const fit = () => {
    const element = paragraph.current;
    if (!element) return;
    element.dataset.long = "false";
    element.dataset.long = String(element.scrollHeight > element.clientHeight + 1);
  };
  useLayoutEffect(() => {
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  });
  return paragraph;
}
