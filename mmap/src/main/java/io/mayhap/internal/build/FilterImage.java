package io.mayhap.internal.build;

import com.dynatrace.hash4j.hashing.HashStream64;
import com.dynatrace.hash4j.hashing.Hashing;
import io.mayhap.internal.container.ContainerWriter;
import io.mayhap.internal.container.FileHeader;
import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.container.FilterHeader;
import io.mayhap.internal.container.FormatVersion;
import io.mayhap.internal.container.FrontMatter;
import io.mayhap.internal.container.Labels;
import io.mayhap.internal.container.SectionSpool;
import io.mayhap.internal.family.Plan;
import io.mayhap.internal.family.slide.SeatCodes;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;

/**
 * A finished filter that has yet to be written, as a file or as a store's member. It can be written
 * once.
 *
 * @param sections by name, the labels first
 */
public record FilterImage(
    FilterHeader header, Map<String, String> labels, SequencedMap<String, HashedContent> sections) {
  /** A filter may have any of these or not, so their names count towards its id. */
  private static final Set<String> EXTRAS =
      Set.of(FileSection.SHAPES, FileSection.ADDED, FileSection.EXCEPTED, FileSection.SPELLINGS);

  /** An image with only its labels, to which the other sections are then added in order. */
  public static FilterImage start(FilterHeader header, Map<String, String> labels) {
    SequencedMap<String, HashedContent> sections = new LinkedHashMap<>();
    sections.put(FileSection.LABELS, HashedContent.of(Labels.encode(labels)));
    return new FilterImage(header, labels, sections);
  }

  /** Takes away the sections of a shared part, which leaves an ordinary filter of all its keys. */
  public SequencedMap<String, HashedContent> takeCodes() {
    SequencedMap<String, HashedContent> codes = new LinkedHashMap<>();
    for (Plan.Column column : SeatCodes.COLUMNS) {
      HashedContent taken = sections.remove(column.name());
      if (taken != null) {
        codes.put(column.name(), taken);
      }
    }
    return codes;
  }

  public long fileBytes() {
    return ContainerWriter.place(sections).getLast().end();
  }

  /** What a reader will find in the file. Call it before the image is written. */
  public FrontMatter frontMatter() throws IOException {
    List<FileSection> placed = ContainerWriter.place(sections);
    var file = new FileHeader(FormatVersion.WRITTEN, id(), placed.getLast().end());
    return new FrontMatter(
        "the new filter", file, header, labels, placed.subList(1, placed.size() - 1));
  }

  /** {@code checksums} is an empty spool. */
  public void writeTo(OutputStream out, SectionSpool checksums) throws IOException {
    ContainerWriter.write(id(), header, sections, checksums, out);
  }

  private long id() throws IOException {
    FilterHeader.KeyFields fields = header.keyFields();
    HashStream64 id = Hashing.xxh3_64().hashStream();
    // Versions place the same sections differently, so a reader must notice a swap between them.
    id.putInt(FormatVersion.WRITTEN.number());
    id.putLong(header.keys()).putLong(header.seed()).putDouble(header.rate());
    id.putInt(header.family()).putInt(header.bits());
    id.putInt(fields.type()).putInt(fields.normalisation());
    id.putInt(fields.digest()).putInt(fields.length());
    for (var section : sections.entrySet()) {
      if (EXTRAS.contains(section.getKey())) {
        id.putString(section.getKey());
      }
      id.putLong(section.getValue().hash());
    }
    return id.getAsLong();
  }
}
