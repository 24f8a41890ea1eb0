// Values too large for ordinary parameters. Each is JSON, deflated with a checksum, in base64url, and dots part them.
import { Refusal } from '../../engine/refusal';
import { formatCount } from '../../engine/words';
import { badParam, linkTo, required } from './params';

const MOST_PACKED_CHARACTERS = 30_000;
const MOST_UNPACKED_BYTES = 500_000;

const ASK_AGAIN = 'Ask for it again, or scan its QR code.';

export function damagedLink(): Refusal {
  return new Refusal(`This link’s map is damaged. ${ASK_AGAIN}`);
}

async function deflate(json: Blob): Promise<string> {
  const bytes = await new Response(json.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The length comes last, so that a link that has lost its end can be told from one that was altered. */
export async function packLink(route: string, version: number, values: unknown[]): Promise<string> {
  const texts = values.map((value) => new Blob([JSON.stringify(value)]));
  const map = (await Promise.all(texts.map(deflate))).join('.');
  if (map.length > MOST_PACKED_CHARACTERS || new Blob(texts).size > MOST_UNPACKED_BYTES)
    throw new Refusal('This map is too large for any link. Choose a part, or send a file.');
  return linkTo(route, { v: version, map, n: map.length });
}

/** It stops when `room` is used up, however much more there is. */
async function inflate(packed: string, room: number): Promise<Blob> {
  const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const pieces: BlobPart[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > room) {
      await reader.cancel();
      throw new Refusal(
        `This link’s map is too large: it unpacks to over ${formatCount(MOST_UNPACKED_BYTES)} bytes.`,
      );
    }
    pieces.push(read.value);
  }
  return new Blob(pieces);
}

/** Gives `count` values. */
export async function unpackLink(
  params: URLSearchParams,
  version: number,
  count: number,
): Promise<unknown[]> {
  const given = params.get('v');
  if (given && given !== String(version))
    throw badParam('v', given, `${version}. A newer release may open it`);
  const packed = required('map', params.get('map') ?? undefined);
  if (packed.length > MOST_PACKED_CHARACTERS)
    throw new Refusal(
      `This link’s map is too large: it has ${formatCount(packed.length)} characters, and the limit is ${formatCount(MOST_PACKED_CHARACTERS)}.`,
    );
  try {
    const [pieces, texts]: [string[], Blob[]] = [packed.split('.'), []];
    while (texts.length < count)
      texts.push(await inflate(pieces[texts.length] ?? '', MOST_UNPACKED_BYTES - new Blob(texts).size));
    return await Promise.all(texts.map(async (text) => JSON.parse(await text.text())));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const isCut = !params.has('n') || packed.length < Number(params.get('n'));
    throw isCut
      ? new Refusal(`This link has been cut off, as some chat apps do. ${ASK_AGAIN}`)
      : damagedLink();
  }
}
