// Making a character. Every page starts out filled in, so a name is all that must be given.

import { useSignal } from '@preact/signals';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../../shared/ipc/limits.ts';
import { usePage } from '../kit/context.ts';
import { PortraitView } from '../kit/portrait-view.tsx';
import { Tabs } from '../kit/tabs.tsx';
import { Problem, Progress } from '../lobby-frame.tsx';
import { AttributesPage, SkillsPage } from './build-pages.tsx';
import './creation.css';
import { Draft, type Drafting } from './draft.ts';
import { likenessOf } from './likeness.ts';
import { ClothesPage, FacePage } from './looks-pages.tsx';
import { OriginPage } from './origin-page.tsx';

const PAGES = {
  Heritage: OriginPage,
  Face: FacePage,
  Clothes: ClothesPage,
  Attributes: AttributesPage,
  Skills: SkillsPage,
};
const TABS = Object.keys(PAGES) as (keyof typeof PAGES)[];

interface Props {
  awaited: string | undefined;
  problem: string | undefined;
  onCreate: (name: string, draft: Draft) => void;
  onBack: () => void;
}

function Sitting({ draft, onChange, closeUp }: Drafting & { closeUp: boolean }) {
  const { rules, people, body, choices } = draft;
  const town = rules.charGen.startAreas[choices.startArea]?.name;
  const calling = people.templates[choices.template]?.name;
  return (
    <aside>
      <PortraitView
        label="Preview"
        sitter={likenessOf(rules, body, choices.looks)}
        closeUp={closeUp}
      />
      <p class="caption">
        {`${body.name} ${people.name}`}
        <small>{[calling, town].filter(Boolean).join(' · ')}</small>
      </p>
      <button type="button" onClick={() => onChange(draft.withRandomLooks(Math.random))}>
        Random looks
      </button>
    </aside>
  );
}

function Workbench({ first, awaited, problem, onCreate, onBack }: Props & { first: Draft }) {
  const draft = useSignal(first);
  const tab = useSignal<keyof typeof PAGES>('Heritage');
  const name = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => name.current?.select(), [problem]);
  const page = { draft: draft.value, onChange: (changed: Draft) => (draft.value = changed) };
  const Page = PAGES[tab.value];
  const { attributeCredits, skillCredits } = draft.value;
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    onCreate(name.current?.value.trim().replace(/\s+/g, ' ') ?? '', draft.value);
  };
  return (
    <section class="card creation" aria-label="New character">
      <Sitting {...page} closeUp={tab.value === 'Face'} />
      <div class="bench">
        <h2>New character</h2>
        <Tabs tabs={TABS} tab={tab.value} onChange={(chosen) => (tab.value = chosen)} />
        <div key={tab.value} class="page" role="tabpanel" aria-label={tab.value}>
          <Page {...page} />
        </div>
        <Problem text={problem} />
        {attributeCredits > 0 && (
          <p class="unspent">{`Unspent attribute points are lost, and you have ${attributeCredits}. Skill credits are kept, and you have ${skillCredits}.`}</p>
        )}
        <form onSubmit={submit}>
          <button type="button" onClick={onBack}>
            Back
          </button>
          <input
            ref={name}
            aria-label="Name"
            placeholder="Name"
            required
            maxLength={MAX_NAME_LENGTH}
            autoComplete="off"
            spellcheck={false}
          />
          <button class="primary" disabled={awaited !== undefined}>
            {awaited ? 'Creating…' : 'Create and play'}
          </button>
        </form>
      </div>
    </section>
  );
}

export function Creation(props: Props) {
  const { link } = usePage();
  const first = useSignal<Draft | string | undefined>(undefined);
  useEffect(() => {
    void link.load({ kind: 'creation' }).then((outcome) => {
      const reason = outcome.ok ? 'they list no heritage.' : outcome.reason;
      first.value =
        (outcome.ok ? Draft.of(outcome.asset) : undefined) ??
        `No character can be made from your DATs: ${reason}`;
    });
  }, [link]);
  if (first.value instanceof Draft) return <Workbench {...props} first={first.value} />;
  return (
    <section class="card">
      {first.value ? <Problem text={first.value} /> : <Progress label="Reading the heritages" />}
      <button onClick={props.onBack}>Back</button>
    </section>
  );
}
