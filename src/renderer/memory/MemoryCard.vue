<script setup lang="ts">
import type { Face } from '../../games/memory/deck';
import AppIcon from '../ui/AppIcon.vue';
import CardFace from './CardFace.vue';

/** A card that is face down is given no face, so the page holds nothing that could give it away. */
defineProps<{ face: Face | null; found?: boolean; finder?: number }>();
</script>

<template>
  <span class="card" aria-hidden="true">
    <Transition name="turn" type="animation">
      <span v-if="face" class="side front" :class="{ found }">
        <CardFace :face />
        <span v-if="found" class="badge"
          ><template v-if="finder">{{ finder }}</template
          ><AppIcon v-else name="check"
        /></span>
      </span>
      <span v-else class="side back" />
    </Transition>
  </span>
</template>

<style>
.card {
  position: relative;
  display: block;
  width: 100%;
  height: 100%;
  perspective: calc(var(--pitch) * 3.5);

  .side {
    --edge-width: max(1.5px, var(--pitch) * 0.022);
    position: absolute;
    inset: 0;
    border: var(--edge-width) solid;
    border-radius: 17%;
  }
  .back {
    border-color: color-mix(in srgb, var(--card-back), white 28%);
    background: repeating-linear-gradient(45deg, #fff0 0 7%, #ffffff1c 7.6% 12%, #fff0 12.6%) var(--card-back);
    box-shadow: 0 calc(var(--pitch) * 0.03) 0 color-mix(in srgb, var(--card-back), black 24%);

    &::after {
      position: absolute;
      inset: 35%;
      border: var(--edge-width) solid #ffffffa0;
      border-radius: 50%;
      content: '';
    }
  }
  .front {
    display: grid;
    border-color: #ddd3bb;
    background: var(--paper);
    box-shadow: 0 calc(var(--pitch) * 0.03) 0 #c4b99e;
  }
  .found {
    border-color: var(--card-found-edge);
    background: var(--card-found);
    box-shadow: none;

    .card-face {
      background: none;
    }
  }
  .badge {
    position: absolute;
    top: 3%;
    right: 3%;
    display: grid;
    place-items: center;
    width: 1.45em;
    height: 1.45em;
    border-radius: 50%;
    background: var(--card-found);
    color: #0f5f49;
    font: 600 max(9px, var(--pitch) * 0.13) / 1 var(--heading-font);
  }
  .turn-enter-active {
    animation: turn-in 280ms cubic-bezier(0.25, 0.5, 0.4, 1);
    backface-visibility: hidden;
    --fade: fade-in;
  }
  .turn-leave-active {
    animation: turn-away 280ms cubic-bezier(0.25, 0.5, 0.4, 1) forwards;
    backface-visibility: hidden;
    --fade: fade-out;
  }
}
:root[data-theme='contrast'] .card .back {
  border-color: #fff;
}
@media (forced-colors: active) {
  .card .back {
    background: ButtonFace;
  }
  .card .front {
    forced-color-adjust: none;
  }
}
@keyframes turn-in {
  from {
    transform: rotateY(-180deg);
  }
}
@keyframes turn-away {
  to {
    transform: rotateY(180deg);
  }
}
</style>
