package io.mayhap.serve.filters;

import java.util.OptionalLong;

/** One name's line of INFO. The keys of a store with very many members are not counted. */
public record FilterStatus(
    String name,
    String id,
    OptionalLong keys,
    long bytes,
    long ageSeconds,
    long queries,
    long matches,
    long reloads,
    long failedReloads) {}
