import { useAction, usePage } from '../kit/context.ts';
import { AllegiancePanel } from './allegiance-panel.tsx';
import { FellowshipPanel } from './fellowship-panel.tsx';
import { FriendsPanel } from './friends-panel.tsx';
import './company.css';

export function SocialPanels() {
  const { link } = usePage();
  useAction('fellow-next', () => link.send({ name: 'select-fellow', step: 'next' }));
  useAction('fellow-previous', () => link.send({ name: 'select-fellow', step: 'previous' }));
  return (
    <>
      <FellowshipPanel />
      <AllegiancePanel />
      <FriendsPanel />
    </>
  );
}
