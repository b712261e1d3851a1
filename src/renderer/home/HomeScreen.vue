<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import { useApp } from '../app/store';
import { t } from '../i18n';
import { currentName } from '../players/playerName';
import { showScores } from '../scores/shownTable';
import { useSettings } from '../settings/store';
import AppButton from '../ui/AppButton.vue';
import LightsChooser from './LightsChooser.vue';
import MemoryChooser from './MemoryChooser.vue';

const VisitorChoosers = defineAsyncComponent(() => import('../kiosk/VisitorChoosers.vue'));
const app = useApp();
const settings = useSettings();
const name = computed(currentName);
</script>

<template>
  <main class="home">
    <header class="row spread">
      <h1 tabindex="-1" dir="auto">{{ (app.isKiosk && app.kioskSetup.title) || 'Flipglow' }}</h1>
      <nav class="row" :aria-label="t('home.menu')" data-scan-group>
        <AppButton
          v-if="name"
          icon="user"
          :label="name"
          :aria-description="t('players.change')"
          grown-up
          @press="app.dialog = 'players'"
        />
        <AppButton v-if="!settings.now.calm" icon="trophy" :label="t('native.scores')" shrinks @press="showScores()" />
        <AppButton
          v-if="!app.isKiosk"
          icon="layers"
          :label="t('native.decks')"
          shrinks
          grown-up
          @press="app.go('decks')"
        />
        <AppButton
          icon="circle-question-mark"
          :label="t('native.howToPlay')"
          icon-only
          @press="app.dialog = 'howToPlay'"
        />
        <AppButton
          v-if="app.isKiosk"
          icon="accessibility"
          :label="t('kiosk.access')"
          shrinks
          @press="app.dialog = 'access'"
        />
        <AppButton
          v-else
          icon="settings"
          :label="t('native.settings')"
          icon-only
          grown-up
          @press="app.go('settings')"
        />
      </nav>
    </header>
    <div class="games">
      <VisitorChoosers v-if="app.isKiosk" />
      <template v-else>
        <MemoryChooser />
        <LightsChooser />
      </template>
    </div>
  </main>
</template>

<style scoped>
.home {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.75rem;
  min-height: 0;
  padding: var(--edge);
  overflow: hidden auto;
}
h1 {
  font-size: 1.6em;
  overflow-wrap: anywhere;
}
.games {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 18.5em), 1fr));
  gap: var(--edge);
  width: min(100%, 58em);
  margin: auto;

  @media (max-aspect-ratio: 4/5) {
    grid-template-columns: minmax(0, 1fr);
    width: min(100%, 34em);
  }
  &:has(> :only-child) {
    width: min(100%, 32em);
  }
}
</style>
