import { hex } from '../../../shared/hex.ts';
import { usePage } from '../kit/context.ts';
import { TogglePanel } from '../kit/panel.tsx';
import { rove } from '../kit/rove.ts';
import { Switch } from '../kit/switch.tsx';
import { Tabs, useSavedTab } from '../kit/tabs.tsx';
import { useComposer } from './composer.ts';
import { NameForm, OptionSwitch, Person, useSelectedPlayer } from './parts.tsx';

const TABS = ['Friends', 'Squelched', 'Channels'] as const;

const ROOMS = [
  ['General', 'hearGeneral'],
  ['Trade', 'hearTrade'],
  ['LFG', 'hearLfg'],
  ['Roleplay', 'hearRoleplay'],
  ['Society', 'hearSociety'],
  ['Allegiance', 'hearAllegiance'],
] as const;

const KINDS = [
  ['Speech', 'speech'],
  ['Tells', 'tell'],
  ['Emotes', 'emote'],
  ['Spell words', 'spellcasting'],
  ['Your attacks', 'combat_self'],
  ['Attacks on you', 'combat_enemy'],
] as const;

function Friends() {
  const friends = usePage().link.views.friends.value;
  const composer = useComposer();
  return (
    <>
      {friends.length === 0 && <p class="vacant">Add a friend to see when they come and go.</p>}
      <div class="list" hidden={friends.length === 0} onKeyDown={rove}>
        {friends.map(({ guid, name, online }) => (
          <Person
            key={guid}
            {...{ name, online }}
            detail={online ? 'online' : ''}
            entries={[
              ...(online ? [{ label: 'Tell', act: () => composer.tell(name) }] : []),
              { label: 'Remove', act: () => composer.submit(`/friends remove ${hex(guid)}`) },
            ]}
          />
        ))}
      </div>
      <NameForm
        label="Friend's name"
        button="Add"
        fallback={useSelectedPlayer()?.name}
        onSubmit={(name) => composer.submit(`/friends add ${name}`)}
      />
      <div class="switches">
        <OptionSwitch label="Seem to be offline" option="appearOffline" />
      </div>
    </>
  );
}

function Squelched() {
  const squelches = usePage().link.views.squelches.value;
  const composer = useComposer();
  const order = (label: string, line: string) => ({ label, act: () => composer.submit(line) });
  return (
    <>
      {squelches.length === 0 && <p class="vacant">Squelch a player to stop hearing them.</p>}
      <div class="list" hidden={squelches.length === 0} onKeyDown={rove}>
        {squelches.map(({ guid, name, wholeAccount, kinds }) => (
          <Person
            key={guid}
            name={name}
            detail={wholeAccount ? 'whole account' : kinds.join(', ')}
            entries={[
              order('Unsquelch', `/unsquelch ${hex(guid)}`),
              ...(wholeAccount ? [] : [order('Squelch the account', `/squelch -account ${name}`)]),
            ]}
          />
        ))}
      </div>
      <NameForm
        label="Player's name"
        button="Squelch"
        fallback={useSelectedPlayer()?.name}
        onSubmit={(name) => composer.submit(`/squelch -all ${name}`)}
      />
    </>
  );
}

function Channels() {
  const filters = usePage().link.views.filters.value;
  const composer = useComposer();
  return (
    <div class="list switches">
      <h3>Rooms</h3>
      {ROOMS.map(([label, option]) => (
        <OptionSwitch key={option} {...{ label, option }} />
      ))}
      <h3>Heard from anyone</h3>
      {KINDS.map(([label, kind]) => (
        <Switch
          key={kind}
          label={label}
          on={!filters.includes(kind) && !filters.includes('all')}
          onChange={(on) => composer.submit(`/${on ? 'unfilter' : 'filter'} ${kind}`)}
        />
      ))}
      <OptionSwitch label="News of player killings" option="hearPkDeaths" />
    </div>
  );
}

export function FriendsPanel() {
  const tabs = useSavedTab('friends', TABS);
  const Page = { Friends, Squelched, Channels }[tabs.tab];
  return (
    <TogglePanel
      id="friends"
      title="Friends"
      home={{ x: 0.9, y: 0.55, width: 17, height: 19 }}
      least={{ width: 15, height: 12 }}
    >
      <Tabs {...tabs} />
      <Page />
    </TogglePanel>
  );
}
