/** A WebAssembly module of one function, which makes a vector of zeros: its header, type, declaration and code. */
export const SIMD_PROBE: number[] = [
  [0, 97, 115, 109, 1, 0, 0, 0],
  [1, 5, 1, 96, 0, 1, 123],
  [3, 2, 1, 0],
  [10, 8, 1, 6, 0, 65, 0, 253, 15, 11],
].flat();

/** Whether WebAssembly has vector instructions here. On iOS it has since 16.4. */
export function hasSimd(): boolean {
  return WebAssembly.validate(new Uint8Array(SIMD_PROBE));
}
