package io.mayhap.serve.commands;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import io.mayhap.serve.filters.Askable;
import io.mayhap.serve.filters.RefusedRequest;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** The replies to INFO and BF.INFO. Fields that Redis has keep their names, which clients read. */
final class InfoPage {
  /** The Redis whose handshake this server takes. Clients choose what to send by it. */
  static final String REDIS_VERSION = "7.2.0";

  private static final Set<String> EVERYTHING = Set.of("default", "all", "everything");

  private record Part(String title, Supplier<List<String>> lines) {}

  private record Field(String option, String label, long value) {}

  private InfoPage() {}

  static void ofFilter(Askable.Extent extent, byte[][] request, Replies out) {
    List<Field> fields =
        List.of(
            new Field("capacity", "Capacity", extent.keys()),
            new Field("size", "Size", extent.bytes()),
            new Field("filters", "Number of filters", extent.filters()),
            new Field("items", "Number of items inserted", extent.keys()),
            new Field("expansion", "Expansion rate", 0));
    if (request.length > 2) {
      String option = RedisCommand.keyword(request[2]);
      fields = fields.stream().filter(field -> field.option().equals(option)).toList();
      if (fields.isEmpty()) {
        throw new RefusedRequest("ERR BF.INFO takes CAPACITY, SIZE, FILTERS, ITEMS or EXPANSION");
      }
      if (!out.isResp3()) {
        out.array(1).integer(fields.getFirst().value());
        return;
      }
    }
    out.map(fields.size());
    fields.forEach(field -> out.status(field.label()).integer(field.value()));
  }

  static String of(ServerState server, byte[][] request) {
    Set<String> wanted = Arrays.stream(request).skip(1).map(RedisCommand::keyword).collect(toSet());
    boolean wantsAll = wanted.isEmpty() || wanted.stream().anyMatch(EVERYTHING::contains);
    return parts(server).stream()
        .filter(part -> wantsAll || wanted.contains(part.title().toLowerCase(Locale.ROOT)))
        .map(
            part -> "# " + part.title() + "\r\n" + String.join("\r\n", part.lines().get()) + "\r\n")
        .collect(joining("\r\n"));
  }

  private static List<Part> parts(ServerState server) {
    ServerState.Traffic traffic = server.traffic().get();
    String release = InfoPage.class.getPackage().getImplementationVersion();
    long uptime = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - server.startNanos());
    return List.of(
        part(
            "Server",
            "redis_version:" + REDIS_VERSION,
            "mayhap_version:" + Objects.requireNonNullElse(release, "unpackaged"),
            "redis_mode:standalone",
            "process_id:" + ProcessHandle.current().pid(),
            "tcp_port:" + traffic.port(),
            "uptime_in_seconds:" + uptime),
        part(
            "Clients",
            "connected_clients:" + traffic.connected(),
            "maxclients:" + traffic.mostConnected()),
        part("Persistence", "loading:0"),
        part(
            "Stats",
            "total_connections_received:" + traffic.accepted(),
            "rejected_connections:" + traffic.refused(),
            "evicted_clients:" + traffic.dropped()),
        part("Replication", "role:master", "connected_slaves:0"),
        part("Cluster", "cluster_enabled:0"),
        new Part("Filters", server.catalog()::status));
  }

  private static Part part(String title, String... lines) {
    return new Part(title, () -> List.of(lines));
  }
}
