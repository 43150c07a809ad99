package io.mayhap.cli;

import io.mayhap.lists.KeyList;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The values of options, as people write them. */
final class Converters {
  private Converters() {}

  private static TypeConversionException invalid(String text, String expected) {
    return new TypeConversionException("'" + text + "' is not " + expected);
  }

  static Path path(String text) {
    try {
      return Path.of(text);
    } catch (InvalidPathException e) {
      throw new TypeConversionException(Failures.describe(e));
    }
  }

  /** Takes a constant's name in any case, and lists the names in small letters as the help does. */
  static <E extends Enum<E>> ITypeConverter<E> choice(Class<E> type) {
    return text -> {
      List<String> names = new ArrayList<>();
      for (E constant : type.getEnumConstants()) {
        if (constant.name().equalsIgnoreCase(text)) {
          return constant;
        }
        names.add(constant.name().toLowerCase(Locale.ROOT));
      }
      throw invalid(text, "one of " + String.join(", ", names));
    };
  }

  static final class Rate implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      try {
        double rate = parse(text);
        if (rate > 0 && rate < 1) {
          return rate;
        }
        throw invalid(text, "a rate between 0 and 1");
      } catch (NumberFormatException e) {
        throw invalid(text, "a rate such as 0.01, 1e-6, 1/256 or 1%");
      }
    }

    private static double parse(String text) {
      if (text.endsWith("%")) {
        return decimal(text.substring(0, text.length() - 1)).scaleByPowerOfTen(-2).doubleValue();
      }
      int slash = text.indexOf('/');
      return slash < 0
          ? decimal(text).doubleValue()
          : decimal(text.substring(0, slash)).doubleValue()
              / decimal(text.substring(slash + 1)).doubleValue();
    }

    private static BigDecimal decimal(String text) {
      return new BigDecimal(text.strip());
    }
  }

  static final class Seed implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      try {
        if (text.startsWith("0x")) {
          return Long.parseUnsignedLong(text.substring(2), 16);
        }
        return text.startsWith("-") ? Long.parseLong(text) : Long.parseUnsignedLong(text);
      } catch (NumberFormatException e) {
        throw invalid(text, "a 64-bit integer");
      }
    }
  }

  static final class Count implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      if (!text.matches("[0-9]{1,18}")) {
        throw invalid(text, "a whole number, 0 or more");
      }
      return Long.parseLong(text);
    }
  }

  static final class Span implements ITypeConverter<Duration> {
    @Override
    public Duration convert(String text) {
      if (!text.matches("0*[1-9][0-9]{0,8}[smhd]")) {
        throw invalid(text, "a length of time, such as 90s, 15m, 1h or 3d");
      }
      return Duration.parse((text.endsWith("d") ? "P" : "PT") + text);
    }
  }

  static final class Size implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      return (long) MemoryBudget.parseSize(text);
    }
  }

  static final class Memory implements ITypeConverter<MemoryBudget> {
    @Override
    public MemoryBudget convert(String text) {
      return MemoryBudget.parse(text);
    }
  }

  static final class Encoding implements ITypeConverter<Charset> {
    @Override
    public Charset convert(String text) {
      try {
        return Charset.forName(text);
      } catch (IllegalArgumentException e) {
        throw invalid(text, "a known encoding, such as windows-1252, ISO-8859-2 or UTF-16LE");
      }
    }
  }

  static final class Delimiter implements ITypeConverter<Character> {
    @Override
    public Character convert(String text) {
      if (text.equals("tab") || text.equals("\\t")) {
        return '\t';
      }
      if (text.equals("space") || text.equals("none")) {
        return text.equals("space") ? ' ' : KeyList.NO_DELIMITER;
      }
      if (!text.matches("[\\p{ASCII}&&[^\"\r\n]]")) {
        throw invalid(text, "tab, space, none, or one ASCII character other than a quote");
      }
      return text.charAt(0);
    }
  }
}
