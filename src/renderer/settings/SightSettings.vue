<script setup lang="ts">
import { computed } from 'vue';
import { TEXT_SCALES, THEMES } from '../../bridge/settingChoices';
import { LANGUAGE_NAMES, LANGUAGES } from '../../locales/languages';
import { useApp } from '../app/store';
import { t } from '../i18n';
import ChoiceGroup from '../ui/ChoiceGroup.vue';
import SettingToggle from './SettingToggle.vue';
import { useSettings } from './store';

const app = useApp();
const settings = useSettings();

const languages = computed(() => [
  ...(app.isKiosk ? [] : [{ value: 'system' as const, label: t('setting.themes.system') }]),
  ...(app.isKiosk ? app.kioskSetup.languages : LANGUAGES).map((value) => ({
    value,
    label: LANGUAGE_NAMES[value],
    lang: value,
  })),
]);
</script>

<template>
  <ChoiceGroup
    class="languages"
    :label="t('setting.language')"
    :choices="languages"
    :chosen="app.isKiosk ? settings.language : (settings.launchLanguage ?? settings.now.language)"
    @choose="settings.change({ language: $event })"
  />
  <ChoiceGroup
    :label="t('setting.theme')"
    :choices="THEMES.map((value) => ({ value, label: t(`setting.themes.${value}`) }))"
    :chosen="settings.now.theme"
    @choose="settings.change({ theme: $event })"
  />
  <ChoiceGroup
    :label="t('setting.textScale')"
    :choices="TEXT_SCALES.map((value) => ({ value, label: t('common.percent', { value }) }))"
    :chosen="settings.now.textScale"
    @choose="settings.change({ textScale: $event })"
  />
  <SettingToggle name="reducedMotion" />
</template>

<style scoped>
.languages :deep(.track) {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 7em), 1fr));
}
</style>
