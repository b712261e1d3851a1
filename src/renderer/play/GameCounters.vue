<script setup lang="ts">
// Apart from the frame, so that a tick of the clock redraws nothing else.
import { t } from '../i18n';
import FigureList, { type Figure } from '../ui/FigureList.vue';
import { useClockFace } from './useClockFace';

defineProps<{ figures: Figure[] }>();
const clock = useClockFace();
</script>

<template>
  <FigureList :figures="[...figures, { label: t('figure.time'), value: clock }]" />
</template>
