import type { ComponentProps } from "preact";
import { Dialog } from "./Dialog";

/**
 * Details that open over the board without moving it, and leave the prompt in view. It is open for as long as it is
 * rendered, and its body is a CSS container named `sheet`.
 */
export function Sheet(props: Omit<ComponentProps<typeof Dialog>, "kind">) {
  return <Dialog {...props} kind="sheet" />;
}
