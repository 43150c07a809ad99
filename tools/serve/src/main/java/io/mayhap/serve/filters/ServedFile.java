package io.mayhap.serve.filters;

import java.util.List;

/** A path that is followed. */
sealed interface ServedFile extends Askable permits ServedFilter, ServedStore {
  List<FilterStatus> status();

  void close();
}
