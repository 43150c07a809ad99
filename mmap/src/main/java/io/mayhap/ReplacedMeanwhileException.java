package io.mayhap;

import java.io.IOException;
import java.nio.file.Path;

/**
 * An update or a revised store was not published, since that would have overwritten another's build
 * or update.
 */
public final class ReplacedMeanwhileException extends IOException {
  private static final long serialVersionUID = 1;

  ReplacedMeanwhileException(Path path) {
    super(path + ": it was replaced meanwhile, so nothing was written: run the update again");
  }
}
