export interface Quality {
  readonly antialias: boolean;
  readonly anisotropy: number;
  /** Whether textures blend between mipmaps, at twice the samples. */
  readonly trilinear: boolean;
  /** The most pixels drawn; a larger canvas is scaled up. */
  readonly maxPixels: number;
  readonly shadowMapSize: number;
  /** Half the width of the ground that gets shadows. */
  readonly shadowReachM: number;
  readonly softShadows: boolean;
  /** How many lamps light an interior at once. */
  readonly lamps: number;
  /** An object is left out beyond this many times its own radius. */
  readonly detailReach: number;
  /** Ground is simplified beyond this many times the error that it would make. */
  readonly groundErrorReach: number;
  /** A larger texture is drawn from its mipmap of this size. */
  readonly maxTextureSide: number;
  /** Whether a mesh is kept for as long as its DegradeInfo allows, or only as long as is ideal. */
  readonly lateDegrades: boolean;
  /** The most that one frame draws, and from how far an emitter of no size is drawn. */
  readonly maxEmitters: number;
  readonly maxParticles: number;
  readonly effectReachM: number;
  /** Frames that may be submitted and not yet finished. */
  readonly framesInFlight: number;
}

export const QUALITIES = {
  high: {
    antialias: true,
    anisotropy: 16,
    trilinear: true,
    maxPixels: 3840 * 2160,
    shadowMapSize: 4096,
    shadowReachM: 100,
    softShadows: true,
    lamps: 24,
    detailReach: 260,
    groundErrorReach: 500,
    maxTextureSide: 2048,
    lateDegrades: true,
    maxEmitters: 768,
    maxParticles: 8000,
    effectReachM: 200,
    framesInFlight: 3,
  },
  medium: {
    antialias: false,
    anisotropy: 4,
    trilinear: true,
    maxPixels: 1920 * 1080,
    shadowMapSize: 2048,
    shadowReachM: 60,
    softShadows: true,
    lamps: 16,
    detailReach: 170,
    groundErrorReach: 300,
    maxTextureSide: 1024,
    lateDegrades: false,
    maxEmitters: 384,
    maxParticles: 4000,
    effectReachM: 120,
    framesInFlight: 2,
  },
  low: {
    antialias: false,
    anisotropy: 1,
    trilinear: false,
    maxPixels: 960 * 540,
    shadowMapSize: 1024,
    shadowReachM: 40,
    softShadows: false,
    lamps: 8,
    detailReach: 90,
    groundErrorReach: 150,
    maxTextureSide: 256,
    lateDegrades: false,
    maxEmitters: 128,
    maxParticles: 1200,
    effectReachM: 70,
    framesInFlight: 1,
  },
} as const satisfies Record<string, Quality>;

export type QualityName = keyof typeof QUALITIES;

export function isSoftware(rendererName: string): boolean {
  return /swiftshader|llvmpipe|softpipe|software|basic render/i.test(rendererName);
}

export function qualityFor(rendererName: string): QualityName {
  if (isSoftware(rendererName)) return 'low';
  return /intel.*hd graphics|mali|adreno|videocore/i.test(rendererName) ? 'medium' : 'high';
}
