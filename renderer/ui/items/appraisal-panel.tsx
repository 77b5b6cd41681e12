// What examining a thing, a creature or a player has told.

import { MAX_CHAT_LENGTH } from '../../../shared/ipc/limits.ts';
import type { Appraisal, Fact } from '../../../shared/ipc/views/items.ts';
import { SpellIcon } from '../fighting/spell-icon.tsx';
import { useSpells } from '../fighting/spellcraft.ts';
import { usePage } from '../kit/context.ts';
import { Panel } from '../kit/panel.tsx';
import { ItemIcon } from './item-tile.tsx';
import './reading.css';
import { putDownThePen, Writing } from './writing.tsx';

const STATES = {
  awaited: 'Looking…',
  failed: 'You could not make it out fully.',
  known: '',
} as const;

function SpellLine({ id, text }: { id: number; text: string }) {
  const spell = useSpells()(id);
  return (
    <li class="spell">
      <SpellIcon spell={spell} />
      <div>
        {text}
        <small class="dim">{spell.description}</small>
      </div>
    </li>
  );
}

function Line({ label, text, tone, spell }: Fact) {
  if (spell !== undefined) return <SpellLine id={spell} text={text} />;
  if (!label) return <li class="prose">{text}</li>;
  return (
    <li class="fact">
      <span class="dim">{label}</span> <span class={tone}>{text}</span>
    </li>
  );
}

function Inscription({ item: { guid }, inscription }: Appraisal) {
  const { link } = usePage();
  if (!inscription) return null;
  const { text, scribe, editable } = inscription;
  return (
    <figure class="parchment">
      {editable ? (
        <Writing
          label="Inscription"
          placeholder="Inscribe it…"
          text={text}
          maxLength={MAX_CHAT_LENGTH}
          onWrite={(written) => link.send({ name: 'inscribe', guid, text: written })}
        />
      ) : (
        <blockquote>{text}</blockquote>
      )}
      {text && scribe && <figcaption>— {scribe}</figcaption>}
    </figure>
  );
}

export function AppraisalPanel() {
  const { link } = usePage();
  const appraisal = link.views.appraisal.value;
  if (!appraisal) return null;
  const { item, state, summary, groups } = appraisal;
  const onClose = () => {
    putDownThePen();
    link.send({ name: 'close-appraisal' });
  };
  return (
    <Panel
      id="appraisal"
      title="Examine"
      home={{ x: 0.63, y: 0.3, width: 19, height: 29 }}
      least={{ width: 14, height: 10 }}
      onClose={onClose}
    >
      <div class="subject">
        <ItemIcon item={item} />
        <div>
          <strong>{item.label}</strong>
          <p class="dim" role="status">
            {[summary, STATES[state]].filter(Boolean).join('. ')}
          </p>
        </div>
      </div>
      <div key={item.guid} class="list" tabIndex={0} role="group" aria-label="Facts">
        {groups.map(({ title, facts }) => (
          <section key={title}>
            {title && <h3>{title}</h3>}
            <ul>
              {facts.map((fact, n) => (
                <Line key={n} {...fact} />
              ))}
            </ul>
          </section>
        ))}
      </div>
      <Inscription key={`on ${item.guid}`} {...appraisal} />
    </Panel>
  );
}
