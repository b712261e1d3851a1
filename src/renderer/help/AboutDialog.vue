<script setup lang="ts">
import { useApp } from '../app/store';
import { t } from '../i18n';
import AppDialog from '../ui/AppDialog.vue';

const app = useApp();
</script>

<template>
  <AppDialog :title="t('native.about')" yields>
    <div class="stack centred">
      <img src="/icon.png" alt="" />
      <p class="figure">{{ t('about.version', { version: app.version }) }}</p>
      <p>{{ t('about.promise') }}</p>
      <p class="muted small">{{ t('about.credits') }}</p>
    </div>
  </AppDialog>
</template>

<style scoped>
img {
  width: 6rem;
  height: 6rem;
}
</style>
