import type { Signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { DatCheck, DatFinding } from '../../../shared/ipc/views/launcher.ts';
import { usePage } from '../kit/context.ts';
import { useAsk } from './ask.ts';
import { Field } from './field.tsx';

const TYPING_PAUSE_MS = 250;
const OTHERS_SHOWN = 2;
const MARKS: Readonly<Record<DatFinding['state'], string>> = {
  sound: '✓',
  outdated: '!',
  absent: '–',
  missing: '✕',
  faulty: '✕',
};

function Verdict({ check: { typed, diagnosis } }: { check: DatCheck }) {
  if (!diagnosis) return <p>Servers need the DAT files of your own Asheron&rsquo;s Call.</p>;
  const { dir, files, problem } = diagnosis;
  const caution = files.find(({ state }) => state === 'outdated')?.text;
  const elsewhere = dir !== typed.replace(/[\\/]$/, '');
  return (
    <>
      <ul>
        {files.map(({ name, state, text }) => (
          <li key={name} class={state} title={text}>
            {MARKS[state]} {name.replace(/^client_|\.dat$/g, '')}
          </li>
        ))}
      </ul>
      {problem && <p class="worse">{problem}</p>}
      {!problem && elsewhere && <p>Found in {dir}</p>}
      {!problem && caution && <p class="outdated">{caution}</p>}
    </>
  );
}

/** The folder, with what main makes of it as it is typed. */
export function DatField({ value }: { value: Signal<string> }) {
  const { dats, desktop } = usePage().link.views;
  const ask = useAsk();
  const typed = value.value.trim();
  useEffect(() => {
    const timer = setTimeout(() => ask({ name: 'check-dats', typed }), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const check = dats.value;
  return (
    <div>
      <Field label="DAT folder" value={value} placeholder="Where client_portal.dat is">
        {desktop.value.picksFolders && (
          <button type="button" onClick={() => ask({ name: 'pick-folder', purpose: 'dats' })}>
            Browse&hellip;
          </button>
        )}
      </Field>
      <div class="dat-verdict" role="status" aria-busy={check?.typed !== typed}>
        {check && <Verdict check={check} />}
        {check?.others.slice(0, OTHERS_SHOWN).map((dir) => (
          <button key={dir} type="button" class="link" onClick={() => (value.value = dir)}>
            Use {dir}
          </button>
        ))}
      </div>
    </div>
  );
}
