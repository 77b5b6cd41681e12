// The Setups of goods, spell components and garments that are not being worn.

import { setup } from '../../../../shared/records/index.ts';
import { garmentIds } from '../../tables/items.ts';
import { COMPONENTS } from '../../tables/magic.ts';
import { componentSetup, GOODS_SETUPS } from '../goods.ts';
import type { Design } from '../mesh/mesh.ts';
import { LAUNDRY } from '../person/laundry.ts';
import { keysOf } from '../random.ts';
import type { PortalRecords } from '../records/portal-records.ts';
import { SOUND_TABLES } from '../sound/ids.ts';
import { componentDesign } from './components.ts';
import { GOODS } from './goods.ts';

const RADIUS_M = 0.1;

export function addCarried(records: PortalRecords): void {
  const add = (design: Design, id: number) =>
    records.add(setup, {
      ...records.setupOf(design, id),
      spheres: [{ center: [0, 0, RADIUS_M], radius: RADIUS_M }],
      defaultSoundTable: SOUND_TABLES.thing,
    });
  for (const name of keysOf(GOODS)) add(GOODS[name], GOODS_SETUPS[name]);
  for (const { id, name } of COMPONENTS) add(componentDesign(name), componentSetup(id));
  for (const [garment, design] of LAUNDRY) add(design, garmentIds(garment).setup);
}
