// What one player can do about a fellowship.

import { MAX_NAME_LENGTH } from '../../../../shared/ipc/limits.ts';
import { sameData } from '../../../../shared/same-data.ts';
import { TOPIC } from '../../../protocol/constants/commerce.ts';
import { CHAT_TYPE, WEENIE_ERROR } from '../../../protocol/index.ts';
import type { Script } from '../agenda.ts';
import type { Player } from '../player.ts';
import type { Handlers, Service } from '../service.ts';
import { fellowFields, Fellowship, Fellowships, MAX_FELLOWS } from './fellowships.ts';
import { onlineAs, scriptedPlayers, type Someone } from './folk.ts';

const UPDATE_TYPE = { full: 1, vitals: 3 } as const;
const VITALS_EVERY_S = 0.5;

export class Fellow implements Service {
  readonly handlers: Handlers = {
    FellowshipCreate: ({ name, sharesExperience }) => this.#found(name, sharesExperience),
    FellowshipRecruit: ({ guid }) => this.#recruit(guid),
    FellowshipQuit: ({ disband }) => this.#quit(disband),
    FellowshipDismiss: ({ guid }) => this.#dismiss(guid),
    FellowshipAssignNewLeader: ({ guid }) => this.#handOver(guid),
    FellowshipChangeOpenness: ({ open }) => {
      const fellowship = this.#led();
      if (!fellowship) return;
      fellowship.open = open;
      const { fellowshipOpened, fellowshipClosed } = WEENIE_ERROR;
      fellowship.announce(open ? fellowshipOpened : fellowshipClosed, fellowship.name);
    },
    FellowshipUpdateRequest: ({ panelOpen }) => {
      const { agenda } = this.#player.zone;
      agenda.cancel(this);
      if (!panelOpen) return;
      if (this.#fellowship) this.#player.reply(this.#fellowship.fullUpdate);
      agenda.run(this.#followVitals(), this);
    },
  };
  readonly #player: Player;
  readonly #fellowships: Fellowships;

  constructor(player: Player) {
    this.#player = player;
    this.#fellowships = player.zone.one(Fellowships);
  }

  leave(): void {
    this.#player.zone.agenda.cancel(this);
    this.#quit(false);
  }

  get #fellowship(): Fellowship | undefined {
    return this.#fellowships.of(this.#player);
  }

  /** The fellowship, if the player leads it. */
  #led(): Fellowship | undefined {
    const fellowship = this.#fellowship;
    if (!fellowship || fellowship.leader === this.#player.guid) return fellowship;
    this.#player.status(WEENIE_ERROR.notLeader);
    return undefined;
  }

  #found(name: string, sharesExperience: boolean): void {
    if (this.#fellowship) return;
    const player = this.#player;
    const fellowship = new Fellowship(player, name.slice(0, MAX_NAME_LENGTH), sharesExperience);
    this.#fellowships.all.add(fellowship);
    player.reply(fellowship.fullUpdate, { name: 'FellowshipFellowUpdateDone', fields: {} });
  }

  #recruit(guid: number): void {
    const player = this.#player;
    const other = onlineAs(player.zone, { guid });
    const recruit = other ?? scriptedPlayers(player.zone).find((one) => one.guid === guid);
    if (other?.sheet.hasOption('ignoreFellowship')) {
      player.inform(`${other.name} is turning down all fellowships.`, CHAT_TYPE.fellowship);
      return player.status(WEENIE_ERROR.fellowshipIgnored);
    }
    const fellowship = this.#fellowship?.open ? this.#fellowship : this.#led();
    if (!recruit || !fellowship || !this.#hasRoom(fellowship, recruit)) return;
    if (!other || other.sheet.hasOption('acceptFellowship')) return this.#admit(recruit);
    const asked = other.questions.ask(TOPIC.fellowship, player.name, (answer) => {
      if (answer === 'yes') this.#admit(other);
      else player.inform(`${other.name} did not take up your invitation.`);
    });
    if (!asked) player.inform(`${other.name} has another invitation to answer.`);
  }

  #hasRoom({ fellows }: Fellowship, recruit: Someone): boolean {
    if (fellows.length >= MAX_FELLOWS) this.#player.status(WEENIE_ERROR.fellowshipFull);
    else if (!this.#fellowships.of(recruit)) return true;
    else this.#player.inform(`${recruit.name} is in a fellowship already.`);
    return false;
  }

  #admit(recruit: Someone): void {
    const fellowship = this.#fellowship;
    if (!fellowship || !this.#hasRoom(fellowship, recruit)) return;
    const fellow = fellowFields(this.#player.zone, recruit);
    fellowship.send({
      name: 'FellowshipUpdateFellow',
      fields: { fellow, updateType: UPDATE_TYPE.full },
    });
    fellowship.fellows = [...fellowship.fellows, recruit];
    fellowship.send(fellowship.fullUpdate);
  }

  #dismiss(guid: number): void {
    const fellowship = this.#led();
    const fellow = fellowship?.fellows.find((each) => each.guid === guid);
    if (!fellowship || !fellow || guid === this.#player.guid) return;
    const text = `${fellow.name} was put out of the fellowship.`;
    fellowship.send(
      { name: 'FellowshipDismiss', fields: { guid } },
      { name: 'ServerMessage', fields: { text, chatType: CHAT_TYPE.fellowship } },
    );
    fellowship.fellows = fellowship.fellows.filter((each) => each !== fellow);
    fellowship.send(fellowship.fullUpdate);
  }

  #handOver(guid: number): void {
    const [player, fellowship] = [this.#player, this.#led()];
    const heir = fellowship?.fellows.find((each) => each.guid === guid);
    if (!fellowship || !heir || guid === player.guid) return;
    if (!onlineAs(player.zone, heir)) return player.inform(`${heir.name} would rather follow.`);
    fellowship.leader = guid;
    player.status(WEENIE_ERROR.passedLeadership, heir.name);
    fellowship.announce(WEENIE_ERROR.newLeader, heir.name);
  }

  /** Scripted players don't keep a fellowship going by themselves. */
  #quit(disband: boolean): void {
    const [{ guid, zone }, fellowship] = [this.#player, this.#fellowship];
    const leads = fellowship?.leader === guid;
    if (!fellowship || (disband && !leads)) return;
    fellowship.send(
      disband
        ? { name: 'FellowshipDisband', fields: {} }
        : { name: 'FellowshipQuit', fields: { guid } },
    );
    fellowship.fellows = fellowship.fellows.filter((each) => each.guid !== guid);
    const heir = fellowship.fellows.find((each) => onlineAs(zone, each));
    if (disband || !heir) {
      this.#fellowships.all.delete(fellowship);
    } else if (leads) {
      fellowship.leader = heir.guid;
      fellowship.announce(WEENIE_ERROR.newLeader, heir.name);
    }
  }

  *#followVitals(): Script {
    const { zone } = this.#player;
    const read = () => (this.#fellowship?.fellows ?? []).map((each) => fellowFields(zone, each));
    for (let before = read(); ;) {
      yield VITALS_EVERY_S;
      const now = read();
      for (const fellow of now.filter((each) => !before.some((old) => sameData(old, each)))) {
        const fields = { fellow, updateType: UPDATE_TYPE.vitals };
        this.#player.reply({ name: 'FellowshipUpdateFellow', fields });
      }
      before = now;
    }
  }
}
