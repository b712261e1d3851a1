import type { Player } from '../../bridge/api';
import { t } from '../i18n';

/** The first player has no name until someone gives them one. */
export const playerName = (player: Player | undefined): string => player?.name || t('players.numbered', { number: 1 });
