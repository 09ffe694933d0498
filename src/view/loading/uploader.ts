import { type DataArrayTexture, DataTexture, Vector3, type WebGLRenderer } from 'three';
import type { LoadingClock } from './loading-clock';

const SLICE_BYTES = 1 << 20;
const TEXEL_BYTES = 4;

/** Sends an RGBA texture to the driver a megabyte at a time. It keeps its data, so a restored context gets it too. */
export async function uploadInSlices(
  renderer: WebGLRenderer,
  texture: DataTexture | DataArrayTexture,
  clock: LoadingClock,
): Promise<void> {
  const { width, height } = texture.image;
  const data = texture.image.data as Uint8Array<ArrayBuffer>;
  const rowBytes = width * TEXEL_BYTES;
  const sliceRows = Math.min(SLICE_BYTES / rowBytes, height);
  texture.source.dataReady = texture.mipmapsAutoUpdate = false;
  texture.needsUpdate = true;
  clock.inDriver(() => renderer.initTexture(texture));
  texture.source.dataReady = true;

  for (let start = 0; start < data.length; start += sliceRows * rowBytes) {
    const end = start + sliceRows * rowBytes;
    const row = start / rowBytes;
    const slice = new DataTexture(data.subarray(start, end), width, sliceRows);
    // Mipmaps are made once, with the last slice.
    texture.mipmapsAutoUpdate = end >= data.length;
    clock.inDriver(() =>
      renderer.copyTextureToTexture(slice, texture, null, new Vector3(0, row % height, Math.floor(row / height))),
    );
    await clock.yieldIfDue();
  }
}
