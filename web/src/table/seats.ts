const SEAT_COLOURS = 6;

/** A seat's colour, which is readable as text on the page's surfaces. Always show it with the name. */
export const seatColour = (seat: number) => `var(--seat-${seat % SEAT_COLOURS})`;
