// Speech, tells, emotes, the older chat channels, and notices from the server.

import { f32, list, struct, u32, type Codec } from '../../../shared/codec/index.ts';
import { action, empty, event, message, QUEUE } from '../layout.ts';
import { clientText, serverText } from '../parts/text.ts';
import { oneError } from '../parts/values.ts';

const speech = struct({ text: serverText, senderName: serverText, sender: u32 });
const emote = struct({ sender: u32, senderName: serverText, text: serverText });
const notice = struct({ text: serverText });
const words = struct({ text: clientText });
const channel = struct({ channel: u32 });
const names = list(u32, serverText);

/** ACE writes one list for each staff role that the player has, so usually none. */
const listsByRole: Codec<readonly (readonly string[])[]> = {
  read(reader) {
    const lists = [];
    while (reader.remaining > 0) lists.push(names.read(reader));
    return lists;
  },
  write(writer, lists) {
    for (const channels of lists) names.write(writer, channels);
  },
};

export const server = {
  EmoteText: message(0x01e0, QUEUE.ui, emote),
  SoulEmote: message(0x01e2, QUEUE.ui, emote),
  HearSpeech: message(0x02bb, QUEUE.ui, speech.and({ chatType: u32 })),
  HearRangedSpeech: message(0x02bc, QUEUE.ui, speech.and({ rangeM: f32, chatType: u32 })),
  ServerMessage: message(0xf7e0, QUEUE.ui, notice.and({ chatType: u32 })),
  PopupString: event(0x0004, notice),
  /** The sender's own copy has an empty name. */
  ChannelBroadcast: event(0x0147, channel.and({ senderName: serverText, text: serverText })),
  ChannelList: event(0x0148, struct({ names })),
  ChannelIndex: event(0x0149, struct({ channelsByRole: listsByRole })),
  WeenieError: event(0x028a, oneError),
  WeenieErrorWithString: event(0x028b, oneError.include(notice)),
  Tell: event(0x02bd, speech.and({ target: u32, chatType: u32 }).filler(u32, 0)),
  CommunicationTransientString: event(0x02eb, notice),
};

export const client = {
  Talk: action(0x0015, words),
  TalkDirect: action(0x0032, words.and({ target: u32 })),
  Tell: action(0x005d, words.and({ targetName: clientText })),
  AddChannel: action(0x0145, channel),
  RemoveChannel: action(0x0146, channel),
  ChatChannel: action(0x0147, channel.include(words)),
  ListChannels: action(0x0148, channel),
  IndexChannels: action(0x0149, empty),
  Emote: action(0x01df, words),
  SoulEmote: action(0x01e1, words),
};
