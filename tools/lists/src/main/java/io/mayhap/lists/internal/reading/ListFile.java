package io.mayhap.lists.internal.reading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.mayhap.lists.internal.files.Origin;
import io.mayhap.lists.internal.text.Chunk;
import io.mayhap.lists.internal.text.Chunks;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * One unpacked file that is not empty.
 *
 * @param chunker gives the chunks after the first
 * @param legacy the encoding, if it is one whose lines people mix with lines of UTF-8
 */
record ListFile(Origin source, Chunks chunker, Chunk first, @Nullable Charset legacy) {
  /** Up to so many first bytes, one to a character. */
  String start(int most) {
    return new String(first.bytes, 0, Math.min(first.bytes.length, most), ISO_8859_1);
  }
}
