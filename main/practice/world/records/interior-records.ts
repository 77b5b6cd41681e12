// Turns rooms into EnvCells, and their shapes into Environments.

import {
  ENV_CELL_FLAG,
  environment,
  OUTDOORS,
  type Building,
  type EnvCell,
} from '../../../../shared/records/index.ts';
import { composeFrames, type Frame } from '../../../../shared/space/frame.ts';
import { cellId } from '../../../../shared/space/position.ts';
import { portalsOf, type Portal } from '../interiors/portals.ts';
import type { Room, Shape } from '../interiors/room.ts';
import { sightWithin } from '../interiors/sight-lines.ts';
import { itemAt } from '../random.ts';
import { cellStructure } from './cell-structure.ts';
import type { PortalRecords } from './portal-records.ts';

/** `inFront` says that the portal's owner lies on the side that its polygon faces. */
const PORTAL_FLAG = { exactMatch: 0x1, inFront: 0x2, toOutdoors: 0x4 } as const;
const FACING_ITS_OWNER = PORTAL_FLAG.exactMatch | PORTAL_FLAG.inFront;

export interface Site {
  readonly landblock: number;
  readonly frame: Frame;
  /** The low half of the first room's cell id. */
  readonly firstRoom: number;
}

function cutsOf(portals: readonly Portal[]): string {
  return portals.map(({ outline }) => outline.flat().map((at) => Math.round(at * 1000))).join(';');
}

/** The cells of one dungeon or building. Run its `steps` in order, then take its `cells`. */
export class InteriorRecords {
  readonly #records: PortalRecords;
  readonly #rooms: readonly Room[];
  readonly #site: Site;
  readonly #portals: Portal[][];
  readonly #structures = new Map<
    number,
    Pick<EnvCell, 'environment' | 'structure' | 'surfaces'> & { polygonIds: readonly number[] }
  >();

  constructor(records: PortalRecords, rooms: readonly Room[], site: Site) {
    this.#records = records;
    this.#rooms = rooms;
    this.#site = site;
    this.#portals = portalsOf(rooms);
  }

  steps(): (() => unknown)[] {
    const models = new Set(
      this.#rooms.flatMap(({ furniture }) => furniture.map(({ model }) => model)),
    );
    const alike = Map.groupBy(this.#rooms.keys(), (n) => itemAt(this.#rooms, n).shape);
    return [
      ...models.values().map((model) => () => this.#records.model(model)),
      ...alike.entries().map(
        ([shape, rooms]) =>
          () =>
            this.#addEnvironment(shape, rooms),
      ),
    ];
  }

  cells(): EnvCell[] {
    const { seenOutside, visible } = sightWithin(this.#rooms, this.#portals);
    return [...this.#structures]
      .sort(([a], [b]) => a - b)
      .map(([n, { polygonIds, ...structure }]) => {
        const { frame: local, furniture } = itemAt(this.#rooms, n);
        const frame = composeFrames(this.#site.frame, local);
        const id = cellId(this.#site.landblock, this.#low(n));
        const objects = furniture.map((piece) => ({
          model: this.#records.model(piece.model),
          frame: composeFrames(frame, piece.frame),
        }));
        return {
          id,
          cell: id,
          flags: seenOutside ? ENV_CELL_FLAG.seenOutside : 0,
          ...structure,
          frame,
          portals: itemAt(this.#portals, n).map((portal, index) => ({
            polygonId: itemAt(polygonIds, index),
            ...this.#link(n, portal),
          })),
          visibleCells: itemAt(visible, n).map((other) => this.#low(other)),
          ...(objects.length > 0 && { objects }),
        };
      });
  }

  /** The building's own portals, in the order of the rooms that they lead to. */
  entrances(): Building['portals'] {
    return this.#portals.flatMap((portals, n) =>
      [...portals.keys()]
        .filter((index) => itemAt(portals, index).to === 'outdoors')
        .map((otherPortal) => ({
          flags: FACING_ITS_OWNER,
          otherCell: this.#low(n),
          otherPortal,
          visibleCells: this.#rooms.map((_, each) => this.#low(each)),
        })),
    );
  }

  /** Rooms of one shape share an Environment, which has a structure for each set of openings. */
  #addEnvironment(shape: Shape, alike: readonly number[]): void {
    const id = this.#records.newId('environment');
    const variants = Map.groupBy(alike, (n) => cutsOf(itemAt(this.#portals, n)));
    const structures = [...variants.values()].map((rooms, index) => {
      const { structure, materials } = cellStructure(
        shape,
        itemAt(this.#portals, itemAt(rooms, 0)),
      );
      const surfaces = materials.map((material) => this.#records.surface(material));
      const polygonIds = structure.portalPolygonIds;
      for (const n of rooms)
        this.#structures.set(n, { environment: id, structure: index, surfaces, polygonIds });
      return structure;
    });
    this.#records.add(environment, { id, structures: new Map(structures.entries()) });
  }

  #link(from: number, { to }: Portal) {
    if (to === 'outdoors') {
      const flags = FACING_ITS_OWNER | PORTAL_FLAG.toOutdoors;
      const entrance = this.entrances().findIndex(({ otherCell }) => otherCell === this.#low(from));
      return { flags, otherCell: OUTDOORS, otherPortal: entrance };
    }
    const otherPortal = itemAt(this.#portals, to).findIndex((back) => back.to === from);
    return { flags: FACING_ITS_OWNER, otherCell: this.#low(to), otherPortal };
  }

  #low(room: number): number {
    return this.#site.firstRoom + room;
  }
}
