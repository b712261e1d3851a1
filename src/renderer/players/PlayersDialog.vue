<script setup lang="ts">
import { shallowRef } from 'vue';
import type { Player } from '../../bridge/api';
import { LIMITS } from '../../bridge/limits';
import { refresh } from '../app/start';
import { useApp } from '../app/store';
import { call } from '../bridge';
import { t } from '../i18n';
import { useSaves } from '../play/saves';
import AppButton from '../ui/AppButton.vue';
import AppDialog from '../ui/AppDialog.vue';
import { confirm } from '../ui/questions';
import { playerName } from './playerName';
import { withPin } from './pin';

const emit = defineEmits<{ close: [] }>();
const app = useApp();
const name = shallowRef('');
const renaming = shallowRef<Player | null>(null);

async function choose({ id }: Player): Promise<void> {
  if (id !== app.player) {
    await call('choosePlayer', { id });
    useSaves().forget();
    await refresh();
  }
  emit('close');
}

async function save(): Promise<void> {
  if (!name.value.trim()) return;
  await withPin('guarded', async () => {
    await call('savePlayer', { id: renaming.value?.id ?? crypto.randomUUID(), name: name.value });
    [name.value, renaming.value] = ['', null];
    await refresh();
  });
}

function rename(player: Player): void {
  [name.value, renaming.value] = [player.name, player];
  document.getElementById('player-name')?.focus();
}

async function remove(player: Player): Promise<void> {
  await withPin('guarded', async () => {
    if (
      !(await confirm(
        t('players.deleteTitle', { name: playerName(player) }),
        t('players.deleteText'),
        t('common.delete'),
      ))
    )
      return;
    await call('deletePlayer', { id: player.id });
    if (player.id === app.player) useSaves().forget();
    if (player.id === renaming.value?.id) renaming.value = null;
    await refresh();
  });
}
</script>

<template>
  <AppDialog :title="t('players.title')" @close="emit('close')">
    <p class="muted small">{{ t('players.about') }}</p>
    <ul class="stack">
      <li v-for="player in app.players" :key="player.id" data-scan-group>
        <AppButton
          class="name"
          :icon="player.id === app.player ? 'check' : 'user'"
          :kind="player.id === app.player ? 'primary' : undefined"
          :aria-current="player.id === app.player"
          :label="playerName(player)"
          @press="choose(player)"
        />
        <AppButton
          icon="pencil"
          :label="t('players.rename', { name: playerName(player) })"
          icon-only
          @press="rename(player)"
        />
        <AppButton
          v-if="app.players.length > 1"
          icon="trash-2"
          :label="t('common.deleteNamed', { name: playerName(player) })"
          icon-only
          @press="remove(player)"
        />
      </li>
    </ul>
    <label for="player-name">{{
      renaming ? t('players.rename', { name: playerName(renaming) }) : t('players.newName')
    }}</label>
    <div class="row">
      <input id="player-name" v-model="name" type="text" dir="auto" :maxlength="LIMITS.name" @keydown.enter="save" />
      <AppButton
        :icon="renaming ? 'check' : 'plus'"
        :label="t(renaming ? 'common.save' : 'common.add')"
        :unavailable="!name.trim()"
        @press="save"
      />
    </div>
  </AppDialog>
</template>

<style scoped>
ul {
  gap: 0.5rem;
}
li {
  display: flex;
  gap: 0.5rem;
}
.name {
  flex: 1;
  justify-content: start;
  overflow-wrap: anywhere;
}
input {
  flex: 1 1 8em;
}
</style>
