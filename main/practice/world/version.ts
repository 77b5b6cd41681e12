export const WORLD_SEED = 1999;

/** Raise this whenever the generated records change, so that stored DATs are rebuilt. */
export const GENERATOR_VERSION = 18;
