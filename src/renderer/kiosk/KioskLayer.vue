<script setup lang="ts">
// All that goes on behind the screens while this is a kiosk.
import { useIntervalFn } from '@vueuse/core';
import { onMounted, watch } from 'vue';
import { operatorChord } from '../app/events';
import { refresh } from '../app/start';
import { useApp } from '../app/store';
import { call } from '../bridge';
import { t } from '../i18n';
import { ensurePin } from '../players/pin';
import AppButton from '../ui/AppButton.vue';
import AppDialog from '../ui/AppDialog.vue';
import { useCornerHold } from './useCornerHold';
import { useIdle } from './useIdle';
import { useVisitor } from './visitorStore';

const HEARTBEAT_MS = 2000;

const app = useApp();
const visitor = useVisitor();
const secondsLeft = useIdle(() => void visitor.reset());

async function openPanel(): Promise<void> {
  if (!(await ensurePin())) return;
  app.go('operator');
  await refresh();
}

useIntervalFn(() => void call('heartbeat'), HEARTBEAT_MS, { immediateCallback: true });
useCornerHold(() => app.lock.hasPin && void openPanel());
operatorChord.on(openPanel);

// A kiosk that has just been entered, or whose panel has just locked, starts afresh.
onMounted(() => app.screen === 'attract' || visitor.reset());
watch(
  () => app.lock.unlocked,
  (unlocked) => !unlocked && app.screen === 'operator' && visitor.reset(),
);
</script>

<template>
  <AppDialog v-if="secondsLeft !== null" :title="t('kiosk.stillThere')" plain aria-describedby="countdown">
    <p class="figure seconds" aria-hidden="true">{{ secondsLeft }}</p>
    <p id="countdown">{{ t('kiosk.countdown', { count: secondsLeft }) }}</p>
    <template #actions><AppButton :label="t('kiosk.stillHere')" kind="primary" data-autofocus /></template>
  </AppDialog>
</template>

<style scoped>
.seconds {
  color: var(--accent);
  font-size: min(4em, 20vh);
}
</style>
