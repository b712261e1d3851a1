<script setup lang="ts">
import { defineAsyncComponent as lazy, onMounted, watch, type Component } from 'vue';
import { useArrowKeys } from '../access/useArrowKeys';
import { useFocusKeeper } from '../access/useFocusKeeper';
import { usePresses } from '../access/usePresses';
import { useScanning } from '../access/useScanning';
import { call } from '../bridge';
import { useFileDrop } from '../decks/useFileDrop';
import HomeScreen from '../home/HomeScreen.vue';
import { pinRequest } from '../players/pin';
import PlayScreen from '../play/PlayScreen.vue';
import { useAppearance } from '../settings/useAppearance';
import LiveMessages from '../ui/LiveMessages.vue';
import { question } from '../ui/questions';
import NoticeBar from './NoticeBar.vue';
import { refresh } from './start';
import { useApp, type Dialog, type Screen } from './store';
import { useGlobalKeys } from './useGlobalKeys';

const SCREENS: Record<Screen, Component> = {
  home: HomeScreen,
  play: PlayScreen,
  scores: lazy(() => import('../scores/ScoresScreen.vue')),
  progress: lazy(() => import('../scores/ProgressScreen.vue')),
  settings: lazy(() => import('../settings/SettingsScreen.vue')),
  levels: lazy(() => import('../lights/LevelsScreen.vue')),
  calendar: lazy(() => import('../lights/CalendarScreen.vue')),
  workshop: lazy(() => import('../lights/WorkshopScreen.vue')),
  decks: lazy(() => import('../decks/DecksScreen.vue')),
  deckEditor: lazy(() => import('../decks/DeckEditor.vue')),
  attract: lazy(() => import('../kiosk/AttractScreen.vue')),
  operator: lazy(() => import('../kiosk/OperatorPanel.vue')),
};
const DIALOGS: Record<Dialog, Component> = {
  howToPlay: lazy(() => import('../help/HowToPlay.vue')),
  shortcuts: lazy(() => import('../help/ShortcutList.vue')),
  about: lazy(() => import('../help/AboutDialog.vue')),
  players: lazy(() => import('../players/PlayersDialog.vue')),
  code: lazy(() => import('../home/CodeDialog.vue')),
  memoryOptions: lazy(() => import('../home/MemoryOptions.vue')),
  lightsOptions: lazy(() => import('../home/LightsOptions.vue')),
  access: lazy(() => import('../kiosk/AccessDialog.vue')),
};
const KioskLayer = lazy(() => import('../kiosk/KioskLayer.vue'));
const QuestionDialog = lazy(() => import('../ui/QuestionDialog.vue'));
const PinDialog = lazy(() => import('../players/PinDialog.vue'));

const app = useApp();
useAppearance();
useFocusKeeper();
useScanning();
usePresses();
useArrowKeys();
useGlobalKeys();
useFileDrop();
onMounted(() => (app.hasOpened = true));

// Whoever entered the PIN has finished once they are back among the games.
watch([() => app.screen, () => app.dialog], ([screen, dialog]) => {
  if (app.lock.unlocked && !dialog && (screen === 'home' || screen === 'play')) void call('lock');
});

// On leaving kiosk mode, the owner's own settings and games come back.
watch(
  () => app.isKiosk,
  async (isKiosk) => {
    if (isKiosk) return;
    app.go('home');
    await refresh();
  },
);
</script>

<template>
  <NoticeBar v-if="!app.isKiosk" />
  <component :is="SCREENS[app.screen]" />
  <component :is="DIALOGS[app.dialog]" v-if="app.dialog" @close="app.dialog = null" />
  <KioskLayer v-if="app.isKiosk" />
  <QuestionDialog v-if="question" :key="question.title" :question />
  <PinDialog v-if="pinRequest" :request="pinRequest" />
  <LiveMessages />
</template>
