// The same town drawn the ordinary Babylon way: a frustum-culled mesh for each part. Geometry and
// materials are shared and frozen, as are the matrices of all that stands still. Its ground, sky,
// light, fog, shadows, distance limit, smoothing and keyframe sampling are the client's own.

import { Constants } from '@babylonjs/core/Engines/constants.js';
import type { Effect } from '@babylonjs/core/Materials/effect.js';
import { MultiMaterial } from '@babylonjs/core/Materials/multiMaterial.js';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import { Quaternion, Vector4 } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData.js';
import { SubMesh } from '@babylonjs/core/Meshes/subMesh.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Animator } from '../../../renderer/scene/entities/animator.ts';
import { Roster } from '../../../renderer/scene/entities/roster.ts';
import type { Track } from '../../../renderer/scene/entities/track.ts';
import { FRAME_UNIFORMS, PRELUDE } from '../../../renderer/scene/shaders/common.ts';
import { LANTERN_UNIFORMS } from '../../../renderer/scene/shaders/indoor-light.ts';
import {
  CUTOUT_ALPHA,
  SURFACE_FRAGMENT,
  SURFACE_VERTEX,
} from '../../../renderer/scene/shaders/surface.ts';
import type { Stage } from '../../../renderer/scene/stage.ts';
import {
  placementPose,
  type AnimationAsset,
  type Finish,
  type MeshAsset,
  type Model,
} from '../../../shared/assets/index.ts';
import type { ReceiptBatch } from '../../../shared/ipc/receipts.ts';
import { FLOATS_PER_FRAME, packFrames } from '../../../shared/records/keyframe.ts';
import { add, composeFrames, IDENTITY, type Frame } from '../../../shared/space/frame.ts';
import { landblockOffset } from '../../../shared/space/position.ts';
import { HOME } from '../../support/record-builders.ts';
import type { Town } from './town.ts';

const UNDYED = { palette: 0, subPalettes: [] };
const INPUTS = 'attribute vec3 position; attribute vec2 uv; uniform mat4 world; varying vec2 vUv;';
const PAINT = `uniform sampler2D picture; uniform vec4 tint; uniform float luminosity; varying vec2 vUv;
vec4 painted() {
  vec4 paint = tint * texture2D(picture, vUv);
#ifdef CUTOUT
  if (paint.a < ${CUTOUT_ALPHA}) discard;
#endif
  return paint;
}`;
const SHADERS = {
  surface: {
    vertexSource: `${SURFACE_VERTEX}${INPUTS}
attribute vec3 normal;
void main() {
  float leafy = 0.0;
#ifdef CUTOUT
  leafy = 1.0;
#endif
  vUv = uv;
  placeSurface((world * vec4(position, 1.0)).xyz, facingOf(mat3(world), normal), leafy, 0.0);
}`,
    fragmentSource: `${SURFACE_FRAGMENT}${PAINT}
void main() {
  vec4 paint = painted();
  vec3 fog = vFog.rgb;
#ifdef ADDITIVE
  fog = vec3(0.0);
#endif
  gl_FragColor = vec4(mix(lit(paint.rgb, luminosity, 1.0), fog, vFog.a), paint.a);
}`,
  },
  caster: {
    vertexSource: `${PRELUDE}${INPUTS}
void main() {
  vUv = uv;
  gl_Position = vec4(toShadowClip((world * vec4(position, 1.0)).xyz), 1.0);
}`,
    fragmentSource: `precision highp float; ${PAINT}
void main() {
  gl_FragColor = painted();
}`,
  },
};

export class Baseline {
  readonly #stage: Stage;
  readonly #town: Town;
  readonly #roster = new Roster();
  readonly #shared = new Map<string, unknown>();
  readonly #effects = new WeakSet<Effect>();
  /** Those near enough to the square to cast a shadow at some time. */
  readonly #casters: Mesh[] = [];
  readonly #people: { guid: number; root: TransformNode; parts: Mesh[]; animator: Animator }[] = [];

  /** `stage` shows bare land. */
  constructor(stage: Stage, town: Town) {
    this.#stage = stage;
    this.#town = town;
    const { scene, shadows } = stage.workshop;
    scene.setRenderingOrder(0);
    // Setting a material up searches every mesh there is, so all are made before any mesh.
    for (const { appearance } of town.people) {
      const { partSwaps, palette, subPalettes } = appearance.dressing;
      for (const { gfxObj } of partSwaps) this.#materialsOf(gfxObj, { palette, subPalettes });
    }
    for (const id of town.models) {
      const { parts }: Model = town.asset({ kind: 'model', id });
      for (const { gfxObj } of parts) this.#materialsOf(gfxObj, UNDYED);
    }
    for (const landblock of town.landblocks) this.#addStatics(landblock);
    for (const receipt of town.people) this.#addPerson(receipt);
    this.#roster.apply({ timeMs: 0, receipts: town.people });

    const showing = { seen: false, casts: false };
    shadows.target.renderParticles = false;
    shadows.target.getCustomRenderList = () =>
      this.#casters.filter((mesh) => {
        const { centerWorld: centre, radiusWorld } = mesh.getBoundingInfo().boundingSphere;
        const radiusM = Math.max(radiusWorld, mesh.metadata as number);
        return (
          stage.viewpoint.view.show(showing, centre.x, centre.y, centre.z, radiusM) && showing.casts
        );
      });
    scene.customRenderTargets.push(shadows.target);
  }

  apply(batch: ReceiptBatch): void {
    this.#roster.apply(batch);
  }

  /** As in the client, those who are out of view are not posed. */
  update(timeMs: number): void {
    for (const { guid, root, parts, animator } of this.#people) {
      const { site, playbacks } = this.#roster.shown.get(guid);
      const { origin, rotation } = (site as Track).at(timeMs);
      const shown = this.#stage.viewpoint.view.show({ seen: false, casts: false }, ...origin, 2);
      if (shown !== root.isEnabled()) root.setEnabled(shown);
      for (const part of parts) part.metadata = shown ? 2 : 0;
      if (!shown) continue;
      root.position.set(...origin);
      root.rotationQuaternion.set(...rotation);
      animator.pose(playbacks, timeMs);
      parts.forEach((part, index) => {
        part.position.fromArray(animator.poses, index * FLOATS_PER_FRAME);
        part.rotationQuaternion.fromArray(animator.poses, index * FLOATS_PER_FRAME + 3);
        part.computeWorldMatrix();
      });
    }
  }

  #once<Value>(key: unknown[], make: () => Value): Value {
    const text = JSON.stringify(key);
    if (!this.#shared.has(text)) this.#shared.set(text, make());
    return this.#shared.get(text) as Value;
  }

  #addStatics(landblock: number): void {
    const { quality } = this.#stage.workshop;
    const { objects } = this.#town.asset({ kind: 'landblock', landblock }) as { objects };
    for (const { model: id, frame } of objects) {
      const model: Model = this.#town.asset({ kind: 'model', id });
      const placed = { ...frame, origin: add(frame.origin, landblockOffset(HOME, landblock)) };
      const pose = placementPose(model, 0);
      const parts = model.parts.map(({ gfxObj }, index) => {
        const mesh = this.#part(gfxObj, UNDYED, composeFrames(placed, pose[index] ?? IDENTITY));
        mesh.freezeWorldMatrix();
        return { mesh, ...(this.#town.asset({ kind: 'mesh', id: gfxObj }) as MeshAsset) };
      });
      const centreOf = ({ mesh }) => mesh.getBoundingInfo().boundingSphere.centerWorld;
      const [largest] = parts.toSorted((a, b) => b.radiusM - a.radiusM);
      const radiusM = Math.max(
        ...parts.map((part) => centreOf(part).subtract(centreOf(largest)).length() + part.radiusM),
      );
      for (const { mesh } of parts) {
        mesh.addLODLevel(Math.max(0.4, radiusM) * quality.detailReach, null);
        mesh.metadata = radiusM;
        const near =
          Math.hypot(placed.origin[0] - 96, placed.origin[1] - 96) < quality.shadowReachM * 2.6;
        if (near && mesh.getMaterialForRenderPass(this.#shadowPass)) this.#casters.push(mesh);
      }
    }
  }

  #addPerson({
    guid,
    playback,
    appearance: { setup, dressing, scale },
  }: Town['people'][number]): void {
    const root = new TransformNode('person', this.#stage.workshop.scene);
    const rest = placementPose(this.#town.asset({ kind: 'model', id: setup }), 0);
    const dye = { palette: dressing.palette, subPalettes: dressing.subPalettes };
    const parts = dressing.partSwaps.map(({ gfxObj }) => this.#part(gfxObj, dye, IDENTITY));
    root.scaling.setAll(scale);
    root.rotationQuaternion = Quaternion.Identity();
    for (const part of parts) part.parent = root;
    this.#casters.push(...parts);
    const [{ animation: id }] = playback.clips;
    const animation: AnimationAsset = this.#town.asset({ kind: 'animation', id });
    const animator = new Animator(packFrames(rest), () => animation);
    this.#people.push({ guid, root, parts, animator });
  }

  get #shadowPass(): number {
    return this.#stage.workshop.shadows.target.renderPassId;
  }

  #part(id: number, dye, { origin, rotation }: Frame): Mesh {
    const { scene } = this.#stage.workshop;
    const { sections }: MeshAsset = this.#town.asset({ kind: 'mesh', id });
    const mesh = new Mesh('part', scene);
    this.#once(['geometry', id], () => {
      const [first, ...rest] = sections.map((section) =>
        Object.assign(new VertexData(), structuredClone(section)),
      );
      (rest.length > 0 ? first.merge(rest, true) : first).applyToMesh(mesh);
      return mesh.geometry;
    }).applyToMesh(mesh);
    mesh.releaseSubMeshes();
    let start = 0;
    for (const [index, { indices }] of sections.entries()) {
      new SubMesh(index, 0, mesh.getTotalVertices(), start, indices.length, mesh, undefined, false);
      start += indices.length;
    }
    const { surface, caster } = this.#materialsOf(id, dye);
    mesh.material = surface;
    if (caster) mesh.setMaterialForRenderPass(this.#shadowPass, caster);
    mesh.position.set(...origin);
    mesh.rotationQuaternion = new Quaternion(...rotation);
    mesh.cullingStrategy = Constants.MESHES_CULLINGSTRATEGY_BOUNDINGSPHERE_ONLY;
    mesh.isPickable = false;
    return mesh;
  }

  #materialsOf(id: number, dye) {
    return this.#once(['materials', id, dye], () => {
      const { sections }: MeshAsset = this.#town.asset({ kind: 'mesh', id });
      const subMaterials = sections.map(({ finish }) => this.#material('surface', finish, dye));
      const several = () =>
        Object.assign(new MultiMaterial('part', this.#stage.workshop.scene), { subMaterials });
      const [{ finish }] = sections;
      const cutout = finish.paint.kind === 'texture' && finish.paint.clipMap;
      const plain: Finish = { ...finish, paint: { kind: 'colour', colour: [1, 1, 1] } };
      return {
        surface: subMaterials.length === 1 ? subMaterials[0] : several(),
        caster:
          finish.blend === 'opaque' && this.#material('caster', cutout ? finish : plain, UNDYED),
      };
    });
  }

  #material(kind: keyof typeof SHADERS, finish: Finish, dye): ShaderMaterial {
    const { scene, materials } = this.#stage.workshop;
    const { paint, blend, opacity, luminosity } = finish;
    return this.#once([kind, finish, dye], () => {
      const cutout = paint.kind === 'texture' && paint.clipMap;
      const material = new ShaderMaterial(kind, scene, SHADERS[kind], {
        attributes: ['position', 'normal', 'uv'],
        uniforms: [
          'world',
          'viewProjection',
          'tint',
          'luminosity',
          FRAME_UNIFORMS,
          LANTERN_UNIFORMS,
        ],
        samplers: ['picture', 'shadowMap'],
        defines: materials.defines([
          ...(cutout ? ['CUTOUT'] : []),
          ...(blend === 'additive' ? ['ADDITIVE'] : []),
        ]),
        needAlphaBlending: blend !== 'opaque',
      });
      const [red, green, blue] = paint.kind === 'colour' ? paint.colour : [1, 1, 1];
      material
        .setVector4('tint', new Vector4(red, green, blue, opacity))
        .setFloat('luminosity', luminosity);
      material.setTexture('picture', this.#texture(paint, dye));
      material.sideOrientation = Constants.MATERIAL_CounterClockWiseSideOrientation;
      material.backFaceCulling = kind === 'surface';
      if (blend === 'additive') material.alphaMode = Constants.ALPHA_ADD;
      // What is the same for the whole frame is sent only when the shader changes.
      material.onEffectCreatedObservable.add(({ effect }) => {
        if (this.#effects.has(effect)) return;
        this.#effects.add(effect);
        effect.onBindObservable.add(() => materials.bindFrame(effect));
      });
      material.freeze();
      return material;
    });
  }

  #texture(paint: Finish['paint'], dye): RawTexture {
    const { scene, quality } = this.#stage.workshop;
    return this.#once(['texture', paint.kind === 'texture' && paint, dye], () => {
      const { rgba, width, height } =
        paint.kind === 'texture'
          ? this.#town.asset({ kind: 'texture', id: paint.id, clipMap: paint.clipMap, ...dye })
          : { rgba: Uint8Array.of(255, 255, 255, 255), width: 1, height: 1 };
      const filter = quality.trilinear
        ? Constants.TEXTURE_LINEAR_LINEAR_MIPLINEAR
        : Constants.TEXTURE_LINEAR_LINEAR_MIPNEAREST;
      const texture = RawTexture.CreateRGBATexture(rgba, width, height, scene, true, false, filter);
      const repeats = paint.kind === 'texture' && paint.repeats;
      texture.wrapU = texture.wrapV = repeats
        ? Constants.TEXTURE_WRAP_ADDRESSMODE
        : Constants.TEXTURE_CLAMP_ADDRESSMODE;
      texture.anisotropicFilteringLevel = quality.anisotropy;
      return texture;
    });
  }
}
