package io.mayhap.internal.container;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.format.DamagedFilterException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The user's names and values: UTF-8, each ended by a NUL, in the byte order of the names. */
public final class Labels {
  static final int MAX_BYTES = 1 << 16;

  private static final String END = "\0";
  private static final Comparator<String> BYTE_ORDER =
      Comparator.comparing(name -> name.getBytes(UTF_8), Arrays::compareUnsigned);

  private Labels() {}

  /** The section's bytes. Throws IllegalArgumentException for labels that a file cannot hold. */
  public static byte[] encode(Map<String, String> labels) {
    if (labels.isEmpty()) {
      return new byte[0];
    }
    StringBuilder text = new StringBuilder();
    for (String name : labels.keySet().stream().sorted(BYTE_ORDER).toList()) {
      String value = labels.getOrDefault(name, "");
      if (name.isEmpty()) {
        throw new IllegalArgumentException("a label needs a name");
      }
      if (name.contains(END) || value.contains(END)) {
        throw new IllegalArgumentException("a label cannot hold a NUL character");
      }
      text.append(name).append(END).append(value).append(END);
    }
    if (!UTF_8.newEncoder().canEncode(text)) {
      throw new IllegalArgumentException("a label cannot hold a lone surrogate");
    }
    byte[] bytes = text.toString().getBytes(UTF_8);
    if (bytes.length > MAX_BYTES) {
      throw new IllegalArgumentException(
          "the labels take " + bytes.length + " bytes, and the limit is " + MAX_BYTES);
    }
    return bytes;
  }

  /** The labels' section, which is refused if it is too long to copy. */
  static FileSection section(List<FileSection> sections, String source)
      throws DamagedFilterException {
    FileSection section = sections.getFirst();
    HeaderLayout.checkRange("length of section labels", section.length(), 0, MAX_BYTES, source);
    return section;
  }

  static Map<String, String> decode(byte[] bytes, String source) throws DamagedFilterException {
    if (bytes.length == 0) {
      return Map.of();
    }
    String[] fields;
    try {
      fields = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString().split(END, -1);
    } catch (CharacterCodingException e) {
      throw new DamagedFilterException(source, "labels", "UTF-8", "malformed bytes");
    }
    if (fields.length % 2 == 0 || !fields[fields.length - 1].isEmpty()) {
      throw new DamagedFilterException(source, "labels", "whole pairs", "an unfinished one");
    }
    Map<String, String> labels = new LinkedHashMap<>();
    String previous = "";
    for (int i = 0; i + 1 < fields.length; i += 2) {
      if (BYTE_ORDER.compare(previous, fields[i]) >= 0) {
        throw new DamagedFilterException(
            source, "label " + i / 2, "names in rising order", "an empty, repeated or earlier one");
      }
      previous = fields[i];
      labels.put(fields[i], fields[i + 1]);
    }
    return Collections.unmodifiableMap(labels);
  }
}
