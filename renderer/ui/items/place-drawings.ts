import type { Place } from '../../../shared/ipc/views/items.ts';

const BRACELET = 'M4 11c0-5 16-5 16 0s-16 5-16 0v3c0 5 16 5 16 0v-3';
const RING = 'M12 9a5.5 5.5 0 1 0 .01 0M12 9L9 6l1.5-2h3L15 6z';
const SIGIL = 'M12 3l8 9-8 9-8-9zM12 9l2.5 3-2.5 3-2.5-3z';

/** What an empty place on the paper doll shows, as a line drawing on a grid of 24. */
export const PLACE_DRAWINGS: Readonly<Record<Place, string>> = {
  head: 'M5 18v-6a7 7 0 0 1 14 0v6l-4 2v-6l2-2H7l2 2v6zM12 5v10',
  chest: 'M8 4q4 4 8 0l3 1q-2 4 0 6l-2 9H7l-2-9q2-2 0-6zM12 9v11',
  abdomen: 'M6 7h12l2 10h-5l-3 2-3-2H4zM5.5 11h13M12 7v4',
  'upper-arms': 'M5 12a7 7 0 0 1 14 0q-7-3-14 0l1 4q6-3 12 0l1-4M6 16l1 4q5-3 10 0l1-4',
  'lower-arms': 'M7 4q5 3 10 0l-2 16H9zM8 10h8M8.5 15h7',
  hands: 'M8 21v-3l-4-6 2-1 2 2V6q4-4 10 0v8l-2 4v3zM11.3 5v6M14.6 5v6M8 18h8',
  'upper-legs': 'M5 5h6l-1 13-2 2-2-2zM13 5h6l-1 13-2 2-2-2z',
  'lower-legs': 'M5 7l3-3 3 3-1.5 13h-3zM13 7l3-3 3 3-1.5 13h-3zM5.3 10h5.4M13.3 10h5.4',
  feet: 'M7 4h7v9l6 3v4H6v-6zM7 8h7M6 17h14',
  shirt: 'M9 4q3 4 6 0l6 4-2 4-2-1v9H7v-9l-2 1-2-4z',
  trousers: 'M7 4h10l2 16h-5l-2-10-2 10H5zM7 7h10',
  cloak: 'M9 4h6l5 15q-8 3-16 0zM9 4l3 4 3-4M12 8l-2 12M12 8l2 12',
  neck: 'M5 4c0 6 3 10 7 10s7-4 7-10M12 14l2.5 3-2.5 4-2.5-4z',
  trinket: 'M12 7a7 7 0 1 0 .01 0M10 7V4h4v3M12 10.5l2 3.5-2 3.5-2-3.5z',
  'left-wrist': BRACELET,
  'right-wrist': BRACELET,
  'left-finger': RING,
  'right-finger': RING,
  'blue-sigil': SIGIL,
  'yellow-sigil': SIGIL,
  'red-sigil': SIGIL,
  weapon: 'M20 4v3l-9 9-3-3 9-9zM6 11l7 7M9 15l-5 5',
  'off-hand': 'M12 3q3 2 7 2v7q0 6-7 9-7-3-7-9V5q4 0 7-2zM12 7v10',
  ammunition: 'M5 19L20 4M15 4h5v5M4 16h4v4M6.5 13.5h4v4',
};
