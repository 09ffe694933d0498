/** The code in ../wasm, compiled. tools/lib/build-kernel.ts writes it. */
export const MODULE_BYTES: Uint8Array<ArrayBuffer>;
