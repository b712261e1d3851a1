import { useEventListener } from '@vueuse/core';
import { useSettings } from '../settings/store';
import { isTextField } from './controls';

const SAME_CONTROL_MS = 1000;
const ANY_CONTROL_MS = 350;

const pressableAt = (target: EventTarget | null): HTMLElement | null =>
  target instanceof Element ? target.closest<HTMLElement>('button, input:is([type="radio"], [type="checkbox"])') : null;

/** The browser makes no click of a long touch, or of one made while another finger is down. Here, every touch is one. */
function useEveryTouch(): void {
  const down = new Map<number, HTMLElement | null>();
  let wasOurs = false;
  useEventListener('pointerdown', (event) => {
    if (event.pointerType === 'touch') down.set(event.pointerId, pressableAt(event.target));
  });
  useEventListener('pointercancel', (event) => down.delete(event.pointerId));
  useEventListener('pointerup', (event) => {
    const control = down.get(event.pointerId);
    down.delete(event.pointerId);
    wasOurs = Boolean(control);
    if (!control || control !== pressableAt(document.elementFromPoint(event.clientX, event.clientY))) return;
    control.focus({ preventScroll: true, focusVisible: false });
    control.click();
    // The touch's end goes to its own element, even if the click has taken that off the page.
    event.target?.addEventListener('touchend', (end) => end.cancelable && end.preventDefault(), { once: true });
  });
  useEventListener('touchend', (event) => wasOurs && event.cancelable && event.preventDefault(), { passive: false });
  useEventListener('contextmenu', (event) => isTextField(event.target) || event.preventDefault());
  useEventListener('dragstart', (event) => event.preventDefault());
}

function useRepeatGuard(): void {
  const settings = useSettings();
  let last = { control: null as HTMLElement | null, at: -Infinity };
  function guard(event: MouseEvent): void {
    const control = pressableAt(event.target);
    if (!control || !settings.now.ignoreRepeats) return;
    const at = performance.now();
    // A shaking hand presses the same thing again, or slides on to its neighbour.
    if (at - last.at >= (control === last.control ? SAME_CONTROL_MS : ANY_CONTROL_MS))
      return void (last = { control, at });
    event.preventDefault();
    event.stopPropagation();
  }
  useEventListener('click', guard, { capture: true });
  // A key that is held down is one press.
  useEventListener('keydown', (event) => {
    if (event.repeat && (event.key === 'Enter' || event.key === ' ') && pressableAt(event.target))
      event.preventDefault();
  });
}

export function usePresses(): void {
  useEveryTouch();
  useRepeatGuard();
}
