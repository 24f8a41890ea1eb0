import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { drawThumbnail } from '../../../drawing/map/map';
import { MAP_PALETTES } from '../../../drawing/map/palette';
import type { Shape } from '../../../drawing/shape';
import type { Board } from '../../../engine/area/board';
import { boardLayout } from '../../../engine/area/layout';
import { theme } from '../../../platform/theme';
import { Picture } from '../../kit/picture';

interface ThumbnailProps {
  board: () => Board;
  /** It is drawn again whenever this takes a new value. */
  version: unknown;
}

/** It is drawn once it is in view, so that a long list opens at once. */
export function Thumbnail({ board, version }: ThumbnailProps): VNode {
  const frame = useRef<HTMLSpanElement>(null);
  const [drawing, setDrawing] = useState<Shape>();
  const palette = MAP_PALETTES[theme.value];
  useEffect(() => {
    const observer = new IntersectionObserver((changes) => {
      if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      setDrawing(drawThumbnail(boardLayout(board()), palette));
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, [version, palette]);
  return (
    <span class="area-thumbnail" ref={frame}>
      {drawing && <Picture drawing={drawing} />}
    </span>
  );
}
