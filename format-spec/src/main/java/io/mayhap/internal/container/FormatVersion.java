package io.mayhap.internal.container;

import io.mayhap.format.NewerFormatException;
import java.util.Arrays;
import java.util.stream.Collectors;

/** The versions of the format that this release reads. Each file states its own. */
public enum FormatVersion {
  V1(1),
  V2(2);

  /** The version of the files that this release writes. */
  public static final FormatVersion WRITTEN = V2;

  private static final int LAST_FAMILY_OF_V1 = 4;

  private final int number;

  FormatVersion(int number) {
    this.number = number;
  }

  /** The number in a file's preamble. */
  public int number() {
    return number;
  }

  /** Whether files of this version can be of a family. Version 1 is frozen, and so gains none. */
  public boolean admitsFamily(int code) {
    return this != V1 || code <= LAST_FAMILY_OF_V1;
  }

  /** Whether files of this version can have sections beside a family's, or be stores. */
  public boolean admitsExtraSections() {
    return this != V1;
  }

  static FormatVersion of(int number, String source) throws NewerFormatException {
    for (FormatVersion version : values()) {
      if (version.number == number) {
        return version;
      }
    }
    String known =
        Arrays.stream(values())
            .map(version -> Integer.toString(version.number))
            .collect(Collectors.joining(" or "));
    throw new NewerFormatException(source, "format version", known, Integer.toUnsignedLong(number));
  }
}
