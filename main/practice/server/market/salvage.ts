// Breaking things into bags of their material. Only the Salvaging skill counts here.

import { SKILL } from '../../../../shared/formulas/stats.ts';
import { SALVAGE_TOOL_WCID } from '../../../protocol/constants/commerce.ts';
import { SALVAGE_BAGS, type Weenie } from '../../catalogue/index.ts';
import type { Player } from '../player.ts';
import { makeItem, type Item } from '../possessions/item.ts';
import { REFUSAL } from '../possessions/refusals.ts';
import type { Service } from '../service.ts';

/** At this skill, a thing yields one unit more than its workmanship. */
const FULL_YIELD_SKILL = 194;
/** At this skill, salvage is worth what it was made from. */
const FULL_VALUE_SKILL = 387;

interface Heap {
  structure: number;
  value: number;
  workmanship: number;
  piecesSalvaged: number;
}

/** A bag that is salvaged again is poured into the new one. */
function yieldOf({ weenie, properties, value }: Item, skill: number): Heap {
  const { workmanship = 1, structure = 0, piecesSalvaged = 1 } = properties;
  if (SALVAGE_BAGS.includes(weenie)) return { structure, value, workmanship, piecesSalvaged };
  return {
    structure: 1 + Math.floor((skill / FULL_YIELD_SKILL) * workmanship),
    value: Math.round((value * skill) / FULL_VALUE_SKILL),
    ...{ workmanship, piecesSalvaged },
  };
}

function pour(a: Heap, b: Heap): Heap {
  return {
    structure: a.structure + b.structure,
    value: a.value + b.value,
    workmanship: a.workmanship + b.workmanship,
    piecesSalvaged: a.piecesSalvaged + b.piecesSalvaged,
  };
}

/** A new bag is begun for whatever would not fit in the last. */
function bagUp(player: Player, bag: Weenie, yields: readonly Heap[]): void {
  const heaps: Heap[] = [];
  for (const each of yields) {
    const last = heaps.at(-1);
    const fits = last && last.structure + each.structure <= (bag.properties.maxStructure ?? 0);
    if (fits) heaps[heaps.length - 1] = pour(last, each);
    else heaps.push(each);
  }
  for (const heap of heaps) {
    const name = `${bag.properties.name} (${heap.structure})`;
    player.possessions.stow(makeItem(player.zone, bag.id, 1, { ...heap, name }));
  }
}

function salvage(player: Player, guids: ReadonlySet<number>): void {
  const { possessions, sheet } = player;
  const named = possessions.pack.everything.filter(({ guid }) => guids.has(guid));
  if (named.some((item) => possessions.isOnOffer(item))) player.status(REFUSAL.salvageOnOffer);
  const batches = SALVAGE_BAGS.flatMap((bag) => {
    const { material = 0 } = bag.properties;
    const items = named.filter(
      (item) => item.properties.material === material && !possessions.isOnOffer(item),
    );
    for (const item of items) possessions.spend(item);
    const yields = items.map((item) => yieldOf(item, sheet.skill(SKILL.salvaging)));
    return yields.length > 0 ? { bag, material, yields } : [];
  });
  const results = batches.map(({ bag, material, yields }) => {
    bagUp(player, bag, yields);
    const { workmanship, piecesSalvaged, structure: units } = yields.reduce(pour);
    return { material, workmanship: workmanship / piecesSalvaged, units };
  });
  const fields = { skill: SKILL.salvaging, refused: [], results, bonusPercent: 0 };
  if (results.length > 0) player.reply({ name: 'SalvageOperationsResult', fields });
}

export function salvaging(player: Player): Service {
  return {
    handlers: {
      CreateTinkeringTool({ tool, items }) {
        const hasTool = player.possessions.find(tool)?.wcid === SALVAGE_TOOL_WCID;
        if (hasTool) salvage(player, new Set(items));
        else player.status(REFUSAL.notASalvageTool);
      },
    },
  };
}
