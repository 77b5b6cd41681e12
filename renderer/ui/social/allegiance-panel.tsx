import { hex } from '../../../shared/hex.ts';
import type { Allegiance, Ally } from '../../../shared/ipc/views/social.ts';
import { usePage } from '../kit/context.ts';
import { TogglePanel } from '../kit/panel.tsx';
import { rove } from '../kit/rove.ts';
import { useComposer } from './composer.ts';
import { OptionSwitch, Person, useOwnGuid, useSelectedPlayer, useWatching } from './parts.tsx';

function AllyRow({ ally, tie }: { ally: Ally; tie?: 'patron' | 'vassal' }) {
  const composer = useComposer();
  const { guid, name, online, rank, level, passedUpExperience } = ally;
  const isOther = guid !== useOwnGuid();
  const breaking = () => composer.submit(`/allegiance break ${hex(guid)}`);
  const entries = [
    ...(online && isOther ? [{ label: 'Tell', act: () => composer.tell(name) }] : []),
    ...(tie ? [{ label: 'Break allegiance', act: breaking }] : []),
  ];
  const detail = [
    level !== null && `level ${level}`,
    `rank ${rank}`,
    tie === 'vassal' && `${passedUpExperience.toLocaleString()} XP`,
  ];
  return <Person {...{ name, online, entries }} detail={detail.filter(Boolean).join(', ')} />;
}

function Tree({ allegiance }: { allegiance: Allegiance }) {
  const { name, members, followers, monarch, patron, self, vassals } = allegiance;
  const facts = [
    ['Name', name],
    ['Members', members.toLocaleString()],
    ['Your rank', self.rank],
    ['Your followers', followers.toLocaleString()],
    ...(patron ? [['Experience passed up', self.passedUpExperience.toLocaleString()]] : []),
  ];
  return (
    <>
      <dl>
        {facts.map(([label, value]) => (
          <div key={label} class="row">
            <dt class="dim">{label}</dt>
            <dd class="figure">{value}</dd>
          </div>
        ))}
      </dl>
      <div class="list" onKeyDown={rove}>
        {patron?.guid !== monarch.guid && (
          <>
            <h3>Monarch</h3>
            <AllyRow ally={monarch} />
          </>
        )}
        {patron && (
          <>
            <h3>{patron.guid === monarch.guid ? 'Patron and monarch' : 'Patron'}</h3>
            <AllyRow ally={patron} tie="patron" />
          </>
        )}
        {vassals.length > 0 && <h3>Vassals</h3>}
        {vassals.map((vassal) => (
          <AllyRow key={vassal.guid} ally={vassal} tie="vassal" />
        ))}
      </div>
    </>
  );
}

function Contents() {
  const allegiance = usePage().link.views.allegiance.value;
  const [composer, selected] = [useComposer(), useSelectedPlayer()];
  useWatching('allegiance');
  const isVassal = allegiance?.vassals.some(({ guid }) => guid === selected?.guid);
  const lord = isVassal ? undefined : selected;
  return (
    <>
      {allegiance ? (
        <Tree allegiance={allegiance} />
      ) : (
        <p class="vacant">
          You belong to no allegiance. Swear to another player, and they become your patron.
        </p>
      )}
      <div class="switches">
        <OptionSwitch label="Allow offers of allegiance" option="ignoreAllegiance" inverted />
        <OptionSwitch label="Say when members log in" option="allegianceLogons" />
      </div>
      {!allegiance?.patron && (
        <div class="actions">
          <button class="primary grow" disabled={!lord} onClick={() => composer.submit('/swear')}>
            {lord ? `Swear to ${lord.name}` : 'Select a player to swear to'}
          </button>
        </div>
      )}
    </>
  );
}

export function AllegiancePanel() {
  return (
    <TogglePanel
      id="allegiance"
      title="Allegiance"
      home={{ x: 0.62, y: 0.2, width: 20 }}
      least={{ width: 16, height: 14 }}
    >
      <Contents />
    </TogglePanel>
  );
}
