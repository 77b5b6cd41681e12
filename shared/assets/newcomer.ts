import type { Choices } from '../formulas/creation.ts';

/** A ready-made character that the rules in the DATs allow. */
export type Newcomer = Choices;
