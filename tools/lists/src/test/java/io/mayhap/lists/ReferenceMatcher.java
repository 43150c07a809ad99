package io.mayhap.lists;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What block lists mean, by sets and a walk of the parents. "*.name" is all below the name. */
final class ReferenceMatcher {
  final Set<String> blocked = new HashSet<>();
  final Set<String> important = new HashSet<>();
  final Set<String> rewritten = new HashSet<>();
  final Set<String> zonesBlocked = new HashSet<>();
  final Set<String> zonesAllowed = new HashSet<>();
  final Set<String> allowed = new HashSet<>();
  final Set<String> importantlyAllowed = new HashSet<>();

  static void addWithAllBelow(Set<String> set, String name) {
    set.add(name);
    set.add("*." + name);
  }

  boolean blocks(String name) {
    List<String> levels = new ArrayList<>(List.of(name));
    for (int dot = name.indexOf('.'); dot >= 0; dot = name.indexOf('.', dot + 1)) {
      levels.add("*" + name.substring(dot));
    }
    if (levels.stream().anyMatch(rewritten::contains)) {
      return true;
    }
    for (int i = 0; i < levels.size(); i++) {
      String level = levels.get(i);
      boolean isCancelled = levels.subList(i, levels.size()).stream().anyMatch(important::contains);
      boolean isAllowed =
          allowed.contains(level)
              || (zonesAllowed.contains(level) && !zonesBlocked.contains(level));
      if (importantlyAllowed.contains(level) || (isAllowed && !isCancelled)) {
        return false;
      }
      if (blocked.contains(level) || zonesBlocked.contains(level) || important.contains(level)) {
        return true;
      }
    }
    return false;
  }
}
