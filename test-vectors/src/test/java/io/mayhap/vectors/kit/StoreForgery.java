package io.mayhap.vectors.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.vectors.plain.Spec;
import io.mayhap.vectors.plain.Spec.Field;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** Lays out any filters under any names as a store, in the order given and without the library. */
public final class StoreForgery {
  private final ByteArrayOutputStream members = new ByteArrayOutputStream();
  private long[] index = {};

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
    return new Forgery(header)
        .add("labels", new byte[0])
        .add("index", new byte[0])
        .words("index", index)
        .add("members", members.toByteArray());
  }

  public byte[] bytes() {
    return forgery().bytes();
  }
}
