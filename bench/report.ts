export const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;

const ascending = (values) => values.toSorted((a, b) => a - b);

export const percentile = (values, share) => ascending(values)[Math.ceil(share * values.length) - 1];

/** Noise only ever adds time, so the faster half repeats better than the whole. */
export const fasterHalf = (values) => mean(ascending(values).slice(0, Math.ceil(values.length / 2)));

/** A missed target is reported, not failed: the figures depend on the machine. */
export function report(measure, value, unit, target = undefined) {
  const verdict = target === undefined ? '' : `  ${value <= target ? 'meets' : 'MISSES'} ${target}`;
  console.log(`${measure.padEnd(62)} ${Number(value.toPrecision(3))} ${unit}${verdict}`);
}

export async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}
