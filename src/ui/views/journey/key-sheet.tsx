import type { VNode } from 'preact';
import type { JourneyPalette } from '../../../drawing/journey/inks';
import { journeyKey } from '../../../drawing/journey/key';
import { Picture } from '../../kit/picture';
import { Sheet } from '../../kit/sheet';

export default function KeySheet({
  palette,
  onClose,
}: {
  palette: JourneyPalette;
  onClose: () => void;
}): VNode {
  return (
    <Sheet title="Key to the map" onClose={onClose}>
      <ul class="columns hex-key">
        {journeyKey(palette).map(({ name, swatch }) => (
          <li key={name}>
            <Picture drawing={swatch} />
            {name}
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
