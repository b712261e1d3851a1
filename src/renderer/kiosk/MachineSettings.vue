<script setup lang="ts">
import { refresh } from '../app/start';
import { useApp } from '../app/store';
import { call } from '../bridge';
import { t } from '../i18n';
import { changePin } from '../players/pin';
import AppButton from '../ui/AppButton.vue';
import { confirm } from '../ui/questions';
import { toast, toastExported } from '../ui/toasts';
import ToggleSwitch from '../ui/ToggleSwitch.vue';

const app = useApp();

const exportSetup = async () => toastExported(await call('exportKioskSetup'));

async function importSetup(): Promise<void> {
  if (!(await call('importKioskSetup'))) return;
  await refresh();
  toast(t('operator.imported'));
}

async function leave(): Promise<void> {
  if (await confirm(t('operator.leaveTitle'), t('operator.leaveText'), t('operator.leave')))
    await call('setKiosk', { on: false });
}
</script>

<template>
  <div class="columns">
    <section class="panel stack">
      <h2>{{ t('operator.otherMachines') }}</h2>
      <p class="muted small">{{ t('operator.otherMachinesAbout') }}</p>
      <div class="row" data-scan-group>
        <AppButton icon="download" :label="t('operator.export')" @press="exportSetup" />
        <AppButton icon="upload" :label="t('operator.import')" @press="importSetup" />
      </div>
    </section>
    <section class="panel stack">
      <h2>{{ t('operator.thisMachine') }}</h2>
      <ToggleSwitch
        :label="t('kiosk.startAtLogin')"
        :on="app.lock.startAtLogin"
        @change="call('setStartAtLogin', { on: $event })"
      />
      <div class="row" data-scan-group>
        <AppButton icon="lock" :label="t('pin.change')" @press="changePin" />
        <AppButton icon="monitor" :label="t('operator.leave')" @press="leave" />
        <AppButton icon="power" :label="t('native.quit')" kind="danger" @press="call('quit')" />
      </div>
    </section>
  </div>
</template>
