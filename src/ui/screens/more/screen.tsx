import { Archive, BookOpen, Dices, Eye } from 'lucide-preact';
import type { VNode } from 'preact';
import { Screen } from '../../kit/frame';
import { MenuItem } from '../../kit/menu';
import Reminder from '../../views/backup/reminder';
import { InstallPanel } from '../../views/offline/install';
import { RefereeMenuItems } from '../../views/referee/controls';

export default function MoreScreen(): VNode {
  return (
    <Screen title="More">
      <div class="stack">
        <ul class="menu">
          <RefereeMenuItems />
          <MenuItem
            icon={Eye}
            label="Players’ window"
            hint="Follows play, for a second screen"
            onClick={() => open('#/players', 'players')}
          />
          <MenuItem icon={Dices} label="Tables" hint="Roll any table, or bring your own" href="#/tables" />
          <MenuItem
            icon={BookOpen}
            label="Rules"
            hint="The five systems, our readings, and credits"
            href="#/rules"
          />
          <MenuItem
            icon={Archive}
            label="Campaigns and backups"
            hint="Also the theme and other settings"
            href="#/settings"
          />
        </ul>
        <Reminder />
        <InstallPanel />
      </div>
    </Screen>
  );
}
