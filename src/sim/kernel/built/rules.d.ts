/** A hash of the simulation's sources. tools/lib/rules-fingerprint.ts writes it. */
export const RULES_FINGERPRINT: string;
