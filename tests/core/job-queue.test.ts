import { expect, test } from 'vitest';
import { JobQueue } from '../../src/core/job-queue';

test('a job waits for the one before it, even if that fails', async () => {
  const queue = new JobQueue();
  const ended: string[] = [];
  const slow = queue.add(async () => {
    await new Promise((resolve) => setTimeout(resolve));
    ended.push('slow');
    throw new Error('no room');
  });
  const quick = queue.add(async () => ended.push('quick'));
  await queue.whenIdle();
  expect(ended).toEqual(['slow', 'quick']);
  await expect(slow).rejects.toThrow('no room');
  await expect(quick).resolves.toBe(2);
});
