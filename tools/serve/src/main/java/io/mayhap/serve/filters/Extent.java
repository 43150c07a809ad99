package io.mayhap.serve.filters;

import io.mayhap.FilterInfo;

/** How much a name stands for. */
public record Extent(long keys, long bytes, long filters) {
  static Extent of(FilterInfo info) {
    return new Extent(info.keys() + info.addedKeys(), info.fileBytes(), 1);
  }
}
