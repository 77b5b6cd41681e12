/** Far above the largest frame that capture tools record. */
export const MAX_RECORD_BYTES = 4 * 1024 * 1024;

/** One link-layer frame, as a capture tool saw it. */
export interface CapturedFrame {
  readonly linkType: number;
  readonly unixS: number;
  readonly bytes: Uint8Array;
}

/** How a file ended. Every frame before a fault is still read. */
export type Ending = 'complete' | 'cut-short' | 'damaged';

export type Frames = Generator<CapturedFrame, Ending>;

export const viewOf = (bytes: Uint8Array) =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
