import { useEventListener, useTimeoutFn } from '@vueuse/core';

const HOLD_MS = 3000;

function isInCorner({ clientX, clientY }: PointerEvent): boolean {
  const reach = Math.min(innerWidth, innerHeight) / 9;
  return Math.min(clientX, innerWidth - clientX) < reach && Math.min(clientY, innerHeight - clientY) < reach;
}

export function useCornerHold(onHeld: () => void): void {
  const hold = useTimeoutFn(onHeld, HOLD_MS, { immediate: false });
  let holder: number | undefined;

  useEventListener('pointerdown', (event) => {
    if (!isInCorner(event)) return;
    holder = event.pointerId;
    hold.start();
  });
  useEventListener(['pointermove', 'pointerup', 'pointercancel'], (event) => {
    if (event.pointerId === holder && (event.type !== 'pointermove' || !isInCorner(event))) hold.stop();
  });
}
