/** The decoder under the package's stream. The stream itself expands a whole write at once, without bound. */
declare module 'unbzip2-stream/lib/bzip2.js' {
  /** Reads so many bits. `null` skips to the next byte. */
  type Bits = (count: number | null) => number;
  const bzip2: {
    /** Reads the start of a stream, and returns its block size in units of 100,000 bytes. */
    header(bits: Bits): number;
    /** Decodes one block, and returns the stream's running checksum, or null at its end. */
    decompress(
      bits: Bits,
      put: (byte: number) => void,
      work: Int32Array,
      size: number,
      crc: number,
    ): number | null;
  };
  // biome-ignore lint/style/noDefaultExport: this is how a CommonJS module is imported
  export default bzip2;
}
