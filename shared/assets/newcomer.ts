/** A ready-made character that the rules in the DATs allow. Ids and indices are CharGen's. */
export interface Newcomer {
  readonly heritage: number;
  readonly gender: number;
  readonly template: number;
  readonly startArea: number;
  readonly clothingDye: number;
  readonly attributes: Readonly<
    Record<'strength' | 'endurance' | 'coordination' | 'quickness' | 'focus' | 'self', number>
  >;
  /** By skill id: 0 for no such skill, 1 untrained, 2 trained, 3 specialised. */
  readonly skills: readonly number[];
}
