export * from './assets.ts';
export type * from './collision.ts';
export type * from './interior.ts';
export type * from './landscape.ts';
export * from './model.ts';
export * from './motion.ts';
export * from './request-schema.ts';
export * from './sheet.ts';
export type * from './sound.ts';
