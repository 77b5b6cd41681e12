export type Spellcraft = object;
