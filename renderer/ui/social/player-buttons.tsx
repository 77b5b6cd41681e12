import { usePage } from '../kit/context.ts';
import { useComposer } from './composer.ts';
import { useSelectedPlayer } from './parts.tsx';

/** For the selection panel. There is nothing unless another player is selected. */
export function PlayerButtons() {
  const fellowship = usePage().link.views.fellowship.value;
  const [composer, player] = [useComposer(), useSelectedPlayer()];
  if (!player) return null;
  const mayJoin = fellowship?.fellows.every(({ guid }) => guid !== player.guid);
  return (
    <>
      <button onClick={() => composer.tell(player.name)}>Tell</button>
      {mayJoin && <button onClick={() => composer.submit('/recruit')}>Recruit</button>}
    </>
  );
}
