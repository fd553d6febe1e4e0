declare module 'lz4js' {
  /** Returns where the output ends. */
  export function decompressBlock(from: Uint8Array, to: Uint8Array, start: number, length: number, at: number): number
}

declare module 'lz4js/xxh32.js' {
  export function hash(seed: number, bytes: Uint8Array, start: number, length: number): number
}
