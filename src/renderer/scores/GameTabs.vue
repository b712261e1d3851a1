<script setup lang="ts">
import { GAME_NAMES, type GameName } from '../../games/rules';
import { useApp } from '../app/store';
import { t } from '../i18n';
import ChoiceGroup from '../ui/ChoiceGroup.vue';

const game = defineModel<GameName>({ required: true });
const app = useApp();
</script>

<template>
  <div class="panel tight">
    <ChoiceGroup
      :label="t('native.game')"
      hide-label
      :choices="
        (app.screen === 'scores' && app.isKiosk ? app.kioskSetup.games : GAME_NAMES).map((value) => ({
          value,
          label: t(`${value}.title`),
        }))
      "
      :chosen="game"
      @choose="game = $event"
    />
  </div>
</template>
