package io.mayhap;

import io.mayhap.internal.keys.KeyRules;
import io.mayhap.internal.open.ParsedFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Each filter must take the same keys as those before it. */
final class FollowedFilters implements Reloader.Kind<FilterFile> {
  /** It keeps the length of hex keys across an empty file, which has none. */
  private @Nullable KeyRules expected;

  @Override
  public FilterFile open(Path path, boolean isCopy) throws IOException {
    return isCopy ? FilterFile.load(path) : FilterFile.open(path);
  }

  @Override
  public ParsedFile parsed(FilterFile file) {
    return file.evaluator.parsed;
  }

  @Override
  public Optional<String> misfit(FilterFile old, FilterFile next) {
    expected = expected == null ? rulesOf(old) : expected.narrowedBy(rulesOf(old));
    return expected.agreeWith(rulesOf(next))
        ? Optional.empty()
        : Optional.of("expected " + expected + ", found " + rulesOf(next));
  }

  private static KeyRules rulesOf(FilterFile file) {
    return file.evaluator.parsed.description().rules();
  }
}
