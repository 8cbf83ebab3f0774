/**
 * Undoes packed() in web/publisher/packing.cpp.
 *
 * @param {string} digits
 */
export async function unpack(digits) {
  const groups = new DataView(new ArrayBuffer(4 * Math.ceil(digits.length / 5)));
  for (let group = 0; 5 * group < digits.length; ++group) {
    let value = 0;
    for (let place = 5 * group; place < 5 * group + 5; ++place) {
      // The last group is filled up with the highest digit.
      const code = place < digits.length ? digits.charCodeAt(place) : 126;
      value = 85 * value + code - 40 - Number(code > 60) - Number(code > 92);
    }
    groups.setUint32(4 * group, value);
  }
  const bytes = new Uint8Array(groups.buffer, 0, digits.length - Math.ceil(digits.length / 5));
  const deflated = /** @type {ReadableStream} */ (new Response(bytes).body);
  return new Uint8Array(
    await new Response(deflated.pipeThrough(new DecompressionStream('deflate'))).arrayBuffer(),
  );
}
