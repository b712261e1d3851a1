<script setup lang="ts">
import { computed } from 'vue';
import { canBePractised, isDue, pairsToLearn } from '../../games/knowledge/practice';
import { itemAt } from '../../games/lists';
import type { Deck } from '../../games/memory/deck';
import { t } from '../../play/text/i18n';
import { useNavigation } from '../state/navigation';
import { usePractice } from '../state/practice';
import { useLoaded } from '../state/useLoaded';
import { useToday } from '../state/useToday';
import RoomDoor from './RoomDoor.vue';

const { deck } = defineProps<{ deck: Deck }>();
const [navigation, practice] = [useNavigation(), usePractice()];
const today = useToday();
const teaches = computed(() => canBePractised(deck));

const progress = useLoaded(async () => {
  const [pairs, asked] = [teaches.value ? pairsToLearn(deck) : [], deck];
  if (pairs.length === 0) return [];
  // Home is painted first.
  await new Promise((resolve) => requestIdleCallback(resolve));
  const all = await practice.progressWith(asked).catch(() => null);
  return all ? pairs.map((pair) => itemAt(all, pair)) : [];
});

const note = computed(() => {
  const pairs = progress.value ?? [];
  const [due, fresh] = [pairs.filter((each) => isDue(each, today.value)), pairs.filter(({ due }) => due === null)];
  if (due.length > 0) return t('practice.due', { count: due.length });
  if (fresh.length > 0) return t('practice.fresh', { count: fresh.length });
  return t(pairs.length > 0 ? 'practice.nothingDue' : 'practice.pitch');
});
</script>

<template>
  <RoomDoor
    icon="sprout"
    :label="t('practice.title')"
    :note
    @click="teaches ? practice.start(deck) : (navigation.dialog = 'practiceDeck')"
  />
</template>
