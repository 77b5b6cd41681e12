import { CHAT_TYPE, WEENIE_ERROR } from '../../../protocol/index.ts';
import { Players, type Player } from '../player.ts';
import type { Service } from '../service.ts';

/** Longer speech is cut, since it has to fit a message on its way back out. */
const MAX_TEXT_LENGTH = 2000;

function speech(player: Player): Service {
  const { actor, zone } = player;
  const words = (text: string) => ({
    sender: actor.guid,
    senderName: actor.name,
    text: text.slice(0, MAX_TEXT_LENGTH),
  });
  return {
    handlers: {
      Talk: ({ text }) => zone.voice(actor, actor.speech(words(text).text)),
      Emote: ({ text }) => zone.voice(actor, { name: 'EmoteText', fields: words(text) }),
      Tell({ targetName, text }) {
        const target = zone.one(Players).named(targetName);
        if (!target) return player.status(WEENIE_ERROR.notOnline);
        const fields = { ...words(text), target: target.guid, chatType: CHAT_TYPE.tell };
        if (target !== player) {
          player.inform(`You tell ${target.name}, "${fields.text}"`, CHAT_TYPE.outgoingTell);
        }
        target.reply({ name: 'Tell', fields });
      },
    },
  };
}

export function companyService(player: Player): Service[] {
  return [speech(player)];
}
