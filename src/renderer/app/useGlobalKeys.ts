import { useEventListener } from '@vueuse/core';
import { isTextField } from '../access/controls';
import { openDialogs } from '../ui/dialogStack';
import { useApp } from './store';

export function useGlobalKeys(): void {
  const app = useApp();
  useEventListener('keydown', (event) => {
    if (event.key === '?' && !isTextField(event.target) && openDialogs.value.length === 0) app.dialog = 'shortcuts';
  });
}
