<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import { darkBoard, pressed, type Shape } from '../../games/lights/board';
import { t } from '../i18n';
import { announce } from '../ui/toasts';
import LampBoard from './LampBoard.vue';
import { describeChanges } from './lampNames';

const { shape, presses, name } = defineProps<{ shape: Shape; presses: number[]; name: string }>();
const board = shallowRef(pressed(darkBoard(shape), presses));
watch(board, (after, before) => announce(...describeChanges(before, after)));
</script>

<template>
  <LampBoard
    class="try-board"
    :board
    :label="t('lights.tryBoard', { name })"
    inline
    preview
    @press="board = pressed(board, [$event])"
  />
</template>

<style scoped>
.board-area.try-board {
  width: 9.5rem;
  height: 10rem;
}
</style>
