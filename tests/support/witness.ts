import type { Position } from '../../shared/space/position.ts';
import { metresBetween } from './distance.ts';
import { Observer } from './observer.ts';

/** An observer who can be asked about what it sees. */
export class Witness extends Observer {
  /** Each state of transit that it has been in, after its cause, such as `portal tunnel`. */
  get passages() {
    return this.reports.flatMap((report) =>
      report.event === 'transit' ? `${report.cause} ${report.state}` : [],
    );
  }

  /** Whether an entity is drawn about there. The player, unless another is named. */
  isNear(place: Position | undefined, guid = this.guid, withinM = 2) {
    const drawn = this.positionOf(guid);
    return Boolean(place && drawn && metresBetween(drawn, place) < withinM);
  }

  named(name: string) {
    return [...this.shown.values()].filter((receipt) => receipt.name === name);
  }

  heldBy(guid: number) {
    return [...this.shown.values()].filter(
      ({ site }) => site.kind === 'held' && site.parent === guid,
    );
  }
}
