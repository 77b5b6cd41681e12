// A scene with no client behind it. The test gives it receipts, and answers for its assets.

import { decode } from 'cbor-x/index-no-eval';
import { WorldScene } from '../../../renderer/scene/world-scene.ts';

const load = async (request) => decode(Uint8Array.fromBase64(await window['loadAsset'](request)));

window['openScene'] = () => new WorldScene(document.querySelector('canvas'), { load }, 'low');
