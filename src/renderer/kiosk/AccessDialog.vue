<script setup lang="ts">
import { t } from '../i18n';
import PaceSettings from '../settings/PaceSettings.vue';
import SightSettings from '../settings/SightSettings.vue';
import AppDialog from '../ui/AppDialog.vue';
</script>

<template>
  <AppDialog :title="t('kiosk.access')" wide>
    <div class="columns">
      <div class="stack"><SightSettings /></div>
      <div class="stack"><PaceSettings /></div>
    </div>
  </AppDialog>
</template>

<style scoped>
.columns {
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 19em), 1fr));
  gap: 1rem 2rem;
}
</style>
