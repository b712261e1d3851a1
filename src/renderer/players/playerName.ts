import type { Player } from '../../bridge/api';
import { useApp } from '../app/store';
import { t } from '../i18n';

/** The first player has no name until someone gives them one. */
export const playerName = (player: Player | undefined): string => player?.name || t('players.numbered', { number: 1 });

/** Whose games these are. Someone who plays alone is never told. */
export function currentName(): string | undefined {
  const { players, player } = useApp();
  return players.length > 1 ? playerName(players.find(({ id }) => id === player)) : undefined;
}
