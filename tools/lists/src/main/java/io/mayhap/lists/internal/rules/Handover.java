package io.mayhap.lists.internal.rules;

import io.mayhap.lists.internal.hosts.Carried;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Passes what is carried from each batch of a file to the next. A batch that asks for it waits for
 * the one before, which was started first. A batch that never asks waits for nothing.
 */
@SuppressWarnings("FutureReturnValueIgnored") // No stage here can fail.
final class Handover implements Supplier<Carried> {
  private final CompletableFuture<Carried> before;
  private final CompletableFuture<Carried> after = new CompletableFuture<>();
  private @Nullable Carried taken;

  /** For the top of a file. */
  Handover() {
    this(CompletableFuture.completedFuture(new Carried()));
  }

  private Handover(CompletableFuture<Carried> before) {
    this.before = before;
  }

  Handover next() {
    return new Handover(after);
  }

  @Override
  public Carried get() {
    taken = taken == null ? before.join() : taken;
    return taken;
  }

  /** Must be called however the batch ends. */
  void release() {
    before.thenAccept(after::complete);
  }

  /** Runs once this batch and all before it have ended, if a file that ends here was cut. */
  void ifUnfinished(Runnable action) {
    after.thenAccept(
        carried -> {
          if (carried.isUnfinished()) {
            action.run();
          }
        });
  }
}
