package io.mayhap;

import io.mayhap.internal.keys.KeyRules;
import io.mayhap.internal.open.FileBytes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The filters at one path. Each must take the same keys as those before it. */
final class FollowedFilters implements PathFollower.Kind<FilterFile> {
  private final boolean copies;

  /** It keeps the length of hex keys across an empty file, which has none. */
  private @Nullable KeyRules model;

  FollowedFilters(boolean copies) {
    this.copies = copies;
  }

  @Override
  public FilterFile open(Path path) throws IOException {
    return copies ? FilterFile.load(path) : FilterFile.open(path);
  }

  @Override
  public Optional<String> misfit(FilterFile file) {
    KeyRules rules = file.encoder.rules();
    return model == null || model.agreeWith(rules)
        ? Optional.empty()
        : Optional.of("expected " + model + ", found " + rules);
  }

  @Override
  public void accept(FilterFile file) {
    KeyRules rules = file.encoder.rules();
    model = model == null ? rules : model.narrowedBy(rules);
  }

  @Override
  public FileBytes bytes(FilterFile file) {
    return file.open.parsed.file();
  }
}
