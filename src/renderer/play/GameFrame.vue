<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core';
import { computed, defineAsyncComponent, shallowRef, watch } from 'vue';
import type { Setup } from '../../games/game';
import { commands } from '../app/events';
import { useApp } from '../app/store';
import { t } from '../i18n';
import { useSettings } from '../settings/store';
import AppButton from '../ui/AppButton.vue';
import FigureList, { type Figure } from '../ui/FigureList.vue';
import ScreenFrame from '../ui/ScreenFrame.vue';
import { sounds } from '../ui/sound';
import { playAgain } from './newGame';
import PauseDialog from './PauseDialog.vue';
import { usePlay } from './store';
import { useClockFace } from './useClockFace';

const ResultDialog = defineAsyncComponent(() => import('./ResultDialog.vue'));
const WAVE_MS = 1200;

const props = defineProps<{
  setup: Setup;
  subtitle: string;
  figures: Figure[];
  /** A line under the board, which the result repeats if it is a fact. */
  message: string;
  fact?: string;
  /** Room is kept for this, so that the board does not move when it comes. */
  longestFact?: string;
}>();

const app = useApp();
const play = usePlay();
const settings = useSettings();
const clock = useClockFace();
const showsResult = shallowRef(false);
const afterWave = useTimeoutFn(
  () => (showsResult.value = true),
  () => (document.documentElement.dataset.motion === 'reduced' ? 400 : WAVE_MS),
  { immediate: false },
);

watch(
  () => play.isOver,
  (isOver) => {
    if (!isOver) return;
    sounds.win();
    afterWave.start();
  },
);

/** A visitor comes straight from the attract screen, and has not yet been told the rule. */
const line = computed(
  () => props.message || props.fact || (app.isKiosk && !play.isOver ? t(`${props.setup.game}.pitch`) : ''),
);

function onEscape(): void {
  if (!play.isOver) play.pause();
  else if (afterWave.isPending.value) showsResult.value = true;
  else leave();
}

function closeResult(): void {
  afterWave.stop();
  showsResult.value = false;
}

function leave(): void {
  const { origin } = props.setup;
  app.go(origin === 'level' ? 'levels' : origin === 'daily' ? 'calendar' : 'home');
}

commands.on((command) => {
  if (command === 'newGame') playAgain(props.setup);
  if (command === 'pause') play.isPaused = !play.isPaused && !play.isOver;
});
</script>

<template>
  <ScreenFrame :title="t(`${setup.game}.title`)" :subtitle fills @back="leave" @escape="onEscape">
    <template #tools>
      <FigureList
        v-if="!settings.now.hideCounters"
        :figures="[...figures, { label: t('figure.time'), value: clock }]"
        class="counters"
      />
      <AppButton
        v-if="app.isKiosk"
        icon="accessibility"
        :label="t('kiosk.access')"
        icon-only
        @press="app.dialog = 'access'"
      />
      <AppButton icon="pause" :label="t('native.pause')" icon-only :unavailable="play.isOver" @press="play.pause" />
    </template>

    <slot name="above" />
    <!-- Whenever the clock is stopped, the board is covered. -->
    <div class="table" :class="{ covered: !play.isLive && !play.isOver }"><slot /></div>

    <div class="status" :data-longest="longestFact">
      <div class="row centred" data-scan-group>
        <p v-if="line" dir="auto">{{ line }}</p>
        <slot name="status" />
        <AppButton
          v-if="play.displaced"
          icon="undo-2"
          :label="t('play.takeBack')"
          @press="play.resume(play.displaced)"
        />
      </div>
    </div>
    <div class="row centred" data-scan-group>
      <AppButton v-if="play.isOver" icon="trophy" :label="t('play.showResult')" @press="showsResult = true" />
      <slot v-else name="actions" />
      <AppButton
        v-if="setup.origin !== 'level' && setup.origin !== 'daily'"
        icon="shuffle"
        :label="t('native.newGame')"
        :shrinks="setup.game === 'lights'"
        grown-up
        @press="playAgain(setup)"
      />
      <AppButton
        v-if="setup.game === 'memory'"
        icon="circle-question-mark"
        :label="t('native.howToPlay')"
        shrinks
        @press="app.dialog = 'howToPlay'"
      />
    </div>

    <PauseDialog v-if="play.isPaused" :setup />
    <ResultDialog v-if="showsResult && play.game" :game="play.game" :fact @close="closeResult" />
  </ScreenFrame>
</template>

<style scoped>
.counters {
  margin-right: 0.5rem;
}
.table {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
}
/* Not hidden outright, so that the focus can return to its cell when a dialog closes. */
.covered {
  opacity: 0;
}
.status {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  min-height: var(--control);
  margin-bottom: 0.15rem;
  overflow-wrap: anywhere;
}
.status::before,
.status > .row {
  grid-area: 1 / 1;
}
.status::before {
  justify-self: center;
  content: attr(data-longest);
  visibility: hidden;
}
.status::before,
.status p {
  max-width: min(100%, 56em);
  text-wrap: balance;
}
</style>
