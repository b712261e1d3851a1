// Runs alone in a sandboxed page without a bridge. Main hands it each picture that comes from outside.
import type { Developed } from '../../bridge/darkroom';

import { isAcceptedFormat, isBareWebp, isHeic } from './signatures';

/** Reads only the header, so a picture that is too large is refused before its pixels are unpacked. */
async function measure(file: Blob): Promise<{ width: number; height: number }> {
  const image = new Image();
  try {
    await new Promise((resolve, reject) =>
      Object.assign(image, { onload: resolve, onerror: reject, src: URL.createObjectURL(file) }),
    );
    return { width: image.naturalWidth, height: image.naturalHeight };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

async function redraw(bitmap: ImageBitmap, maxSide: number): Promise<Uint8Array> {
  const scale = Math.min(1, maxSide / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(
    Math.max(1, Math.round(bitmap.width * scale)),
    Math.max(1, Math.round(bitmap.height * scale)),
  );
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('No canvas');
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return (await canvas.convertToBlob({ type: 'image/webp', quality: 0.85 })).bytes();
}

async function develop(base64: string, maxSide: number, maxPixels: number): Promise<Developed> {
  const bytes = Uint8Array.fromBase64(base64);
  if (!isAcceptedFormat(bytes)) return isHeic(bytes) ? 'pictureHeic' : 'pictureFormat';
  const file = new Blob([bytes]);
  let bitmap: ImageBitmap | undefined;
  try {
    const { width, height } = await measure(file);
    if (width * height > maxPixels) return 'pictureTooManyPixels';
    bitmap = await createImageBitmap(file, { imageOrientation: 'from-image' });
    // Encoding one of our own pictures again would blur it a little more with every export.
    const isOurs = isBareWebp(bytes) && Math.max(width, height) <= maxSide && bytes.length <= 2048 + 2 * width * height;
    return isOurs ? bytes : await redraw(bitmap, maxSide);
  } catch {
    return 'pictureUnreadable';
  } finally {
    bitmap?.close();
  }
}

Object.assign(window, { develop });
