// A player's list of friends, and the news of their own coming and going.

import { CHARACTER_OPTIONS } from '../../../../shared/character-options.ts';
import { FRIENDS_UPDATE, type ServerMessage } from '../../../protocol/index.ts';
import { Players, type Player } from '../player.ts';
import type { Service } from '../service.ts';
import { clipped, companyOf, everyone, named, onlineAs, type Someone } from './folk.ts';
import { MAX_LISTED } from './saved.ts';

function update(
  updateType: number,
  listed: readonly (readonly [Someone, boolean])[],
): ServerMessage {
  const friends = listed.map(([{ guid, name }, online]) => ({
    ...{ guid, name, online },
    ...{ appearsOffline: false, friends: [], friendOf: [] },
  }));
  return { name: 'FriendsListUpdate', fields: { friends, updateType } };
}

export function friends(player: Player): Service {
  const { zone } = player;
  const company = companyOf(player.character);
  const listed = () => everyone(player).filter(({ guid }) => company.friends.includes(guid));
  /** Someone with no account is a scripted player, and always there. */
  const withState = (one: Someone) => {
    const hidden = onlineAs(zone, one)?.sheet.hasOption('appearOffline');
    return [one, hidden === false || !player.roster.accountOf(one.guid)] as const;
  };
  let seemsOnline = false;
  const seem = (online: boolean) => {
    if (online === seemsOnline) return;
    seemsOnline = online;
    for (const other of zone.one(Players).all) {
      if (!companyOf(other.character).friends.includes(player.guid)) continue;
      other.reply(update(FRIENDS_UPDATE.status, [[player, online]]));
      other.inform(`Your friend ${player.name} is ${online ? 'online' : 'offline'} now.`);
    }
  };
  return {
    enter() {
      player.reply(update(FRIENDS_UPDATE.all, listed().map(withState)));
      seem(!player.sheet.hasOption('appearOffline'));
    },
    leave: () => seem(false),
    handlers: {
      AddFriend({ playerName }): void {
        const friend = named(everyone(player), playerName);
        if (!friend) return player.inform(`No character is called ${clipped(playerName)}.`);
        if (friend.guid === player.guid) return player.inform('That is you.');
        if (company.friends.includes(friend.guid)) {
          return player.inform(`${friend.name} is one of your friends already.`);
        }
        if (company.friends.length >= MAX_LISTED) return player.inform('Your list is full.');
        company.friends.push(friend.guid);
        player.reply(update(FRIENDS_UPDATE.added, [withState(friend)]));
        player.inform(`${friend.name} is now one of your friends.`);
      },
      RemoveFriend({ guid }): void {
        const friend = listed().find((one) => one.guid === guid);
        if (!friend) return player.inform('They are not one of your friends.');
        company.friends = company.friends.filter((each) => each !== guid);
        player.reply(update(FRIENDS_UPDATE.removed, [withState(friend)]));
        player.inform(`${friend.name} is no longer one of your friends.`);
      },
      RemoveAllFriends() {
        company.friends = [];
      },
      SetSingleCharacterOption({ option, on }) {
        if (CHARACTER_OPTIONS[option] === 'appearOffline') seem(!on);
      },
    },
  };
}
