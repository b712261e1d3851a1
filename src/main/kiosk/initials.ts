/** Rude or hateful in one of our languages. Operators add their own in the set-up. */
const BLOCKED = new Set(
  `ASS AZZ BUM CUL CUM CNT COC COK CON CUZ DIC DIK DIX FAG FAP FCK FDP FKU FUC FUK FUQ FUX GAY GOD HDP HOE JAP JEW JIZ
   KKK KYS NGR NIG NSB NTM NZI PEE PIS PNS POO PQP PTA PTN PUS PUT RAP SEX SHT SOB SSS TIT TWT VAG VSF WOG WOP WTF XXX`.split(
    /\s+/,
  ),
);

export const isBlocked = (initials: string, alsoBlocked: string[]): boolean =>
  BLOCKED.has(initials) || alsoBlocked.includes(initials);
