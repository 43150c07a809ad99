package io.mayhap.spark.query;

import static io.mayhap.internal.container.LittleEndian.U64;

import io.mayhap.format.NewerFormatException;
import io.mayhap.internal.container.Container;
import io.mayhap.internal.container.FilterHeader;
import io.mayhap.internal.keys.KeyRules;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.MemorySegment;

/**
 * What analysis needs from a file, read without fetching it. No checksum has vouched for it, but
 * every answer comes from a verified copy with the same id.
 */
record StatedHeader(long id, KeyType keyType) {
  private static final int KEY_TYPE_OFFSET = 58;

  static StatedHeader read(InputStream in, String source) throws IOException {
    byte[] bytes = in.readNBytes(Container.HEADER_BYTES);
    MemorySegment header = MemorySegment.ofArray(bytes);
    Container.statedLength(header, source);
    int code = Byte.toUnsignedInt(bytes[KEY_TYPE_OFFSET]);
    for (KeyType type : KeyType.values()) {
      if (new KeyRules(type, false, null, 0).toFields().type() == code) {
        return new StatedHeader(header.get(U64, FilterHeader.ID_OFFSET), type);
      }
    }
    throw new NewerFormatException(source, "key type", "1 to " + KeyType.values().length, code);
  }
}
