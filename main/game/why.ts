// Says in plain words how an entity shows, which gate stops it, and what led there.

import { hex } from '../../shared/hex.ts';
import { formatPosition } from '../../shared/space/coordinates.ts';
import { landblockOf } from '../../shared/space/position.ts';
import { PHYSICS_STATE } from '../protocol/index.ts';
import { MAX_CARRYING_DEPTH } from '../world/entities.ts';
import type { Entity, Note } from '../world/entity.ts';
import { GATES, presentationOf } from '../world/presentation.ts';
import type { World } from '../world/world.ts';
import { isCalled } from './names.ts';
import { distanceTo } from './nearby.ts';
import { radarOf } from './radar.ts';

export interface Explanation {
  readonly guid: number;
  readonly name: string;
  readonly drawn: boolean;
  readonly reason: string;
  readonly onRadar: boolean;
  readonly solid: boolean;
  /** Why it is not on the radar or not solid, where that has a cause of its own. */
  readonly remarks: readonly string[];
  /** Oldest first. */
  readonly history: readonly string[];
}

/** Longer than any portal space that is going well. */
const LONG_HIDDEN_MS = 15_000;
const LEFT_HIDDEN =
  'ACE can lose track of someone who returns after 25 to 30 s away. Walk into another cell to see them.';

function isLeftHidden({ role, state, history }: Entity, { chronicle }: World): boolean {
  const sinceMs = history.get('hidden')?.atMs ?? Infinity;
  const hidden = role === 'player' && (state & PHYSICS_STATE.hidden) !== 0;
  return hidden && chronicle.nowMs - sinceMs > LONG_HIDDEN_MS;
}

function ago({ atMs }: Note, { chronicle }: World): string {
  return `${((chronicle.nowMs - atMs) / 1000).toFixed(1)} s ago`;
}

function historyOf({ history }: Entity, world: World): string[] {
  return Array.from(history.values(), (note) => {
    const where = note.position ? `, at ${formatPosition(note.position).replace(/].*/, ']')}` : '';
    return `${ago(note, world)}: ${note.text}${where}`;
  });
}

function gateOf(entity: Entity, world: World, depth = 0): string {
  const { gate } = presentationOf(entity, world.entities);
  const note = gate === 'hidden' || gate === 'noDraw' ? entity.history.get(gate) : undefined;
  if (note) return `${GATES[gate]}: ${note.text} ${ago(note, world)}, and nothing has cleared it`;
  const { holder } = entity;
  const parent = holder && world.entities.get(holder.guid);
  if (holder && gate === 'orphaned') return `its holder, ${hex(holder.guid)}, is unknown`;
  if (parent && gate === 'held') return `${parent.weenie.name} holds it`;
  if (!parent || gate !== 'holder-unseen' || depth >= MAX_CARRYING_DEPTH) return GATES[gate];
  return `its holder, ${parent.weenie.name}, is not drawn: ${gateOf(parent, world, depth + 1)}`;
}

/** What the DATs have not given, or not yet. */
function wantsOf(entity: Entity, { animation, streaming, solids, entities }: World): string[] {
  const { setup } = entity.appearance;
  const cell = entities.locate(entity)?.cell;
  const landblock = landblockOf(cell ?? 0);
  const model = animation.models.failureOf(setup);
  const land = cell === undefined ? undefined : streaming.failureOf(landblock);
  const roomless = cell !== undefined && streaming.isLoaded(landblock) && !solids.space.holds(cell);
  return [
    animation.models.isLoading(setup) && `its model ${hex(setup)} is still loading`,
    model && `its model ${hex(setup)} is missing, so a placeholder stands in (${model})`,
    land && `its landblock ${hex(landblock, 4)} is missing (${land})`,
    roomless && `its cell ${hex(cell)} is missing from the DATs`,
  ].filter((want) => typeof want === 'string');
}

function explain(entity: Entity, world: World): Explanation {
  const { guid, weenie, placed } = entity;
  const shows = presentationOf(entity, world.entities);
  const onRadar = radarOf(world)?.blips.some((blip) => blip.guid === guid) ?? false;
  const embodied = (world.solids.space.entryOf(guid)?.cells.length ?? 0) > 0;
  const distanceM = distanceTo(entity, world).toFixed(0);
  const remarks = [
    shows.onRadar && !onRadar && `At ${distanceM} m, it is beyond the radar's range.`,
    !shows.onRadar && entity !== world.player && 'It is not of a kind that the radar shows.',
    !shows.solid && 'Its Ethereal or Missile bit lets things pass through it.',
    shows.solid && !embodied && 'It has no collision loaded, for its shape or for its cell.',
    placed?.settled === false && "It is stored: it has only the server's word for where it is.",
  ].filter((remark) => typeof remark === 'string');
  return {
    guid,
    name: weenie.name,
    drawn: shows.drawn,
    reason: [gateOf(entity, world), ...wantsOf(entity, world)].join('; '),
    onRadar,
    solid: shows.solid && embodied,
    remarks: shows.present ? remarks : isLeftHidden(entity, world) ? [LEFT_HIDDEN] : [],
    history: historyOf(entity, world),
  };
}

function explainDeparted(entity: Entity, world: World): Explanation {
  const { guid, weenie } = entity;
  const note = entity.history.get('end');
  const reason = note ? `${note.text} ${ago(note, world)}` : 'it is gone';
  const history = historyOf(entity, world);
  return {
    guid,
    name: weenie.name,
    drawn: false,
    reason,
    onRadar: false,
    solid: false,
    remarks: [],
    history,
  };
}

/** Of each entity with that name or guid. With none here now, of the last one that has gone. */
export function explanationsOf(wanted: string, world: World): Explanation[] {
  const called = (entity: Entity) => isCalled(entity, wanted);
  const here = [...world.entities.all()].filter(called);
  if (here.length > 0) return here.map((entity) => explain(entity, world));
  const gone = [...world.entities.departed()].findLast(called);
  return gone ? [explainDeparted(gone, world)] : [];
}
