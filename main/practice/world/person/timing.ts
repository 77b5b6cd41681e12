/** The seconds that the person's motions take at rate 1. ACE times its actions by them. */
export const MOTION_S = {
  logOut: 2,
  lifestoneRecall: 4,
  sanctuary: 2.4,
  dead: 0.9,
  pickup: 14 / 30,
  /** Raising food, drink or a scroll, and as long again lowering it. */
  consume: 0.5,
  heal: 1.4,
  stanceChange: 0.4,
  attack: 0.8,
  windUp: 1.2,
  /** Into a spell's last gesture, and as long again out of it. */
  finalGesture: 0.6,
  aim: 0.7,
  /** From an aim or from Ready into Reload. */
  reload: 0.5,
  reloadToReady: 0.4,
} as const;
