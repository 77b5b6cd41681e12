// The options that this client or the server acts on. `/option` reaches the others too.

import type { CharacterOption } from '../../../shared/character-options.ts';
import { usePage } from '../kit/context.ts';
import { Switch } from '../kit/switch.tsx';

type Labelled = readonly [option: CharacterOption, label: string];

const GROUPS: Readonly<Record<string, readonly Labelled[]>> = {
  Fighting: [
    ['repeatAttacks', 'Repeat attacks'],
    ['autoTarget', 'Choose the next target for me'],
    ['keepTargetInView', 'Keep my target in view'],
    ['chargeAttack', 'Charge at a far target'],
    ['leadTargets', 'Aim ahead of a moving target'],
    ['fastMissiles', 'Shoot faster missiles'],
  ],
  'Other players': [
    ['allowGive', 'Let them give me things'],
    ['ignoreTrade', 'Refuse offers to trade'],
    ['dragOpensTrade', 'Dragging a thing onto one opens a trade'],
    ['acceptLootPermits', 'Accept leave to loot their corpses'],
    ['appearOffline', 'Appear offline to friends'],
    ['deceive', 'Resist being examined'],
  ],
  'Fellowship and allegiance': [
    ['ignoreFellowship', 'Refuse fellowship invitations'],
    ['acceptFellowship', 'Accept them without asking'],
    ['shareExperience', 'Share experience with fellows'],
    ['shareLoot', 'Share loot with fellows'],
    ['ignoreAllegiance', 'Refuse oaths of allegiance'],
    ['allegianceLogons', 'Tell me when my allegiance logs in'],
  ],
  'Listen to': [
    ['hearAllegiance', 'Allegiance chat'],
    ['hearGeneral', 'General chat'],
    ['hearTrade', 'Trade chat'],
    ['hearLfg', 'Looking-for-group chat'],
    ['hearRoleplay', 'Roleplay chat'],
    ['hearSociety', 'Society chat'],
    ['hearPkDeaths', 'News of player killers’ deaths'],
  ],
  'Show others my': [
    ['showHelm', 'Headgear'],
    ['showCloak', 'Cloak'],
    ['showAge', 'Age'],
    ['showBirth', 'Date of birth'],
    ['showDeaths', 'Number of deaths'],
    ['showTitleCount', 'Number of titles'],
    ['showChessRank', 'Chess rank'],
    ['showFishing', 'Fishing skill'],
  ],
  Interface: [
    ['sideBySideVitals', 'Vitals side by side'],
    ['stayInChat', 'Stay in the chat box after sending'],
    ['spellDurations', 'Show how long spells have left'],
    ['preferMainPack', 'Pick up into the main pack'],
    ['confirmCrafting', 'Ask before crafting, with the odds'],
    ['confirmRares', 'Ask before using a rare gem'],
  ],
};

export function OptionList() {
  const { link } = usePage();
  const options = link.views.options.value;
  return (
    <div class="list options">
      {Object.entries(GROUPS).map(([heading, labelled]) => (
        <section key={heading} aria-label={heading}>
          <h3>{heading}</h3>
          {labelled.map(([option, label]) => (
            <Switch
              key={option}
              label={label}
              on={options[option]}
              onChange={(on) => link.send({ name: 'set-option', option, on })}
            />
          ))}
        </section>
      ))}
    </div>
  );
}
