// Compares the hashes that players report for one step. The majority is right, and the host breaks a tie.

/** A slow player's report is not waited for longer. It is judged by the verdict when it comes. */
const WAIT_MILLISECONDS = 3000;
const REPORTS_KEPT = 32;

/** @typedef {import('./member.js').Member} Member */
/** @typedef {{ hash: string, at: number, isJudged: boolean }} Report */

export class HashVotes {
  /** @type {Map<Member, Map<number, Report>>} By step. Each has their own, so nobody can push out another's. */
  #reports = new Map();

  /**
   * @param {Member} member
   * @param {number} step
   * @param {number[]} parts
   * @param {number} now
   * @returns {void}
   */
  add(member, step, parts, now) {
    const reports = this.#reports.get(member) ?? new Map();
    this.#reports.set(member, reports.set(step, { hash: JSON.stringify(parts), at: now, isJudged: false }));
    if (reports.size > REPORTS_KEPT) reports.delete(reports.keys().next().value);
  }

  /**
   * @param {Member} member Whose copy of the run no longer counts.
   * @returns {void}
   */
  forget(member) {
    this.#reports.delete(member);
  }

  /**
   * Those whose copy has gone wrong since the last call, with the hash that they should have had.
   * @param {readonly Member[]} voters The host first.
   * @param {number} now
   * @returns {{ member: Member, step: number, parts: number[] }[]}
   */
  judge(voters, now) {
    return voters.flatMap((member) => {
      for (const [step, report] of this.#reports.get(member) ?? []) {
        if (report.isJudged) continue;
        const hashes = voters.flatMap((voter) => this.#reports.get(voter)?.get(step)?.hash ?? []);
        if (hashes.length < voters.length && now - report.at < WAIT_MILLISECONDS) break;
        report.isJudged = true;
        const support = hashes.map((hash) => hashes.filter((other) => other === hash).length);
        const right = hashes[support.indexOf(Math.max(...support))];
        if (right !== report.hash) return { member, step, parts: JSON.parse(right) };
      }
      return [];
    });
  }
}
