import { Door } from '../door.ts';
import { Fixture } from '../fixture.ts';
import { Lifestone, Portal } from '../landmarks.ts';
import { WEENIE_ERROR } from '../../../protocol/index.ts';
import type { Player } from '../player.ts';
import type { Service } from '../service.ts';

export function possessionsService(player: Player): Service[] {
  const { actor, zone, errand, journeys } = player;
  const done = (error = 0) => player.reply({ name: 'UseDone', fields: { error } });
  const refuse = ({ guid }: { guid: number }) => {
    player.inform('Practice characters cannot carry things.');
    player.reply({ name: 'InventoryServerSaveFailed', fields: { guid, error: 0 } });
  };
  const Use = ({ guid }: { guid: number }) => {
    if (errand.isBusy) return done(WEENIE_ERROR.tooBusy);
    errand.abandon();
    const target = zone.find(actor, guid);
    if (!(target instanceof Fixture)) return done();
    errand.undertake({
      target,
      turns: true,
      missed: done,
      *deed() {
        if (target instanceof Door) target.use();
        if (target instanceof Portal) journeys.enter(target);
        if (target instanceof Lifestone) yield* journeys.attune(target);
        done();
      },
    });
  };
  return [
    { handlers: { Use, PutItemInContainer: refuse, GetAndWieldItem: refuse, DropItem: refuse } },
  ];
}
