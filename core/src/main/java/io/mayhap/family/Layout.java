package io.mayhap.family;

import io.mayhap.format.DamagedFilterException;
import java.util.List;

/** A family's view of one file whose sections have the right names and lengths. */
public interface Layout {
  Kernel kernel();

  /** Checks, in a file whose checksums hold, everything that the kernel relies on. */
  void validate() throws DamagedFilterException;

  /** Verifies and checks every byte that the kernel will read for this key. */
  void require(long key) throws DamagedFilterException;

  /** Facts for people, from the header and the sections' lengths alone. */
  List<Fact> describe();

  long blocks();

  /** One block, for people. The file must have been validated. */
  List<String> dump(long block);

  /** One line of a description. */
  record Fact(String name, String value) {}
}
