<script setup lang="ts">
import { computed } from 'vue';
import type { GameName } from '../../games/rules';
import { t } from '../i18n';
import { setupName } from '../play/describe';
import { hasMoves, useSaves } from '../play/saves';
import { usePlay } from '../play/store';
import AppButton from '../ui/AppButton.vue';

const { game } = defineProps<{ game: GameName }>();
const saves = useSaves();
const games = computed(() => saves.unfinished.filter((saved) => saved.setup.game === game && hasMoves(saved)));
</script>

<template>
  <template v-if="games.length > 0">
    <h3>{{ t('home.unfinished') }}</h3>
    <div class="row" data-scan-group>
      <AppButton
        v-for="saved in games"
        :key="saved.id"
        :icon="saved.replaced ? 'undo-2' : 'play'"
        :label="t(saved.replaced ? 'home.takeBack' : 'home.resume', { game: setupName(saved.setup, saved.deck) })"
        @press="usePlay().resume(saved)"
      />
    </div>
  </template>
</template>
