import { useSignal } from '@preact/signals';
import { Dialog } from '../kit/dialog.tsx';
import { Tabs } from '../kit/tabs.tsx';
import { KeySettings } from './key-settings.tsx';
import { InterfaceSettings, PictureSettings, PlaySettings, SoundSettings } from './pages.tsx';
import './settings.css';

const PAGES = {
  Play: PlaySettings,
  Interface: InterfaceSettings,
  Keys: KeySettings,
  Picture: PictureSettings,
  Sound: SoundSettings,
};
const TABS = Object.keys(PAGES) as (keyof typeof PAGES)[];

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const tab = useSignal<keyof typeof PAGES>('Play');
  const Page = PAGES[tab.value];
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Tabs tabs={TABS} tab={tab.value} onChange={(chosen) => (tab.value = chosen)} />
      <div class="settings-page" role="tabpanel" aria-label={tab.value}>
        <Page />
      </div>
      <button class="primary" onClick={onClose}>
        Done
      </button>
    </Dialog>
  );
}
