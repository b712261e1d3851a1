<script setup lang="ts">
import type { Setup } from '../../games/game';
import { useApp } from '../app/store';
import { t } from '../i18n';
import AppButton from '../ui/AppButton.vue';
import AppDialog from '../ui/AppDialog.vue';
import { copyGameCode } from './copyCode';
import { playAgain } from './newGame';
import { usePlay } from './store';

defineProps<{ setup: Setup }>();
const app = useApp();
const play = usePlay();
</script>

<template>
  <AppDialog :title="t('play.paused')" class="pause" plain yields @close="play.isPaused = false">
    <AppButton icon="play" :label="t('play.resume')" kind="primary" data-autofocus @press="play.isPaused = false" />
    <AppButton icon="shuffle" :label="t('native.newGame')" grown-up @press="playAgain(setup)" />
    <AppButton icon="circle-question-mark" :label="t('native.howToPlay')" @press="app.dialog = 'howToPlay'" />
    <AppButton icon="accessibility" :label="t('kiosk.access')" grown-up @press="app.dialog = 'access'" />
    <AppButton v-if="!app.isKiosk" icon="copy" :label="t('code.copy')" @press="copyGameCode" />
    <AppButton icon="house" :label="t('native.home')" @press="app.go('home')" />
  </AppDialog>
</template>

<style scoped>
dialog.pause {
  width: 20em;
}
</style>
