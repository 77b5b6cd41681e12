// The three kinds of BSP tree. They share their tags and branching, and differ in what follows.

import {
  array,
  bool32,
  bytes,
  decodeWindows1252,
  encodeWindows1252,
  i16,
  i32,
  list,
  mapped,
  recursive,
  struct,
  u16,
  u32,
  type Codec,
} from '../codec/index.ts';
import { plane, sphere, type Plane, type Sphere } from './geometry.ts';

interface BspLeaf {
  readonly tag: 'LEAF';
  readonly index: number;
}

/**
 * The tag says which children are stored: the positive for BPnn and BPIn, the negative for BpIN
 * and BpnN, both for BPIN, BPnN and PORT, and neither for the rest, such as BPOL and BPFL. A BPOL's
 * plane is uninitialised memory in retail files.
 */
interface BspBranch<Node> {
  readonly tag: `B${string}` | 'PORT';
  readonly plane: Plane;
  readonly positive?: Node | undefined;
  readonly negative?: Node | undefined;
}

interface Bounded {
  readonly sphere: Sphere;
}

interface Holding extends Bounded {
  readonly polygonIds: readonly number[];
}

interface DrawingBranch extends BspBranch<DrawingBsp>, Holding {
  /** Only in PORT nodes. */
  readonly portals?: readonly { readonly polygonId: number; readonly portalIndex: number }[];
}

export type CellBsp = BspLeaf | BspBranch<CellBsp>;
export type PhysicsBsp =
  (BspLeaf & Holding & { readonly solid: boolean }) | (BspBranch<PhysicsBsp> & Bounded);
export type DrawingBsp = BspLeaf | DrawingBranch;

const WITH_BOTH = ['BPIN', 'BPnN', 'PORT'];
const WITH_POSITIVE = new Set([...WITH_BOTH, 'BPnn', 'BPIn']);
const WITH_NEGATIVE = new Set([...WITH_BOTH, 'BpIN', 'BpnN']);

/** Four letters, stored backwards. */
const tag = mapped(
  bytes(4),
  (stored) => decodeWindows1252(stored.slice().reverse()),
  (letters) => encodeWindows1252(letters).reverse(),
);

const polygonIds = list(u32, u16);
const leaf = struct({ tag, index: i32 });

function branchOf(child: Codec<unknown>) {
  return struct({ tag, plane })
    .when((node) => WITH_POSITIVE.has(node.tag), { positive: child })
    .when((node) => WITH_NEGATIVE.has(node.tag), { negative: child });
}

type Layouts = Readonly<Record<'leaf' | 'branch', Codec<unknown>>> & {
  readonly portal?: Codec<unknown>;
};

function tree<Node extends { readonly tag: string }>(
  define: (branch: ReturnType<typeof branchOf>) => Layouts,
): Codec<Node> {
  return recursive<Node>((self) => {
    const layouts = define(branchOf(self));
    const layoutFor = (letters: string) => {
      if (letters === 'LEAF') return layouts.leaf;
      if (letters === 'PORT') return layouts.portal;
      return letters.startsWith('B') ? layouts.branch : undefined;
    };
    return {
      read(reader) {
        const layout = layoutFor(tag.read(reader));
        reader.offset -= 4;
        return (layout ?? reader.fail('this is not a node of its BSP tree')).read(reader) as Node;
      },
      write: (writer, node) => (layoutFor(node.tag) ?? layouts.branch).write(writer, node),
    };
  });
}

/** Says whether a point is inside a cell. */
export const cellBsp = tree<CellBsp>((branch) => ({ leaf, branch }));

export const physicsBsp = tree<PhysicsBsp>((branch) => ({
  leaf: leaf.and({ solid: bool32, sphere, polygonIds }),
  branch: branch.and({ sphere }),
}));

export const drawingBsp = tree<DrawingBsp>((branch) => ({
  leaf,
  branch: branch.and({ sphere, polygonIds }),
  portal: branch
    .and({ sphere })
    .countOf('polygonIds', u32)
    .countOf('portals', u32)
    .counted('polygonIds', (count) => array(u16, count))
    .counted('portals', (count) => array(struct({ polygonId: i16, portalIndex: i16 }), count)),
}));
