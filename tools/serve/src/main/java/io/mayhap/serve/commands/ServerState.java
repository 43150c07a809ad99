package io.mayhap.serve.commands;

import io.mayhap.serve.filters.Catalog;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What all clients' commands share. */
public record ServerState(
    Catalog catalog,
    @Nullable ServerPassword password,
    long startNanos,
    Supplier<Traffic> traffic) {

  /** The connections now, and the counts of them since the start. */
  public record Traffic(
      int port, int connected, int mostConnected, long accepted, long refused, long dropped) {}
}
