/** The average number of turns that someone who forgets nothing needs for this many pairs. */
export function expectedTurns(pairs: number): number {
  const known = new Map<string, number>();

  /** `fresh` pairs are wholly unseen, and `halves` have had one card seen. */
  function turnsLeft(fresh: number, halves: number): number {
    if (fresh === 0) return halves;
    const key = `${fresh},${halves}`;
    const cached = known.get(key);
    if (cached !== undefined) return cached;

    const unseen = 2 * fresh + halves;
    const afterKnownHalf = halves > 0 ? turnsLeft(fresh, halves - 1) : 0;
    const lucky = turnsLeft(fresh - 1, halves);
    const twoStrangers = fresh > 1 ? turnsLeft(fresh - 2, halves + 2) : 0;
    // A second card that completes an earlier half costs one more turn to collect.
    const afterFreshCard = (lucky + halves * (1 + lucky) + 2 * (fresh - 1) * twoStrangers) / (unseen - 1);
    const turns = 1 + (halves * afterKnownHalf + 2 * fresh * afterFreshCard) / unseen;
    known.set(key, turns);
    return turns;
  }

  return turnsLeft(pairs, 0);
}
