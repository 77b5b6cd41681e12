import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Vector3, type Matrix } from '@babylonjs/core/Maths/math.vector.js';
import { PassPostProcess } from '@babylonjs/core/PostProcesses/passPostProcess.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { add } from '../../shared/space/frame.ts';
import { EYE_RADIUS_M } from './camera-boom.ts';
import type { Shot } from './chase-camera.ts';

const FIELD_OF_VIEW = 0.9;
const FAR_M = 4000;
const SAMPLES = 4;

/** The farthest near plane whose corners stay inside the room that is kept round the eye. */
function nearPlaneM(fieldOfView: number, aspect: number): number {
  const rise = Math.tan(fieldOfView / 2);
  return (EYE_RADIUS_M * 0.95) / Math.hypot(1, rise, rise * aspect);
}

export class Lens {
  readonly #camera: TargetCamera;

  constructor(scene: Scene, antialias: boolean, fov = FIELD_OF_VIEW) {
    this.#camera = new TargetCamera('eye', Vector3.Zero(), scene);
    Object.assign(this.#camera, { fov, maxZ: FAR_M });
    this.#camera.upVector = new Vector3(0, 0, 1);
    if (antialias) new PassPostProcess('antialias', 1, this.#camera).samples = SAMPLES;
  }

  /** Gives the matrix from the scene to clip space. */
  aim({ eye, gaze }: Shot): Matrix {
    const camera = this.#camera;
    camera.minZ = nearPlaneM(camera.fov, camera.getEngine().getAspectRatio(camera));
    camera.position.set(...eye.point);
    camera.setTarget(new Vector3(...add(eye.point, gaze)));
    return camera.getViewMatrix(true).multiply(camera.getProjectionMatrix());
  }
}
