/** The pictures and languages that soundkeeper.scoreboard_page put in the page: JSON, gzipped, in base 64. */
export function unpack(text) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt());
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).json();
}
