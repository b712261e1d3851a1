<script setup lang="ts">
import { shallowRef } from 'vue';
import { IDLE_SECONDS } from '../../bridge/kioskChoices';
import { useApp } from '../app/store';
import { call } from '../bridge';
import { formatTime, t } from '../i18n';
import { pictureAddress } from '../memory/pictureAddress';
import VolumeStepper from '../settings/VolumeStepper.vue';
import AppButton from '../ui/AppButton.vue';

import NumberStepper from '../ui/NumberStepper.vue';
import ToggleSwitch from '../ui/ToggleSwitch.vue';
import { changeKioskSetup } from './changeKioskSetup';
import TitleDialog from './TitleDialog.vue';

const app = useApp();
const isEditingTitle = shallowRef(false);

async function chooseLogo(): Promise<void> {
  const logo = await call('chooseLogo');
  if (logo) await changeKioskSetup({ logo });
}
</script>

<template>
  <div class="columns">
    <section class="panel stack centred">
      <img
        v-if="app.kioskSetup.logo"
        :src="pictureAddress({ picture: app.kioskSetup.logo })"
        :alt="t('operator.logo')"
      />
      <h2 dir="auto">{{ app.kioskSetup.title || 'Flipglow' }}</h2>
      <div class="row centred" data-scan-group>
        <AppButton icon="pencil" :label="t('operator.kioskTitle')" @press="isEditingTitle = true" />
        <AppButton icon="image-plus" :label="t('operator.logo')" @press="chooseLogo" />
        <AppButton
          v-if="app.kioskSetup.logo"
          icon="trash-2"
          :label="t('operator.removeLogo')"
          icon-only
          @press="changeKioskSetup({ logo: null })"
        />
      </div>
    </section>
    <section class="panel stack">
      <NumberStepper
        :label="t('operator.idleTime')"
        :value="app.kioskSetup.idleSeconds"
        :shown="formatTime(app.kioskSetup.idleSeconds * 1000)"
        v-bind="IDLE_SECONDS"
        :step="15"
        @change="changeKioskSetup({ idleSeconds: $event })"
      />
      <VolumeStepper @change="changeKioskSetup({ volume: $event })" />
      <ToggleSwitch
        :label="t('operator.initials')"
        :on="app.kioskSetup.initials"
        @change="changeKioskSetup({ initials: $event })"
      />
      <ToggleSwitch
        :label="t('operator.hidePointer')"
        :on="app.kioskSetup.hidePointer"
        @change="changeKioskSetup({ hidePointer: $event })"
      />
    </section>
    <TitleDialog v-if="isEditingTitle" @close="isEditingTitle = false" />
  </div>
</template>

<style scoped>
img {
  max-width: 100%;
  height: 6rem;
  object-fit: contain;
}
h2 {
  overflow-wrap: anywhere;
}
</style>
