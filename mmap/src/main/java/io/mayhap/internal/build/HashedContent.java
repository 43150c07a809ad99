package io.mayhap.internal.build;

import com.dynatrace.hash4j.hashing.Hashing;
import io.mayhap.internal.container.SectionContent;
import java.io.IOException;
import java.io.OutputStream;

/** A section with the XXH3 of its bytes, which goes into its file's id. */
public interface HashedContent extends SectionContent {
  long hash() throws IOException;

  static HashedContent of(byte[] bytes) {
    return new HashedContent() {
      @Override
      public long hash() {
        return Hashing.xxh3_64().hashBytesToLong(bytes);
      }

      @Override
      public long size() {
        return bytes.length;
      }

      @Override
      public void drainTo(OutputStream out) throws IOException {
        out.write(bytes);
      }
    };
  }
}
