<script setup lang="ts">
import { shallowRef } from 'vue';
import type { GameName } from '../../games/rules';
import NoticeBar from '../app/NoticeBar.vue';
import { t } from '../i18n';
import GameTabs from '../scores/GameTabs.vue';
import ScoreBoards from '../scores/ScoreBoards.vue';
import AppButton from '../ui/AppButton.vue';
import ChoiceGroup from '../ui/ChoiceGroup.vue';
import ScreenFrame from '../ui/ScreenFrame.vue';
import MachineSettings from './MachineSettings.vue';
import OfferSettings from './OfferSettings.vue';
import UsageReport from './UsageReport.vue';
import { useVisitor } from './visitorStore';
import VisitSettings from './VisitSettings.vue';

const TABS = ['offer', 'visit', 'scores', 'usage', 'machine'] as const;

const visitor = useVisitor();
const tab = shallowRef<(typeof TABS)[number]>('offer');
const game = shallowRef<GameName>('memory');
</script>

<template>
  <NoticeBar />
  <ScreenFrame :title="t('operator.title')" @back="visitor.reset" @escape="visitor.reset">
    <template #tools
      ><AppButton icon="lock" :label="t('operator.lock')" kind="primary" @press="visitor.reset"
    /></template>
    <div class="panel tight">
      <ChoiceGroup
        :label="t('operator.title')"
        hide-label
        :choices="TABS.map((value) => ({ value, label: t(`operator.tab.${value}`) }))"
        :chosen="tab"
        @choose="tab = $event"
      />
    </div>
    <OfferSettings v-if="tab === 'offer'" />
    <VisitSettings v-else-if="tab === 'visit'" />
    <template v-else-if="tab === 'scores'">
      <GameTabs v-model="game" />
      <ScoreBoards :game removable />
    </template>
    <UsageReport v-else-if="tab === 'usage'" />
    <MachineSettings v-else />
  </ScreenFrame>
</template>
