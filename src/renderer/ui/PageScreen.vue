<script setup lang="ts">
import { useApp, type Screen } from '../app/store';
import ScreenFrame from './ScreenFrame.vue';

const { back = 'home' } = defineProps<{ title: string; back?: Screen }>();
const app = useApp();
</script>

<template>
  <ScreenFrame :title @back="app.go(back)" @escape="app.go(back)">
    <template v-if="$slots.tools" #tools><slot name="tools" /></template>
    <slot />
  </ScreenFrame>
</template>
