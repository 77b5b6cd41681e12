import { hex } from '../../../shared/hex.ts';
import { SHARING_TEXT, type Fellow, type Fellowship } from '../../../shared/ipc/views/social.ts';
import { usePage } from '../kit/context.ts';
import { Meter } from '../kit/meter.tsx';
import { TogglePanel } from '../kit/panel.tsx';
import { rove } from '../kit/rove.ts';
import { Switch } from '../kit/switch.tsx';
import { useComposer } from './composer.ts';
import { NameForm, OptionSwitch, useOwnGuid, useSelectedPlayer, useWatching } from './parts.tsx';

const VITALS = [
  ['health', 'maxHealth'],
  ['stamina', 'maxStamina'],
  ['mana', 'maxMana'],
] as const;

function Founding() {
  const composer = useComposer();
  return (
    <>
      <p class="vacant">
        A fellowship shares experience, a channel and the sight of each other's health. Found one,
        or let someone invite you.
      </p>
      <NameForm
        label="Fellowship name"
        button="Found"
        onSubmit={(name) => composer.submit(`/fellowship create ${name}`)}
      />
      <div class="switches">
        <OptionSwitch label="Share experience" option="shareExperience" />
        <OptionSwitch label="Share loot" option="shareLoot" />
        <OptionSwitch label="Allow invitations" option="ignoreFellowship" inverted />
        <OptionSwitch label="Accept them without asking" option="acceptFellowship" />
      </div>
    </>
  );
}

function FellowRow({ fellow, leader }: { fellow: Fellow; leader: number }) {
  const { link, page } = usePage();
  const composer = useComposer();
  const [own, selected] = [useOwnGuid(), useSelectedPlayer()];
  const { guid, name, level } = fellow;
  const order = (words: string) => () => composer.submit(`/fellowship ${words} ${hex(guid)}`);
  const entries = [
    { label: 'Tell', act: () => composer.tell(name) },
    ...(leader === own
      ? [
          { label: 'Make leader', act: order('leader') },
          { label: 'Dismiss', act: order('dismiss') },
        ]
      : []),
  ];
  const openMenu = (event: MouseEvent & { currentTarget: HTMLElement }) => {
    event.preventDefault();
    if (guid !== own) page.popups.menu.value = { anchor: event.currentTarget, entries };
  };
  return (
    <div class="fellow">
      <button
        class="entry"
        aria-pressed={selected?.guid === guid}
        onClick={() => link.send({ name: 'select', guid })}
        onContextMenu={openMenu}
      >
        <span class="grow">{name}</span>
        <small class="dim">
          {guid === leader && <b>Leader </b>}level {level}
        </small>
        <span class="bars">
          {VITALS.map(([vital, most]) => (
            <Meter
              key={vital}
              label={`${name}'s ${vital}`}
              tone={vital}
              value={fellow[vital]}
              most={fellow[most]}
            >
              {fellow[vital]}/{fellow[most]}
            </Meter>
          ))}
        </span>
      </button>
      <button
        class="more"
        aria-label={`More for ${name}`}
        disabled={guid === own}
        onClick={openMenu}
      >
        &hellip;
      </button>
    </div>
  );
}

function Members({ fellowship }: { fellowship: Fellowship }) {
  const composer = useComposer();
  const [own, selected] = [useOwnGuid(), useSelectedPlayer()];
  const { leader, open, locked, sharing, fellows } = fellowship;
  const leads = leader === own;
  const order = (words: string) => composer.submit(`/fellowship ${words}`);
  const stranger = fellows.some(({ guid }) => guid === selected?.guid) ? undefined : selected;
  return (
    <>
      <p class="dim">
        {SHARING_TEXT[sharing]}.{locked && ' A quest has locked it.'}
      </p>
      <div class="list" onKeyDown={rove}>
        {fellows.map((fellow) => (
          <FellowRow key={fellow.guid} fellow={fellow} leader={leader} />
        ))}
      </div>
      {leads && !locked && (
        <div class="switches">
          <Switch
            label="Any fellow may recruit"
            on={open}
            onChange={(on) => order(on ? 'open' : 'close')}
          />
        </div>
      )}
      <div class="actions">
        {(leads || open) && (
          <button class="primary grow" disabled={!stranger} onClick={() => order('recruit')}>
            {stranger ? `Recruit ${stranger.name}` : 'Select a recruit'}
          </button>
        )}
        <button onClick={() => order('quit')}>Quit</button>
        {leads && <button onClick={() => order('disband')}>Disband</button>}
      </div>
    </>
  );
}

function Contents() {
  const fellowship = usePage().link.views.fellowship.value;
  useWatching('fellowship');
  return fellowship ? <Members fellowship={fellowship} /> : <Founding />;
}

export function FellowshipPanel() {
  return (
    <TogglePanel
      id="fellowship"
      title="Fellowship"
      heading={usePage().link.views.fellowship.value?.name}
      home={{ x: 0.31, y: 0.2, width: 20 }}
      least={{ width: 16, height: 12 }}
    >
      <Contents />
    </TogglePanel>
  );
}
