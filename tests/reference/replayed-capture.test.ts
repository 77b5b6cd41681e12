import { expect, test } from 'vitest';
import { jsonLines, start } from '../support/cli.ts';
import { usePractice } from '../support/practice.ts';
import { describeReference, referenceJson, referencePath } from '../support/reference.ts';

describeReference('acdream replay on a real login to ACE', 'captures/login-to-world.pcap', () => {
  const practice = usePractice();

  test('tracks its 140 entities on DATs that lack their models, and --why says so', async () => {
    const { createdObjects } = referenceJson('captures/login-to-world.expected.json');
    const { guid, setup } = createdObjects.findLast(({ position, parent }) => position && !parent);
    const { code, stdout } = await start(
      [
        'replay',
        referencePath('captures/login-to-world.pcap'),
        '--headless',
        '--json',
        '--why',
        guid,
      ],
      { ACDREAM_HOME: practice.freshHome() },
    ).finish();
    expect(code).toBe(0);
    expect(jsonLines(stdout).slice(-2)).toMatchObject([
      { event: 'why', guid, reason: expect.stringContaining(`its model ${setup} is missing`) },
      { event: 'replayed', entities: 140, identical: null },
    ]);
  });
});
