/** A file that the single-file build embeds, gzipped and in base64. `vite.config.ts` writes the calls. */
export async function readEmbedded(packed: string): Promise<Response> {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')));
}
