package io.mayhap.cli;

import java.io.IOException;

/** {@link Training} as a child of the launcher, so that the cache holds that code too. */
public final class Rehearsal {
  private Rehearsal() {}

  /** Takes an empty folder to work in. */
  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    Launcher.connect();
    Training.main(arguments);
    // Exiting loads the logging classes, which takes longer than a query does.
    System.exit(Main.SUCCESS);
  }
}
