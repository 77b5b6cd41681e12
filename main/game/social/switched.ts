import type { CharacterOption } from '../../../shared/character-options.ts';
import type { Options } from '../character/options.ts';
import type { Context } from '../faculty.ts';

/** Sets an option and says what it now means, since the server will not. */
export function switched(
  context: Context,
  options: Options,
  option: CharacterOption,
  on: boolean,
  [whenOn, whenOff]: readonly [string, string],
): undefined {
  options.set(option, on);
  context.say({ channel: 'system', text: on ? whenOn : whenOff });
}
