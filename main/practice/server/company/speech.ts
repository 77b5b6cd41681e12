// Speech, emotes, tells and being away.

import { CHAT_TYPE, WEENIE_ERROR, type ServerMessage } from '../../../protocol/index.ts';
import { Players, type Player } from '../player.ts';
import type { Service } from '../service.ts';
import { clipped, named, onlineAs, scriptedPlayers, type Someone } from './folk.ts';
import { hears } from './squelches.ts';

const ANSWER_AFTER_S = 1.5;
/** What a scripted player answers, in turn. */
const ANSWERS = [
  'Well met! You can answer me with /r, or by clicking my name.',
  'Found a fellowship with F4, then select me and recruit me. I never say no.',
  'Put a word between asterisks to strike a pose, such as *wave*.',
  'If I talk too much, /squelch will quieten me.',
];

/** What each player who is away has tells answered with. */
class Absences {
  readonly texts = new WeakMap<Player, string>();
}

function tellOf(from: Someone, to: Someone, text: string): ServerMessage {
  const fields = { sender: from.guid, senderName: from.name, text, target: to.guid };
  return { name: 'Tell', fields: { ...fields, chatType: CHAT_TYPE.tell } };
}

export function speech(player: Player): Service {
  const { actor, zone } = player;
  const absences = zone.one(Absences).texts;
  let [answers, awayText] = [0, 'I have stepped away.'];

  const emote = (name: 'EmoteText' | 'SoulEmote', text: string) => {
    const fields = { sender: actor.guid, senderName: actor.name, text: clipped(text) };
    zone.voice(actor, { name, fields });
  };
  const answer = (from: Someone) => {
    const text = ANSWERS[answers++ % ANSWERS.length] ?? '';
    if (hears(player, from, CHAT_TYPE.tell)) player.reply(tellOf(from, player, text));
  };
  const tell = (to: Someone | undefined, typed: string): void => {
    if (!to) return player.status(WEENIE_ERROR.notOnline);
    const [text, hearer] = [clipped(typed), onlineAs(zone, to)];
    if (hearer !== player) player.inform(`You tell ${to.name}, "${text}"`, CHAT_TYPE.outgoingTell);
    if (!hearer) {
      const isScripted = scriptedPlayers(zone).some(({ guid }) => guid === to.guid);
      if (isScripted) zone.agenda.after(ANSWER_AFTER_S, () => answer(to), actor);
      return;
    }
    if (!hears(hearer, player, CHAT_TYPE.tell)) {
      return player.status(WEENIE_ERROR.blocked, `${to.name} has squelched you.`);
    }
    const absence = absences.get(hearer);
    if (absence) player.status(WEENIE_ERROR.away, `${to.name} is away: ${absence}`);
    hearer.reply(tellOf(player, to, text));
  };
  return {
    handlers: {
      Talk({ text }) {
        const listens = (other: Someone) => {
          const hearer = onlineAs(zone, other);
          return hearer !== undefined && hears(hearer, player, CHAT_TYPE.speech);
        };
        zone.voice(actor, actor.speech(clipped(text)), listens);
      },
      // As on ACE, these pass every squelch, and it is for the client to drop them.
      Emote: ({ text }) => emote('EmoteText', text),
      SoulEmote: ({ text }) => emote('SoulEmote', text),
      Tell({ targetName, text }) {
        tell(named([...zone.one(Players).all, ...scriptedPlayers(zone)], targetName), text);
      },
      TalkDirect: ({ target, text }) => tell(zone.find(actor, target), text),
      SetAfkMode({ away }) {
        if (away) absences.set(player, awayText);
        else absences.delete(player);
      },
      SetAfkMessage({ text }) {
        awayText = clipped(text.trim()) || awayText;
        if (absences.has(player)) absences.set(player, awayText);
      },
    },
  };
}
