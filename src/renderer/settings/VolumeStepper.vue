<script setup lang="ts">
import { t } from '../i18n';
import NumberStepper from '../ui/NumberStepper.vue';
import { sounds } from '../ui/sound';
import { useSettings } from './store';

const emit = defineEmits<{ change: [volume: number] }>();
const settings = useSettings();

function change(volume: number): void {
  emit('change', volume);
  sounds.lamp(5);
}
</script>

<template>
  <NumberStepper
    :label="t('setting.volume')"
    :value="settings.now.volume"
    :shown="t('common.percent', { value: settings.now.volume })"
    :min="0"
    :max="100"
    :step="10"
    @change="change"
  />
</template>
