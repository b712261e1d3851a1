<script setup lang="ts">
import { t } from '../i18n';
import AppButton from './AppButton.vue';
import AppDialog from './AppDialog.vue';
import type { Question } from './questions';

defineProps<{ question: Question }>();
</script>

<template>
  <AppDialog :title="question.title" plain aria-describedby="question" @close="question.settle(null)">
    <p id="question">{{ question.text }}</p>
    <template #actions>
      <AppButton :label="t('common.cancel')" data-autofocus @press="question.settle(null)" />
      <AppButton
        v-for="{ value, label, kind } in question.answers"
        :key="value"
        :label
        :kind
        @press="question.settle(value)"
      />
    </template>
  </AppDialog>
</template>

<style scoped>
p {
  white-space: pre-line;
}
</style>
