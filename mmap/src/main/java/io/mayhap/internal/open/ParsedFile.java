package io.mayhap.internal.open;

import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.container.Container;

/** What a filter and a store have in common, for code that follows, fetches or signs either. */
public sealed interface ParsedFile permits ParsedFilter, ParsedStore {
  FileBytes file();

  Container container();

  /** Verifies every byte and rule. */
  void verify() throws FilterFormatException;
}
