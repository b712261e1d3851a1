<script setup lang="ts">
import { computed } from 'vue';
import type { LightsState } from '../../games/lights/rules';
import type { MemoryState } from '../../games/memory/rules';
import LightsGame from '../lights/LightsGame.vue';
import MemoryGame from '../memory/MemoryGame.vue';
import { usePlay } from './store';

const play = usePlay();
const state = computed(() => play.game?.state);
</script>

<template>
  <MemoryGame v-if="state?.setup.game === 'memory'" :key="`memory ${play.session?.id}`" :state="state as MemoryState" />
  <LightsGame v-else-if="state" :key="`lights ${play.session?.id}`" :state="state as LightsState" />
</template>
