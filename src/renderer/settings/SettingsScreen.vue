<script setup lang="ts">
import { useApp } from '../app/store';
import { t } from '../i18n';
import AppButton from '../ui/AppButton.vue';
import PageScreen from '../ui/PageScreen.vue';
import DataSettings from './DataSettings.vue';
import LockSettings from './LockSettings.vue';
import PaceSettings from './PaceSettings.vue';
import SettingToggle from './SettingToggle.vue';
import SightSettings from './SightSettings.vue';
import { useSettings } from './store';
import VolumeStepper from './VolumeStepper.vue';

const app = useApp();
const settings = useSettings();
</script>

<template>
  <PageScreen :title="t('native.settings')">
    <template #tools>
      <AppButton icon="keyboard" :label="t('native.shortcuts')" shrinks @press="app.dialog = 'shortcuts'" />
      <AppButton icon="info" :label="t('native.about')" shrinks @press="app.dialog = 'about'" />
    </template>
    <div class="columns">
      <div class="stack">
        <section class="panel stack">
          <h2>{{ t('setting.lookAndSound') }}</h2>
          <SightSettings />
          <VolumeStepper @change="settings.change({ volume: $event })" />
        </section>
        <DataSettings />
      </div>
      <div class="stack">
        <section class="panel stack">
          <h2>{{ t('setting.playing') }}</h2>
          <SettingToggle name="youngChild" explained />
          <PaceSettings />
          <SettingToggle name="hideCounters" />
          <SettingToggle name="showPar" />
          <SettingToggle name="showPreview" />
        </section>
        <LockSettings />
      </div>
    </div>
  </PageScreen>
</template>
