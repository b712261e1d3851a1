<script setup lang="ts">
import { memorySize } from '../../games/memory/board';
import { useApp } from '../app/store';
import { t } from '../i18n';
import { sizeName } from '../play/describe';
import { useSettings } from '../settings/store';
import AppButton from '../ui/AppButton.vue';
import AppDialog from '../ui/AppDialog.vue';
import ChoiceGroup from '../ui/ChoiceGroup.vue';
import SeatChooser from './SeatChooser.vue';
import UnfinishedGames from './UnfinishedGames.vue';
import { useMemoryChoice } from './useMemoryChoice';

const app = useApp();
const settings = useSettings();
const { sizes, size, play } = useMemoryChoice();
</script>

<template>
  <AppDialog :title="t('memory.title')" wide yields>
    <ChoiceGroup
      class="sizes"
      :label="t('home.size')"
      :choices="sizes.map((value) => ({ value, label: sizeName(memorySize(value)) }))"
      :chosen="size"
      @choose="settings.change({ memorySize: $event })"
    />
    <SeatChooser />
    <UnfinishedGames game="memory" />
    <template #actions>
      <AppButton icon="clipboard-paste" :label="t('code.enter')" @press="app.dialog = 'code'" />
      <AppButton icon="play" :label="t('home.play')" kind="primary" @press="play" />
    </template>
  </AppDialog>
</template>

<style scoped>
.sizes :deep(.track) {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(6em, 1fr));
}
</style>
