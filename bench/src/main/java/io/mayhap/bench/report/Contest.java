package io.mayhap.bench.report;

import static java.util.stream.Collectors.joining;

import io.mayhap.bench.filters.Contender;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Which peers beat the default family at one cost, such as time or space.
 *
 * @param winners the best first; a lead counts even if it is within the error
 */
record Contest(int peers, List<Winner> winners) {
  /** A peer, and its cost as a share of the default family's. */
  record Winner(Contender peer, double share) {}

  interface Cost {
    Figure of(Contender filter) throws IOException;
  }

  static Contest among(List<Contender> peers, Cost cost) throws IOException {
    double ours = cost.of(Lineup.DEFAULT).value();
    List<Winner> winners = new ArrayList<>();
    for (Contender peer : peers) {
      double share = cost.of(peer).value() / ours;
      if (share < 1) {
        winners.add(new Winner(peer, share));
      }
    }
    winners.sort(Comparator.comparingDouble(Winner::share));
    return new Contest(peers.size(), winners);
  }

  /** Starts a table for {@link #addRow}, in which a winner is "faster" or "smaller". */
  static void startTable(Passage out, String heading, String better, String cost) {
    String ours = Lineup.DEFAULT.title();
    out.tableOfWords(
        "The peers that are %s than %s, each with its %s as a share of %s's:"
            .formatted(better, ours, cost, ours),
        heading,
        "peers measured",
        better + " peers");
  }

  void addRow(Passage out, String title) {
    String shares =
        winners.stream()
            .map(winner -> "%s %.0f%%".formatted(winner.peer.title(), 100 * winner.share))
            .collect(joining(", "));
    out.row(title, peers, winners.isEmpty() ? "none" : shares);
  }

  /** Returns a clause such as "Xor8 and Guava are faster". */
  String clause(String better) {
    List<String> names = winners.stream().map(winner -> winner.peer.title()).toList();
    return switch (names.size()) {
      case 0 -> "none is " + better;
      case 1 -> names.getFirst() + " is " + better;
      default ->
          "%s and %s are %s"
              .formatted(
                  String.join(", ", names.subList(0, names.size() - 1)), names.getLast(), better);
    };
  }
}
