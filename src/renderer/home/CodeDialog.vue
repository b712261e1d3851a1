<script setup lang="ts">
import { shallowRef } from 'vue';
import { parseCode } from '../../games/codes';
import { boardOf } from '../../games/lights/board';
import { useApp } from '../app/store';
import { t } from '../i18n';
import { useWorkshop } from '../lights/workshopStore';
import { usePlay } from '../play/store';
import AppButton from '../ui/AppButton.vue';
import AppDialog from '../ui/AppDialog.vue';
import { describeError } from '../ui/toasts';

const app = useApp();
const code = shallowRef('');
const fault = shallowRef('');
const isInWorkshop = app.screen === 'workshop';

function open(): void {
  try {
    const setup = parseCode(code.value, { allowDark: isInWorkshop });
    if (!isInWorkshop || setup.game === 'memory') return usePlay().start(setup);
    useWorkshop().board = boardOf(setup, setup.cells);
    app.dialog = null;
  } catch (error) {
    fault.value = describeError(error);
  }
}
</script>

<template>
  <AppDialog :title="t('code.enter')">
    <label for="code" class="muted">{{ t('code.about') }}</label>
    <input
      id="code"
      v-model="code"
      type="text"
      placeholder="lights:8x1:11011000"
      data-autofocus
      :aria-invalid="fault !== ''"
      aria-describedby="code-fault"
      @input="fault = ''"
      @keydown.enter.prevent="open"
    />
    <p id="code-fault" class="fault" role="alert">{{ fault }}</p>
    <template #actions>
      <AppButton
        :label="t(isInWorkshop ? 'common.open' : 'home.play')"
        kind="primary"
        :unavailable="!code.trim()"
        @press="open"
      />
    </template>
  </AppDialog>
</template>
