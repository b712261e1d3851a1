import fs from 'node:fs';

/** What /proc says of a process, or nothing if it has just ended. */
export function procFile(pid, name) {
  try {
    return fs.readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

const statFields = (pid) => procFile(pid, 'stat').split(') ').at(-1).split(' ');

/** A process and all that it started. Linux only. */
export function family(root) {
  const parents = fs
    .readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => [Number(pid), Number(statFields(pid)[1])]);
  const below = (pid) => [pid, ...parents.filter(([, parent]) => parent === pid).flatMap(([child]) => below(child))];
  return below(root);
}

const total = (root, read) => family(root).reduce((sum, pid) => sum + (read(pid) || 0), 0);

/** Proportional set size, which counts shared pages once between the processes. */
export const megabytesOf = (root) =>
  total(root, (pid) => Number(/^Pss:\s+(\d+)/m.exec(procFile(pid, 'smaps_rollup'))?.[1])) / 1024;

export const cpuSecondsOf = (root) =>
  total(root, (pid) => Number(statFields(pid)[11]) + Number(statFields(pid)[12])) / 100;

/** Returns a reading of the share of working time since now that a virtual machine's host gave to others. */
export function watchHost() {
  const ticks = () => fs.readFileSync('/proc/stat', 'utf8').split(/\s+/).slice(1, 9).map(Number);
  const before = ticks();
  return () => {
    const [user, nice, system, , , irq, softIrq, stolen] = ticks().map((count, kind) => count - before[kind]);
    return (100 * stolen) / (user + nice + system + irq + softIrq + stolen);
  };
}
