<script setup lang="ts">
import { useApp } from '../app/store';
import { call } from '../bridge';
import { t } from '../i18n';
import { changePin, ensurePin, withPin } from '../players/pin';
import AppButton from '../ui/AppButton.vue';
import { confirm } from '../ui/questions';
import ToggleSwitch from '../ui/ToggleSwitch.vue';

const app = useApp();

async function setGuard(on: boolean): Promise<void> {
  if (await ensurePin()) await call('setGuard', { on });
}

async function enterKiosk(): Promise<void> {
  if (
    (await ensurePin()) &&
    (await confirm(t('kiosk.enterTitle'), t('kiosk.enterText'), t('kiosk.enter'), 'primary'))
  ) {
    await withPin('operator', () => call('setKiosk', { on: true }));
  }
}

const removePin = () => withPin('operator', () => call('changePin', { pin: null }));
const setStartAtLogin = (on: boolean) => withPin('operator', () => call('setStartAtLogin', { on }));
</script>

<template>
  <section class="panel stack">
    <h2>{{ t('pin.section') }}</h2>
    <ToggleSwitch :label="t('pin.guard')" :about="t('pin.guardAbout')" :on="app.lock.guard" @change="setGuard" />
    <ToggleSwitch :label="t('kiosk.startAtLogin')" :on="app.lock.startAtLogin" @change="setStartAtLogin" />
    <div class="row" data-scan-group>
      <AppButton icon="monitor" :label="t('kiosk.enter')" @press="enterKiosk" />
      <template v-if="app.lock.hasPin">
        <AppButton :label="t('pin.change')" @press="changePin" />
        <AppButton :label="t('pin.remove')" @press="removePin" />
      </template>
    </div>
  </section>
</template>
