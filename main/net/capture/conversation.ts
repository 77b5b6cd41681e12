export type Direction = 'c2s' | 's2c';
