package io.mayhap.vectors.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.vectors.plain.Spec;
import io.mayhap.vectors.plain.Spec.Field;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/** Lays out any filters under any names as a store, in the order given and without the library. */
public final class StoreForgery {
  private final ByteArrayOutputStream members = new ByteArrayOutputStream();
  private final List<List<String>> parts = new ArrayList<>();
  private long[] index = {};

  /** Adds a part of a store with a roster. The names are in Latin-1, and "" is a vacant seat. */
  public StoreForgery part(Forgery filter, String... seats) {
    parts.add(List.of(seats));
    return add("", filter);
  }

  public StoreForgery add(String name, Forgery member) {
    return add(name.getBytes(UTF_8), member);
  }

  public StoreForgery add(byte[] name, Forgery member) {
    index = Arrays.copyOf(index, index.length + 1);
    index[index.length - 1] = members.size();
    members.writeBytes(member.asRecord(name, members.size()));
    return this;
  }

  /** Leaves zeros before the next record. */
  StoreForgery skip(int bytes) {
    members.writeBytes(new byte[bytes]);
    return this;
  }

  public Forgery forgery() {
    byte[] header = new byte[Spec.entry(0)];
    Field.MAGIC.set(header, Spec.MAGIC);
    Field.VERSION.set(header, 2);
    Field.ID.set(header, Spec.mix(Spec.crc(members.toByteArray(), 0, members.size())));
    Forgery store =
        new Forgery(header)
            .add("labels", new byte[0])
            .add("index", new byte[0])
            .words("index", index)
            .add("members", members.toByteArray());
    return parts.isEmpty() ? store : withRoster(store);
  }

  private Forgery withRoster(Forgery store) {
    List<String> names =
        parts.stream().flatMap(List::stream).filter(name -> !name.isEmpty()).sorted().toList();
    long[] roster = new long[3 * names.size()];
    long[] sums = new long[parts.size() + 1];
    LongStream.Builder seats = LongStream.builder();
    for (int part = 0; part < parts.size(); part++) {
      sums[part + 1] = sums[part] + parts.get(part).size();
      for (int seat = 0; seat < parts.get(part).size(); seat++) {
        int member = names.indexOf(parts.get(part).get(seat));
        seats.add(member);
        if (member >= 0) {
          roster[3 * member] = String.join("", names.subList(0, member + 1)).length();
          roster[3 * member + 1] = part;
          roster[3 * member + 2] = seat;
        }
      }
    }
    return store
        .add("roster", new byte[0])
        .packed("roster", 32, roster)
        .add("names", MalformedContainers.latin1(String.join("", names)))
        .add("seats", new byte[0])
        .packed("seats", 32, LongStream.concat(LongStream.of(sums), seats.build()).toArray());
  }

  public byte[] bytes() {
    return forgery().bytes();
  }
}
