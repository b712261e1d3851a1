/** What the darkroom page hands back to main: a picture, or the problem with it. */
export type Developed = Uint8Array | 'pictureUnreadable' | 'pictureHeic' | 'pictureFormat' | 'pictureTooManyPixels';
