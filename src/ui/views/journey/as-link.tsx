// The players' map as a link and a QR code.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { HexBounds } from '../../../engine/geometry/hex-grid';
import type { PlayerView } from '../../../engine/players/view';
import { counted, formatCount, listed } from '../../../engine/words';
import { CHAT_CHARACTERS, cropMap, type FittedLink, fitMapLink } from '../../../formats/links/fit-map';
import { writeMapLink } from '../../../formats/links/map';
import { messageOf } from '../../../platform/failure';
import { Button } from '../../kit/button';
import { Toggle } from '../../kit/controls';
import { SharedLink } from '../../kit/share';
import { useMade } from './use-made';
import { Waiting } from './ways-out';

const LIMIT = formatCount(CHAT_CHARACTERS);

function tellLeftOut({ leftOut, lacksSeen }: FittedLink): string {
  const parts = [
    lacksSeen && 'the land that was only seen',
    leftOut > 0 && `${counted(leftOut, 'description')} of far places, leads and notes`,
  ].flatMap((part) => part || []);
  return parts.length > 0 ? ` To stay within ${LIMIT} characters, it leaves out ${listed(parts)}.` : '';
}

interface AsLinkProps {
  map: PlayerView['map'];
  bounds?: HexBounds;
  onFile: () => void;
}

export function AsLink({ map, bounds, onFile }: AsLinkProps): VNode {
  const [isWhole, setWhole] = useState(false);
  const address = new URL('#', location.href).href.length - 1;
  const { made } = useMade(async (): Promise<FittedLink | string> => {
    const part = cropMap(map, bounds);
    try {
      return isWhole
        ? { link: await writeMapLink(part), leftOut: 0 }
        : await fitMapLink(part, CHAT_CHARACTERS - address);
    } catch (error) {
      return messageOf(error);
    }
  }, [map, bounds, isWhole]);

  const fitted = typeof made === 'object' ? made : undefined;
  const length = address + (fitted?.link.length ?? 0);
  const isLong = length > CHAT_CHARACTERS;
  const tooLong = `This map needs a link of ${formatCount(length)} characters, and some chat apps cut one at ${LIMIT}. Choose a part, or send a file.`;
  const problem = typeof made === 'string' ? made : isLong && !isWhole && tooLong;
  return (
    <>
      {!made && <Waiting />}
      {problem && (
        <>
          <p role="alert">{problem}</p>
          <Button onClick={onFile}>Send a picture file</Button>
        </>
      )}
      {fitted && !problem && (
        <>
          <SharedLink link={fitted.link} />
          <p class="hint">
            The players’ copy, for any phone that has the app.{tellLeftOut(fitted)}
            {isLong && ` It has ${formatCount(length)} characters, and some chat apps cut one at ${LIMIT}.`}
          </p>
        </>
      )}
      {(isWhole || isLong || (fitted && tellLeftOut(fitted))) && (
        <Toggle label="Everything, in a longer link" checked={isWhole} onChange={setWhole} />
      )}
    </>
  );
}
