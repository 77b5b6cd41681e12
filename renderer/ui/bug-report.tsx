import { computed, effect } from '@preact/signals';
import { messageOf } from '../../shared/errors.ts';
import { MAX_FIELD_LENGTH } from '../../shared/ipc/limits.ts';
import type { MainLink } from '../link/main-link.ts';
import type { WorldScene } from '../scene/world-scene.ts';
import { Dialog } from './kit/dialog.tsx';
import { Problem } from './lobby-frame.tsx';
import type { PageState } from './page-state.ts';
import { sendPicture } from './pictures.ts';

async function contribute(link: MainLink, scene: WorldScene | undefined): Promise<void> {
  try {
    if (scene) sendPicture(link, await scene.screenshot());
  } catch (error) {
    console.warn(`The bug report has no screenshot: ${messageOf(error)}`);
  }
  const gpu = scene?.gpuName ?? 'unknown';
  link.send({ name: 'save-bug-report', gpu: gpu.slice(0, MAX_FIELD_LENGTH) });
}

/** Gives main what only the page has, whenever it gathers a report. */
export function answerBugReports(link: MainLink, page: PageState): void {
  const gathering = computed(() => link.views.bugReport.value?.kind === 'gathering');
  effect(() => {
    if (gathering.value) void contribute(link, page.scene.peek());
  });
}

export function CrashOffer({ link }: { link: MainLink }) {
  if (link.views.bugReport.value?.kind !== 'offered') return null;
  return (
    <section class="card wide" aria-label="Bug report">
      <h2>acdream did not close properly last time</h2>
      <p>
        A bug report lets us replay what happened. It is one file, with your chat inside it, and
        nothing is uploaded.
      </p>
      <div class="pair">
        <button class="primary" onClick={() => link.send({ name: 'ask-bug-report' })}>
          Save a bug report
        </button>
        <button onClick={() => link.send({ name: 'dismiss-bug-report' })}>No, thanks</button>
      </div>
    </section>
  );
}

export function BugReportDialog({ link }: { link: MainLink }) {
  const report = link.views.bugReport.value;
  const dismiss = () => link.send({ name: 'dismiss-bug-report' });
  if (report?.kind !== 'saved' && report?.kind !== 'failed') return null;
  return (
    <Dialog
      title={report.kind === 'saved' ? 'Bug report saved' : 'Bug report not saved'}
      onClose={dismiss}
    >
      {report.kind === 'saved' ? (
        <>
          <code>{report.path}</code>
          <p>
            Your chat is inside it, along with the recording, logs and settings. Nothing was
            uploaded: send the file to whoever you choose.
          </p>
        </>
      ) : (
        <Problem text={report.problem} />
      )}
      <button class="primary" onClick={dismiss}>
        Close
      </button>
    </Dialog>
  );
}
