package io.mayhap.lists.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.SkipCounts;
import io.mayhap.lists.results.ListException;
import io.mayhap.lists.results.Skipped;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import java.util.stream.LongStream;

/** Treats what an archive holds as its unpacked folder would be treated, or refuses it. */
final class Members {
  private static final int MOST_LINKS_IN_A_ROW = 40;

  private final Origin archive;
  private final Inputs.Reader<InputStream> reader;
  private final SkipCounts tally;

  /** The files that were read and their folders, as hashes, since there may be a million. */
  private final LongStream.Builder pathsRead = LongStream.builder();

  private final Map<String, String> links = new LinkedHashMap<>();
  private String lastFolder = "";
  private long files;
  private long hidden;

  Members(Origin archive, Inputs.Reader<InputStream> reader, SkipCounts tally) {
    this.archive = archive;
    this.reader = reader;
    this.tally = tally;
  }

  Origin archive() {
    return archive;
  }

  /** Returns false if the file is skipped, and else reads it to its end. */
  boolean file(String path, InputStream in) throws IOException {
    if (skips(path)) {
      return false;
    }
    files++;
    String normal = normal(path);
    pathsRead.add(hash(normal));
    if (!folderOf(normal).equals(lastFolder)) {
      lastFolder = folderOf(normal);
      for (String folder = lastFolder; !folder.isEmpty(); folder = folderOf(folder)) {
        pathsRead.add(hash(folder));
      }
    }
    reader.read(archive.member(path), in);
    // A checksum comes last, and the reader may have stopped early.
    in.transferTo(OutputStream.nullOutputStream());
    return true;
  }

  void symbolicLink(String path, String target) throws ListException {
    hardLink(path, target.startsWith("/") ? "../" + target : folderOf(normal(path)) + "/" + target);
  }

  void hardLink(String path, String target) throws ListException {
    if (!skips(path)) {
      // A range file's name is a part of its keys, so a link to one would have other keys.
      if (!Ranges.prefixInName(archive.member(path)).isEmpty()) {
        throw refusal(path, "this range file is a link");
      }
      links.put(normal(path), normal(target));
    }
  }

  /** A link adds no key if what it leads to was read. Any other would lose some. */
  void finish() throws ListException {
    if (!links.isEmpty()) {
      long[] read = pathsRead.build().sorted().toArray();
      for (Map.Entry<String, String> link : links.entrySet()) {
        String target = link.getValue();
        for (int steps = 0; steps < MOST_LINKS_IN_A_ROW && links.containsKey(target); steps++) {
          target = links.get(target);
        }
        if (Arrays.binarySearch(read, hash(target)) < 0) {
          throw refusal(
              link.getKey(), "this link leads to something hidden or outside the archive");
        }
      }
    }
    if (files == 0 && hidden > 0) {
      throw new Misfit("all that it holds is hidden", Advice.UNPACK, Advice.NAME_THE_HIDDEN)
          .at(archive.name());
    }
    tally.add(Skipped.HIDDEN_FILE, hidden);
  }

  ListException refusal(String path, String problem) {
    return new Misfit(problem, Advice.UNPACK).at(archive.member(path).name());
  }

  ListException strayBytes(String where) {
    return new Misfit(
            "the archive is damaged, since bytes " + where + " belong to none of its files",
            Advice.SEPARATE_ARCHIVES)
        .at(archive.name());
  }

  private boolean skips(String path) {
    boolean isHidden = Origin.isHidden(path);
    hidden += isHidden ? 1 : 0;
    return isHidden;
  }

  static String normal(String path) {
    Deque<String> steps = new ArrayDeque<>();
    for (String step : path.split("/", -1)) {
      if (step.equals("..") && !steps.isEmpty() && !steps.getLast().equals("..")) {
        steps.removeLast();
      } else if (!step.isEmpty() && !step.equals(".")) {
        steps.addLast(step);
      }
    }
    return String.join("/", steps);
  }

  private static String folderOf(String path) {
    return path.substring(0, Math.max(path.lastIndexOf('/'), 0));
  }

  private static long hash(String path) {
    return UUID.nameUUIDFromBytes(path.getBytes(UTF_8)).getMostSignificantBits();
  }
}
