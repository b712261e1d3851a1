import { useMediaQuery } from '@vueuse/core';
import { watch, watchEffect } from 'vue';
import { useApp } from '../app/store';
import { setLanguage } from '../i18n';
import { useSettings } from './store';

export function useAppearance(): void {
  const app = useApp();
  const settings = useSettings();
  const wantsDark = useMediaQuery('(prefers-color-scheme: dark)');
  const wantsContrast = useMediaQuery('(prefers-contrast: more) and (forced-colors: none)');
  const wantsStillness = useMediaQuery('(prefers-reduced-motion: reduce)');
  const { dataset, style } = document.documentElement;

  watchEffect(() => {
    const { theme, reducedMotion, textScale } = settings.now;
    dataset.theme = theme !== 'system' ? theme : wantsContrast.value ? 'contrast' : wantsDark.value ? 'dark' : 'light';
    dataset.motion = reducedMotion || wantsStillness.value ? 'reduced' : 'full';
    dataset.pointer = app.isKiosk && app.kioskSetup.hidePointer && !app.lock.unlocked ? 'hidden' : 'shown';
    style.setProperty('--text-scale', String(textScale / 100));
  });
  watch(() => settings.language, setLanguage);
}
