import { placeOf, type Size } from '../../games/size';
import { t } from '../i18n';

export const LAMP_STATES = ['off', 'on', 'bright'];

export const stateName = (state = 0): string => t(`lights.state.${LAMP_STATES[state]}`);

export const lampPlace = (size: Size, cell: number): string =>
  size.rows === 1 ? t('lights.numbered', { number: cell }) : t('board.place', placeOf(size, cell));

export const lampName = (size: Size, cell: number, state: number): string =>
  size.rows === 1
    ? t('lights.inRow', { number: cell, state: stateName(state) })
    : t('board.cell', { ...placeOf(size, cell), state: stateName(state) });
