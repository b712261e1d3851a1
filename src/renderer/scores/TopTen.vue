<script setup lang="ts">
import type { ScoreRow } from '../../bridge/api';
import { formatDate, formatTime, t } from '../i18n';
import AppButton from '../ui/AppButton.vue';

defineProps<{
  title: string;
  rows: ScoreRow[];
  isMemory: boolean;
  signed: boolean;
  removable?: boolean;
  highlight?: string;
}>();
const emit = defineEmits<{ remove: [id: string] }>();
</script>

<template>
  <div class="table-scroll" tabindex="0" role="group" :aria-label="title">
    <table>
      <thead>
        <tr>
          <th scope="col">{{ t('scores.place') }}</th>
          <th v-if="signed" scope="col">{{ t('kiosk.initials') }}</th>
          <th scope="col">{{ t(isMemory ? 'figure.slips' : 'figure.overPar') }}</th>
          <th scope="col">{{ t(isMemory ? 'figure.turns' : 'figure.par') }}</th>
          <th scope="col">{{ t('figure.time') }}</th>
          <th v-if="!signed" scope="col">{{ t('scores.date') }}</th>
          <th v-if="removable" scope="col">
            <span class="visually-hidden">{{ t('common.delete') }}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, index) in rows" :key="row.id" :aria-current="row.id === highlight || undefined">
          <th scope="row">
            <span class="place figure" :class="{ first: index === 0 }">{{ index + 1 }}</span>
          </th>
          <td v-if="signed" class="figure">{{ row.initials || '–' }}</td>
          <td class="figure">{{ row.penalty }}</td>
          <td>{{ isMemory ? row.moves : row.par }}</td>
          <td>{{ formatTime(row.time) }}</td>
          <td v-if="!signed" class="muted">{{ formatDate(row.finished) }}</td>
          <td v-if="removable">
            <AppButton
              icon="trash-2"
              :label="t('scores.remove', { place: index + 1 })"
              icon-only
              @press="emit('remove', row.id)"
            />
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.table-scroll {
  position: relative;
}
tbody :is(th, td) {
  padding-block: 0.3rem;
  white-space: nowrap;
}
.place {
  display: inline-grid;
  place-items: center;
  width: 1.8em;
  height: 1.8em;
  border-radius: 50%;
}
.first {
  background: var(--lamp);
  color: var(--ink);
}
[aria-current] {
  background: var(--raised);
  font-weight: 700;
}
</style>
