<script setup lang="ts">
import { useApp, type Screen } from '../app/store';
import { usePlay } from '../play/store';
import ScreenFrame from './ScreenFrame.vue';

const { back } = defineProps<{ title: string; subtitle?: string; back?: Screen }>();
const app = useApp();
const leave = () => (back ? app.go(back) : usePlay().leavePage());
</script>

<template>
  <ScreenFrame :title :subtitle @back="leave" @escape="leave">
    <template v-if="$slots.tools" #tools><slot name="tools" /></template>
    <slot />
  </ScreenFrame>
</template>
