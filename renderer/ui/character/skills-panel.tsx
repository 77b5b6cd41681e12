import { useSignal } from '@preact/signals';
import { figure } from '../../../shared/figure.ts';
import { capitalised } from '../../../shared/formulas/stats.ts';
import { STANDINGS, type SheetView, type SkillView } from '../../../shared/ipc/views/character.ts';
import { usePage } from '../kit/context.ts';
import { Dialog } from '../kit/dialog.tsx';
import { Icon } from '../kit/icon.tsx';
import { TogglePanel } from '../kit/panel.tsx';
import { rove } from '../kit/rove.ts';
import { Ledger, Purchase, Raises, StatFacts, StatRow } from './stats.tsx';
import { credits } from './words.ts';

/** Credits are few and hard to win back, so it asks first. */
function Training({ skill, held }: { skill: SkillView; held: number }) {
  const { link } = usePage();
  const asking = useSignal(false);
  const { id, name, trainingCost } = skill;
  const affordable = trainingCost <= held;
  const close = () => (asking.value = false);
  const train = () => {
    link.send({ name: 'train-skill', skill: id });
    close();
  };
  return (
    <>
      <div class="purchases">
        <Purchase
          label={`Train ${name}`}
          price={credits(trainingCost)}
          affordable={affordable}
          onBuy={affordable ? () => (asking.value = true) : train}
        >
          Train
        </Purchase>
      </div>
      {asking.value && (
        <Dialog title={`Train ${name}?`} onClose={close}>
          <p>{`It takes ${credits(trainingCost)}, of your ${held}.`}</p>
          <div class="actions">
            <button onClick={close}>Not now</button>
            <button class="primary" onClick={train}>
              Train it
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function SkillList({ sheet }: { sheet: SheetView }) {
  const chosenId = useSignal<number | undefined>(undefined);
  const groups = STANDINGS.map((standing) => ({
    heading: capitalised(standing),
    skills: sheet.skills.filter((skill) => skill.standing === standing),
  })).filter(({ skills }) => skills.length > 0);
  const chosen = sheet.skills.find(({ id }) => id === chosenId.value) ?? groups[0]?.skills[0];
  if (!chosen) return <p class="vacant">The skill table could not be read from your DATs.</p>;
  const shown = { name: chosen.name, view: chosen };
  return (
    <>
      <Ledger
        rows={{
          'Experience to spend': figure(sheet.unspentExperience),
          'Skill credits': figure(sheet.skillCredits),
        }}
      />
      <div class="list" onKeyDown={rove}>
        {groups.map(({ heading, skills }) => (
          <section key={heading} aria-label={heading}>
            <h3>{heading}</h3>
            {skills.map((skill) => (
              <StatRow
                key={skill.id}
                name={skill.name}
                view={skill}
                icon={<Icon id={skill.icon} name={skill.name} />}
                chosen={skill === chosen}
                onChoose={() => (chosenId.value = skill.id)}
              />
            ))}
          </section>
        ))}
      </div>
      <StatFacts {...shown} about={chosen.description}>
        {chosen.standing === 'specialised' || chosen.standing === 'trained' ? (
          <Raises {...shown} stat={chosen.id} />
        ) : (
          <Training skill={chosen} held={sheet.skillCredits} />
        )}
      </StatFacts>
    </>
  );
}

export function SkillsPanel() {
  const sheet = usePage().link.views.sheet.value;
  return (
    <TogglePanel
      id="skills"
      title="Skills"
      home={{ x: 0.77, y: 0.4, width: 19, height: 38 }}
      least={{ width: 16, height: 20 }}
    >
      {sheet && <SkillList sheet={sheet} />}
    </TogglePanel>
  );
}
