package io.mayhap.lists.internal.rules;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.mayhap.lists.internal.SkipCounts;
import io.mayhap.lists.internal.hosts.Reach;
import io.mayhap.lists.internal.text.Chunk;
import io.mayhap.lists.internal.text.ChunkSpool;
import io.mayhap.lists.internal.text.HostLooks;
import io.mayhap.lists.results.Skipped;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Lets one spool of rules cancel those of another, within each member. Either may be larger than
 * memory, so a slice of the first is held at a time, and the second is read once for each.
 */
final class Cancelling {
  private static final int BYTES_IN_A_SLICE = 12 << 20;

  /** What a line takes in a list and a set, beside its characters. */
  private static final int BYTES_FOR_A_STRING = 96;

  /** From some rules that cancel others, to what they leave of a rule, which may be nothing. */
  interface Slicer {
    /** Lines hold UTF-8, one byte to a character. */
    UnaryOperator<String> of(List<String> lines);
  }

  private Cancelling() {}

  /** Each rule keeps its line, so that its place can still be told. */
  static void apply(ChunkSpool cancellers, Slicer slicer, ChunkSpool rules, SkipCounts tally)
      throws IOException {
    ChunkSpool.Cursor cursor = cancellers.read();
    while (!rules.isEmpty() && cursor.hasNext()) {
      Map<String, List<String>> lines = new HashMap<>();
      for (long bytes = 0; bytes < BYTES_IN_A_SLICE && cursor.hasNext(); ) {
        ChunkSpool.Piece piece = cursor.next();
        Chunk chunk = piece.chunk();
        lines
            .computeIfAbsent(piece.member(), member -> new ArrayList<>())
            .addAll(linesOf(chunk).stream().filter(line -> !line.isEmpty()).toList());
        bytes += chunk.bytes.length + (long) BYTES_FOR_A_STRING * chunk.lines;
      }
      Map<String, UnaryOperator<String>> slices = new HashMap<>();
      lines.forEach((member, own) -> slices.put(member, slicer.of(own)));
      rules.replaceAll(
          piece -> restOf(piece.chunk(), slices.getOrDefault(piece.member(), rule -> rule), tally));
    }
  }

  static List<String> linesOf(Chunk chunk) {
    return List.of(new String(chunk.bytes, 0, chunk.bytes.length - 1, ISO_8859_1).split("\n", -1));
  }

  private static Chunk restOf(Chunk rules, UnaryOperator<String> slice, SkipCounts tally) {
    var left = new StringBuilder();
    for (String rule : linesOf(rules)) {
      String rest = rule.isEmpty() ? rule : slice.apply(rule);
      if (rest.isEmpty() && !rule.isEmpty()) {
        tally.add(Skipped.CANCELLED_RULE, 1);
      }
      left.append(rest).append('\n');
    }
    return new Chunk(left.toString().getBytes(ISO_8859_1), rules.firstLine);
  }

  /** Blocks that take their hosts out of allow rules. It gives what is left of such a rule. */
  static final class StrongBlocks implements UnaryOperator<String> {
    private final Set<String> names = new HashSet<>();
    private final Set<String> allBelow = new HashSet<>();
    private final boolean winsOnlyTies;

    StrongBlocks(List<String> entries, boolean subdomains, boolean winsOnlyTies) {
      this.winsOnlyTies = winsOnlyTies;
      for (String entry : entries) {
        Reach reach = Reach.ofEntry(entry);
        String host = canonical(entry.substring(reach.mark.length()));
        if (reach != Reach.BELOW) {
          names.add(host);
        }
        if (reach.goesBelow() || (reach == Reach.NAME && subdomains)) {
          allBelow.add(host);
        }
      }
    }

    @Override
    public String apply(String allowed) {
      Reach reach = Reach.ofEntry(allowed);
      String written = allowed.substring(reach.mark.length());
      String host = canonical(written);
      for (int at = 0; !winsOnlyTies && (at = host.indexOf('.', at) + 1) > 0; ) {
        if (allBelow.contains(host.substring(at))) {
          return "";
        }
      }
      boolean keepsName = reach != Reach.BELOW && !names.contains(host);
      if (reach.goesBelow() && !allBelow.contains(host)) {
        return (keepsName ? Reach.NAME_AND_BELOW : Reach.BELOW).mark + written;
      }
      return keepsName ? written : "";
    }

    private static String canonical(String host) {
      return HostLooks.canonical(host.getBytes(ISO_8859_1), 0, host.length());
    }
  }
}
