export type CreationRules = object;
