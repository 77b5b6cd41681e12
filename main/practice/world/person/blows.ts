/** The commands of each kind of blow: high, medium and low. */
export const BLOWS = {
  thrust: [0x1000005a, 0x10000058, 0x10000059],
  slash: [0x1000005b, 0x1000005c, 0x1000005d],
  backhand: [0x1000005e, 0x1000005f, 0x10000060],
  rightPunch: [0x10000062, 0x10000063, 0x10000064],
  kick: [0x10000065, 0x10000066, 0x10000067],
  leftPunch: [0x10000068, 0x10000069, 0x1000006a],
} as const;
