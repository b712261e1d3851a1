import { whyUnranked } from '../../games/game';
import { call } from '../bridge';
import { t } from '../i18n';
import { confirm } from '../ui/questions';
import { toast } from '../ui/toasts';
import { usePlay } from './store';

/** A code gives the board away, so copying it before the end makes the game practice. */
export async function copyGameCode(): Promise<void> {
  const play = usePlay();
  const { game } = play;
  if (!game) return;
  if (!play.isOver && !game.wasCopied) {
    const { origin } = game.state.setup;
    const isPuzzle = origin === 'level' || origin === 'daily';
    const hasStake = isPuzzle || whyUnranked(game) === null;
    if (
      hasStake &&
      !(await confirm(
        t('code.copyTitle'),
        t(isPuzzle ? 'code.puzzleWarning' : 'code.copyWarning'),
        t('code.copy'),
        'primary',
      ))
    )
      return;
    play.act({ type: 'copy' });
  }
  await call('copyCode', { setup: game.state.setup });
  toast(t('code.copied'));
}
